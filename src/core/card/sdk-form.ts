// The JavaScript SDK holds a choice such as `{"oauth2SecurityScheme": {}}` in memory as
// `{"scheme": {"$case": "oauth2SecurityScheme", "value": {}}}`, and `JSON.stringify` of its card writes that out.
import { isObject, type Json, valueAt } from '../../util/json.js';

function unwrap(holder: Json | undefined, key: 'scheme' | 'flow'): boolean {
  const choice = valueAt(holder, [key]);
  if (!isObject(holder) || !isObject(choice) || typeof choice.$case !== 'string') return false;
  delete holder[key];
  Object.defineProperty(holder, choice.$case, { value: choice.value ?? {}, enumerable: true, configurable: true });
  return true;
}

/** Spells a card's security schemes as A2A does, in place. Says whether any was in the SDK's form. */
export function unwrapSdkForm(document: Json): boolean {
  const schemes = valueAt(document, ['securitySchemes']);
  const unwrapped = Object.values(isObject(schemes) ? schemes : {}).flatMap((scheme) => [
    unwrap(scheme, 'scheme'),
    unwrap(valueAt(scheme, ['oauth2SecurityScheme', 'flows']), 'flow'),
  ]);
  return unwrapped.includes(true);
}
