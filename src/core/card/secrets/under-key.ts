// A credential that shows only by the key that it stands under.
import type { Path } from '../../../util/json.js';
import { isLiteral, isOnChain, kindOfName, looksRandom, type NameKind } from './values.js';

const AUTHENTICATION_KEY = /^(?:auth|authentication|security_?schemes)$/i;
/** Under these, a key is a public one. */
const PUBLIC_BLOCK = /public|jwk|verif|identity|attest|certific/i;
/** Names that hold no credential by themselves, but give the value of what the key before them names. */
const VALUE_KEY = /^(?:value|default|const)$/;
/** Every key that matters ends like this, and most keys do not. */
const SUSPECT_KEY =
  /(?:pass(?:word|wd|phrase|code)?|pwd|secret|key|token|auth(?:orization)?|bearer|credential|jwt|cookie|value|default|const)s?$/i;
/** Words by which a description differs from a passphrase. */
const PROSE =
  /\b(?:an?|the|of|to|for|on|in|at|by|from|with|via|per|or|is|are|be|not?|see|ask|use|user|contact|required|optional|provided|issued|string|password|passphrase|secret)\b|[.,:;(]/i;

function inAuthentication(path: Path): boolean {
  const [block, inner] = path[0] === 'skills' || path[0] === 'capabilities' ? path.slice(2, 4) : path;
  // As a list, `security` holds only the names of schemes and scopes.
  return block === 'security'
    ? typeof inner === 'string' && typeof path.at(-1) === 'string'
    : AUTHENTICATION_KEY.test(String(block));
}

/** Short, with digits among its letters: not a name such as `oauth2-client`, nor a currency such as `USDC`. */
const looksChosen = (value: string): boolean =>
  /[a-z]\d+[a-z]+\d/i.test(value) || (value.length >= 16 && /\d/.test(value));

function isCredentialInAuthentication(kind: NameKind, name: string, value: string): boolean {
  if (kind !== 'loose') return true;
  if (/^(?:[a-z]+[_-]?)?token$/i.test(name)) return !/^[a-z]{1,8}(?:\.e)?$/i.test(value) && !isOnChain(value);
  return looksRandom(value) || (value.length >= 10 && looksChosen(value));
}

function isCredentialElsewhere(kind: NameKind, path: Path, value: string): boolean {
  if (kind === 'password')
    return (
      looksRandom(value) ||
      (value.length >= 4 && ((path[0] !== 'skills' && path[0] !== 'capabilities') || /\d/.test(value)))
    );
  if (kind === 'key') return looksRandom(value) || (value.length >= 10 && /[a-z]\d+[a-z]+\d/i.test(value));
  return looksRandom(value) && !isOnChain(value) && !path.some((key) => PUBLIC_BLOCK.test(String(key)));
}

export const isSuspectKey = (key: string): boolean => SUSPECT_KEY.test(key);

/** For a value whose nearest key is suspect. `sibling` is the `name` beside it, as in `{"name": "X-API-Key", "value": …}`. */
export function credentialUnder(path: Path, written: string | number, sibling?: string): string | undefined {
  const index = path.findLastIndex((segment) => typeof segment === 'string');
  const key = String(path[index]);
  const name = VALUE_KEY.test(key) ? (sibling ?? String(path[index - 1])) : key;
  const inBlock = inAuthentication(path);
  // In a scheme, `name` is a header's and the key before `value` is the scheme's own.
  const kind =
    (name === key || !inBlock ? kindOfName(name) : undefined) ?? (inBlock && key === 'value' ? 'loose' : undefined);
  if (!kind || path.includes('scopes')) return undefined;

  const value = String(written).replace(/^(?:Bearer|Basic|Token) /i, '');
  if (value === '' || !isLiteral(value)) return undefined;
  if (typeof written === 'number') return kind === 'password' && /^\d{4,}$/.test(value) ? value : undefined;
  if (/\s/.test(value)) return kind === 'password' && value.length <= 100 && !PROSE.test(value) ? value : undefined;
  return (inBlock ? isCredentialInAuthentication(kind, key, value) : isCredentialElsewhere(kind, path, value))
    ? value
    : undefined;
}
