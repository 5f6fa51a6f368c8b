import { isObject, type Json, type Path, valueAt } from '../../util/json.js';

function entryName(entry: Json | undefined): Json | undefined {
  if (!isObject(entry)) return Array.isArray(entry) ? undefined : entry;
  return [entry.id, entry.name, entry.uri, entry.url].find((name) => typeof name === 'string' && name !== '');
}

/** A path in words that survive reordering: a list entry goes by its id, name or address, else by `[]`. */
export function subjectOf(document: Json, path: Path): string {
  let value: Json | undefined = document;
  const names = path.map((segment) => {
    const inList = Array.isArray(value);
    value = valueAt(value, [segment]);
    return inList ? `[${String(entryName(value) ?? '')}]` : `.${segment}`;
  });
  return names.join('').replace(/^\./, '');
}
