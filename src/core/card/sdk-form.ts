// The JavaScript SDK holds a choice such as `{"oauth2SecurityScheme": {}}` in memory as
// `{"scheme": {"$case": "oauth2SecurityScheme", "value": {}}}`, and `JSON.stringify` of its card writes that out.
import { isObject, type Json, type Path, valueAt } from '../../util/json.js';
import { objectIn, withoutBom } from './parse.js';

function unwrap(holder: Json | undefined, key: 'scheme' | 'flow'): boolean {
  if (!isObject(holder)) return false;
  const choice = holder[key];
  if (!isObject(choice) || typeof choice.$case !== 'string') return false;
  delete holder[key];
  Object.defineProperty(holder, choice.$case, { value: choice.value ?? {}, enumerable: true, configurable: true });
  return true;
}

/** Spells a card's security schemes as A2A does, in place. Says whether any was in the SDK's form. */
export function unwrapSdkForm(document: Json): boolean {
  const schemes = valueAt(document, ['securitySchemes']);
  let found = false;
  for (const scheme of isObject(schemes) ? Object.values(schemes) : []) {
    if (!isObject(scheme)) continue;
    if (unwrap(scheme, 'scheme')) found = true;
    if (isObject(scheme.oauth2SecurityScheme) && unwrap(scheme.oauth2SecurityScheme.flows, 'flow')) found = true;
  }
  return found;
}

/** Turns each of `paths`, which are in A2A's spelling, into the path that the text has. */
export function pathsAsWritten(text: string, paths: Path[]): (path: Path) => Path {
  const isInScheme = (path: Path): boolean => path[0] === 'securitySchemes' && path.length > 2;
  if (!paths.some(isInScheme) || !text.includes('"$case"')) return (path) => path;
  const document = objectIn(withoutBom(text), 'card');
  return (path) => {
    const written: (string | number)[] = [];
    for (const key of path) {
      const choice = ['scheme', 'flow'].find((name) => valueAt(document, [...written, name, '$case']) === key);
      written.push(...(choice ? [choice, 'value'] : [key]));
    }
    return written;
  };
}
