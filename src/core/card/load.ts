import { isObject, type Json, type Path } from '../../util/json.js';
import type { Files } from '../schema/types.js';
import type { LoadedCard } from './loaded.js';
import { hideQueryValues, masker, maskJson, mayHoldQueryValue, revealQueryValues } from './mask.js';
import type { Card } from './model.js';
import { type Parsed, parseJson, type SyntaxFault, withoutSlips } from './parse.js';
import { findRepeatedKeys } from './positions.js';
import { readCard } from './read/card.js';
import { unwrapSdkForm } from './sdk-form.js';
import { findSecrets, findShadowedSecrets, type Secret } from './secrets.js';
import type { SourceMap } from './source-map.js';
import { isCodeMap } from './source-map.js';

/** One revision of a card. */
export interface Revision {
  text: string;
  map?: SourceMap;
  parsed: Parsed;
  /** Its security schemes are written with `$case`. `parsed` and `card` have them as A2A spells them. */
  inSdkForm: boolean;
  /** Absent unless the text is a JSON object. */
  card?: Card;
  repeatedKeys: Path[];
  secrets: (Secret & { file?: string })[];
  brokenFiles: (SyntaxFault & { file: string })[];
  /** Hides the secrets in text that does not come from `card`, which is masked already. */
  mask: (text: string) => string;
  /** Puts back the long query values that are no known secret: for an address to call or a file to write, never to show. */
  reveal: (text: string) => string;
}

type ParsedSource = Omit<Revision, 'card' | 'mask' | 'reveal'> & { documents: Map<string, Json>; files?: Files };

/** The card that was read last. Most of the next one is often written alike, and is then not read again. */
export interface Precedent {
  card?: Card;
}

function parseSource({ path, text, files, map }: LoadedCard): ParsedSource {
  const parsed = parseJson(text, path);
  const inSdkForm = 'value' in parsed && unwrapSdkForm(parsed.value);
  const secrets: Revision['secrets'] = 'value' in parsed ? findSecrets(parsed.value) : [];
  const repeatedKeys = 'value' in parsed && parsed.mayRepeatKeys ? findRepeatedKeys(text) : [];
  if ('value' in parsed && repeatedKeys.length > 0) {
    for (const secret of findShadowedSecrets(text, parsed.value)) secrets.push(secret);
  }
  const documents = new Map<string, Json>();
  const brokenFiles: Revision['brokenFiles'] = [];
  for (const [file, content] of Object.entries(files ?? {})) {
    const result = parseJson(content, file);
    if ('fault' in result) brokenFiles.push({ ...result.fault, file });
    // Read past comments and trailing commas, so that their removal can be compared.
    const lenient = 'fault' in result ? parseJson(withoutSlips(content), file) : result;
    if ('value' in lenient) documents.set(file, lenient.value);
  }
  for (const [file, value] of documents) for (const secret of findSecrets(value)) secrets.push({ ...secret, file });
  return { text, map, parsed, inSdkForm, repeatedKeys, secrets, documents, files, brokenFiles };
}

/**
 * Reads the revisions of one card. A secret in any of them is masked in all of them before they are read,
 * so no later step can show it.
 */
export function loadRevisions(
  sources: (LoadedCard | undefined)[],
  precedent: Precedent = {},
): (Revision | undefined)[] {
  const revisions = sources.map((source) => source && parseSource(source));
  const values: string[] = [];
  let hasQueries = false;
  for (const revision of revisions) {
    if (!revision) continue;
    for (const { value } of revision.secrets) values.push(value);
    hasQueries ||= mayHoldQueryValue(revision.text) || Object.values(revision.files ?? {}).some(mayHoldQueryValue);
  }
  const hideSecrets = values.length > 0 ? masker(values) : String;
  const hidden = new Map<string, string>();
  const mask = (text: string): string => hideSecrets(hideQueryValues(text, hidden));
  const reveal = (text: string): string => hideSecrets(revealQueryValues(text, hidden));
  const clean = (value: Json): Json => (values.length > 0 || hasQueries ? maskJson(value, mask) : value);

  return revisions.map((revision) => {
    if (!revision) return undefined;
    const { text, map, parsed, inSdkForm, repeatedKeys, secrets, brokenFiles, documents, files } = revision;
    const document = 'value' in parsed ? clean(parsed.value) : null;
    for (const [file, value] of documents) documents.set(file, clean(value));
    const fromCode = isCodeMap(map);
    const card = isObject(document)
      ? readCard(document, { files: documents, texts: files, fromCode, earlier: precedent.card })
      : undefined;
    precedent.card = card;
    return { text, map, parsed, inSdkForm, card, repeatedKeys, secrets, brokenFiles, mask, reveal };
  });
}

export const loadCard = (text: string, path: string): Card | undefined => loadRevisions([{ path, text }])[0]?.card;
