import type { JWK } from 'jose';
import { withoutBom } from '../../core/card/parse.js';
import { GuardError } from '../../util/errors.js';
import { isObject } from '../../util/json.js';
import { quote } from '../../util/quote.js';

/** The keys of a JWK Set, or a lone JWK. Errors never show the file's text, which may hold a private key. */
export function parseKeySet(text: string, path: string): JWK[] {
  const refuse = (cause: string): never => {
    throw new GuardError(`The key set ${quote(path)} ${cause}`);
  };
  let value: unknown;
  try {
    value = JSON.parse(withoutBom(text));
  } catch {
    refuse('is not JSON. It must be a JWK Set: `{"keys": [...]}`');
  }
  const keys: unknown[] = isObject(value) && Array.isArray(value.keys) ? value.keys : [value];
  if (keys.length === 0) refuse('has no keys');
  if (!keys.every((key) => isObject(key) && typeof key.kty === 'string')) {
    refuse('is not a JWK Set: it must be `{"keys": [...]}`, and each key needs a `kty`');
  }
  if ((keys as JWK[]).some((key) => key.d !== undefined)) refuse('holds a private key. Give the public keys only');
  return keys as JWK[];
}
