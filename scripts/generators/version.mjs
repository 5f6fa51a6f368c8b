import { readFileSync } from 'node:fs';

export default function generate() {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  return { 'version.ts': `export const VERSION = ${JSON.stringify(version)};\n` };
}
