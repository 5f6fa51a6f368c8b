import { isObject, type Json } from '../../util/json.js';

/** A URL with a scheme, or one that starts with a host (`//host/path`). */
const REMOTE = /^([a-z][a-z\d+.-]*:|\/\/)/i;
const FILE_NAME = /^[^\s#]+\.(json|ya?ml)(#\S*)?$/i;
const SCHEMA_KEYS = ['inputSchema', 'input_schema', 'outputSchema', 'output_schema'];

export function unescapeUri(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export const namesDataFile = (reference: string): boolean => FILE_NAME.test(reference);

/** A skill may give an address in place of its schema: `"inputSchema": "../refund.json"` stands for a `$ref`. */
export function asSchema(value: Json): Json {
  const isAddress = typeof value === 'string' && (namesDataFile(value) || /^(#\/|https?:\/\/|urn:)\S*$/i.test(value));
  return isAddress ? { $ref: value } : value;
}

/** The file that a `$ref` in the document at `documentPath` names, unless it is remote. A leading `/` is kept. */
export function referencedFile(reference: string, documentPath = ''): string | undefined {
  const [address = ''] = reference.split('#', 1);
  if (address === '' || REMOTE.test(address)) return undefined;
  const from = address.startsWith('/') ? '/' : documentPath;
  const top = from.startsWith('/') ? '/' : '';
  // Not node:path, which would keep the library out of ES module bundles and other runtimes.
  const steps: string[] = [];
  for (const step of [...from.split('/').slice(0, -1), ...unescapeUri(address).split('/')]) {
    if (step === '..' && (top || (steps.at(-1) ?? '..') !== '..')) steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return top + steps.join('/') || '.';
}

/**
 * The files that a card, or the schema file at `documentPath`, refers to. Each path is normalised, and is relative
 * to the card's folder unless it starts with `/`.
 */
export function referencedFiles(document: Json, documentPath?: string): string[] {
  const files = new Set<string>();
  const addTargetOf = (schema: Json): void => {
    const file = isObject(schema) && typeof schema.$ref === 'string' && referencedFile(schema.$ref, documentPath);
    if (file) files.add(file);
  };
  const pending = [document];
  for (let value = pending.pop(); value !== undefined; value = pending.pop()) {
    if (typeof value !== 'object' || value === null) continue;
    addTargetOf(value);
    if (documentPath === undefined && !Array.isArray(value)) {
      for (const key of SCHEMA_KEYS) addTargetOf(asSchema(value[key] ?? null));
    }
    for (const child of Object.values(value)) pending.push(child);
  }
  return [...files].sort();
}
