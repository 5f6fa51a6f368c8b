import { existsSync } from 'node:fs';
import { refuseOversize } from '../card/limits.js';
import { readCardFile } from '../repo/read-file.js';
import type { LoadedCard } from '../repo/types.js';
import { UsageError } from './command.js';
import { withProgress } from './output.js';

const STDIN = '<stdin>';

async function readStandardInput(): Promise<LoadedCard> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    refuseOversize(STDIN, size);
    chunks.push(chunk);
  }
  return { path: STDIN, text: Buffer.concat(chunks).toString(), files: {} };
}

async function readUrl(address: string): Promise<LoadedCard> {
  const [{ fetchCard }, { shownUrl }] = await Promise.all([
    import('../net/fetch-card.js'),
    import('../net/address.js'),
  ]);
  const path = shownUrl(address);
  const text = await withProgress((progress) => {
    progress(`Fetching ${path}`);
    return fetchCard(address);
  });
  return { path, text, files: {} };
}

export const isUrl = (source: string): boolean => /^[a-z][a-z\d+.-]+:\/\//i.test(source);

/** A file that exists wins over `REF:path`, and `C:\` is a drive. */
const isAtRef = (source: string): boolean =>
  source.includes(':') && !/^[a-z]:[\\/]/i.test(source) && !existsSync(source);

export const isFile = (source: string): boolean => source !== '-' && !isUrl(source) && !isAtRef(source);

/** A card from a file, `REF:path`, a URL, or `-` for standard input. */
export async function readCard(source: string): Promise<LoadedCard> {
  if (isFile(source)) return readCardFile(source, process.cwd());
  if (source === '-') return readStandardInput();
  if (isUrl(source)) return readUrl(source);
  return (await import('../repo/index.js')).readCardAtRef(source, process.cwd());
}

export async function readCards(sources: readonly string[]): Promise<LoadedCard[]> {
  if (sources.indexOf('-') !== sources.lastIndexOf('-')) throw new UsageError('Only one card can come from `-`');
  const cards: LoadedCard[] = [];
  for (const source of sources) cards.push(await readCard(source));
  return cards;
}
