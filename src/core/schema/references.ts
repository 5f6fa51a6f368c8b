import type { Json } from '../../util/json.js';

const ABSOLUTE = /^([a-z][a-z\d+.-]*:|\/)/i;

export function unescapeUri(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The file that a `$ref` in the document at `documentPath` names, if it is a relative one. */
export function fileOf(reference: string, documentPath = ''): string | undefined {
  const [address = ''] = reference.split('#', 1);
  if (address === '' || ABSOLUTE.test(address)) return undefined;
  // Not node:path, which would keep the library out of ES module bundles and other runtimes.
  const steps: string[] = [];
  for (const step of [...documentPath.split('/').slice(0, -1), ...unescapeUri(address).split('/')]) {
    if (step === '..' && (steps.at(-1) ?? '..') !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/') || '.';
}

/**
 * The relative `$ref` files named anywhere in a document. `documentPath` is the document's own path, and the
 * result's paths are normalised and relative to the same folder as it is: the card's.
 */
export function referencedFiles(document: Json, documentPath?: string): string[] {
  const files = new Set<string>();
  const pending = [document];
  for (let value = pending.pop(); value !== undefined; value = pending.pop()) {
    if (typeof value !== 'object' || value === null) continue;
    const file = !Array.isArray(value) && typeof value.$ref === 'string' && fileOf(value.$ref, documentPath);
    if (file) files.add(file);
    for (const child of Object.values(value)) pending.push(child);
  }
  return [...files].sort();
}
