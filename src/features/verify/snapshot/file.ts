// Reads and writes the file that `--update` names. It never writes over anything but a JSON card.
import { existsSync, realpathSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { readDocument } from '../../../core/card/document.js';
import { loadRevisions } from '../../../core/card/load.js';
import type { LoadedCard } from '../../../core/card/loaded.js';
import { maskJson } from '../../../core/card/mask.js';
import { recognise } from '../../../core/card/recognise.js';
import { saveAll } from '../../../io/save.js';
import { readCardFile } from '../../../sources/file.js';
import { jsonIn } from '../../../sources/schema-files.js';
import { sourceOf } from '../../../sources/source.js';
import { GuardError } from '../../../util/errors.js';
import { type Json, sameJson, valueAt } from '../../../util/json.js';
import { quote } from '../../../util/quote.js';
import { type LocalOrigin, snapshotOf } from './form.js';
import { withKept } from './kept.js';

export interface SnapshotFile {
  path: string;
  cwd: string;
  earlier?: LoadedCard;
}

const CREDENTIAL_HEADER = /auth|cookie|key|token|secret/;
const SHORTEST_CREDENTIAL = 8;

const refusal = (path: string, cause: string): GuardError =>
  new GuardError(`The snapshot ${quote(path)} was not written. ${cause}`);

export async function openSnapshot(path: string, cwd: string): Promise<SnapshotFile> {
  if (sourceOf(path, cwd).kind !== 'file' || !['.json', ''].includes(extname(path).toLowerCase())) {
    throw refusal(
      path,
      '`--update` writes a JSON file, and never source code or YAML. Give `--card` a path such as `agent-card.json`',
    );
  }
  const earlier = existsSync(resolve(cwd, path)) ? await readCardFile(path, cwd) : undefined;
  if (!earlier?.text.trim()) return { path, cwd };
  const read = readDocument(earlier.text, path);
  if ('fault' in read) throw refusal(path, `${read.fault}. Mend it, or delete it and lose its version and markers`);
  // A name and a version pass for a faulty card elsewhere, but package.json has those too.
  const document = jsonIn(earlier.text) ?? null;
  if (recognise(document).kind !== 'card' && !Array.isArray(valueAt(document, ['skills']))) {
    throw refusal(path, 'The file holds other JSON, not an agent card. Give `--card` another path');
  }
  return { path, cwd, earlier };
}

/** In the layout of the earlier text. */
function textOf(document: Json, earlier = ''): string {
  const text = `${JSON.stringify(document, null, /^[ \t]+(?=")/m.exec(earlier)?.[0] ?? 2)}\n`;
  return earlier.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}

function echoesCredential(text: string, headers: Record<string, string>): boolean {
  const credentials = Object.entries(headers).flatMap(([name, value]) =>
    CREDENTIAL_HEADER.test(name) ? value.replace(/^\w+ +/, '') : [],
  );
  return credentials.some((credential) => credential.length >= SHORTEST_CREDENTIAL && text.includes(credential));
}

/** Says whether the file changed. */
export async function updateSnapshot(
  { path, cwd, earlier }: SnapshotFile,
  served: { text: string; headers: Record<string, string>; local?: LocalOrigin },
): Promise<boolean> {
  const [now, before] = loadRevisions([{ path, text: served.text }, earlier]);
  if (!now?.card) throw refusal(path, 'The served card is not valid JSON');
  if (now.secrets.length > 0 || echoesCredential(served.text, served.headers)) {
    throw refusal(path, 'The served card holds what looks like a secret. Run without `--update` to see where');
  }
  const fresh = snapshotOf(now.card, served.local);
  const { document: masked } = before?.card ? withKept(fresh, before.card).card : fresh;
  const document = maskJson(masked, now.reveal);
  if (earlier && sameJson(jsonIn(earlier.text), document)) return false;
  const file = resolve(cwd, path);
  await saveAll(
    '',
    new Map([[existsSync(file) ? realpathSync(file) : file, { text: textOf(document, earlier?.text) }]]),
  );
  return true;
}
