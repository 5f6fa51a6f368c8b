import type { LoadedCard } from '../core/card/loaded.js';
import { refuseOversize } from '../util/size-limit.js';

const STDIN = '<stdin>';

export async function readStandardInput(): Promise<LoadedCard> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    refuseOversize(STDIN, size);
    chunks.push(chunk);
  }
  return { path: STDIN, text: Buffer.concat(chunks).toString() };
}
