// Whether a value is a credential, going by the name that it stands under.

const PLACEHOLDER =
  /\$\{|\{[^}]{0,200}\}|<[^>]{0,200}>|^[{<]|^[$%](?:\(|[a-z_.:]+\d?%?$|\w*_)|^(?:env|vault|secret|arn|file):|x{4}|\*{3}|0{12}|\.\.\.|…|example|placeholder|redacted|replace|change[_-]?(?:me|it|this)|(?<![a-z])(?:your|dummy|sample|todo|tbd|here)(?![a-z])/i;
const NOT_A_VALUE =
  /^(?:(?:my)?[_-]?(?:api|client|access)?[_-]?(?:pass(?:word)?|pwd|secret|token|key)|required|optional|supported|yes|no|none|null|true|false|string|header|query|cookie|bearer|jwt|opaque|authorization|x-[a-z\d-]+|[a-z]+:\/\/\S*|\/[a-z/_.-]*)$/i;
/** A DID, an account or asset on a blockchain, a URN or a UUID's URN. All are public. */
const IDENTIFIER = /^(?:did|urn|eip155|solana|cosmos|bip122):|^0x[\da-f]{40}$/i;
const CREDENTIAL_WORD =
  /(?:^|_)(?:PASS(?:WORD|WD|PHRASE)?|PWD|SECRET|TOKEN|(?:API)?KEY|CREDENTIALS?|AUTH|ENV|VAR|JWT|BEARER|PAT)(?:_|$)/;

/** `SHOP_API_KEY` names a variable, since it says what it holds. `BLUE_HORSE` and `TOP_SECRET_123` are passwords. */
const isVariableName = (value: string): boolean =>
  /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/.test(value) && CREDENTIAL_WORD.test(value) && !/\d{3}|\d[A-Z]+\d/.test(value);

/** Longer than any placeholder, and the patterns would be slow on megabytes. */
const LONG = 100;

/** Whether it is a value at all, as against a placeholder, a variable's name or a public identifier. */
export function isLiteral(value: string): boolean {
  // A long random value can spell a placeholder's word by chance.
  if (value.length > LONG)
    return !IDENTIFIER.test(value) && !/^(?:[{[<]|\w+:\/\/)/.test(value) && new Set(value.slice(-60)).size > 12;
  return !PLACEHOLDER.test(value) && !NOT_A_VALUE.test(value) && !IDENTIFIER.test(value) && !isVariableName(value);
}

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Made by a machine: it has a long run in which digits and letters, or the two cases, take turns. */
export function looksRandom(value: string): boolean {
  if (value.length < 16 || /\s|:\/\//.test(value)) return false;
  const turns = (run: string, pattern: RegExp): number => run.match(pattern)?.length ?? 0;
  const isMixed = (run: string): boolean =>
    turns(run, /\d[A-Za-z]|[A-Za-z]\d/g) >= (run.length >= 16 ? 1 : 3) ||
    turns(run, /[a-z][A-Z]/g) >= Math.max(5, run.length / 5);
  return UUID.test(value) || (value.slice(0, 4 * LONG).match(/[A-Za-z\d]{8,}/g) ?? []).some(isMixed);
}

/**
 * How surely a name is that of a credential. Under a `password` one a chosen word counts; a `key` one, such as `apiKey`,
 * may hold a header's name; and a `loose` one, such as `token`, has other meanings too.
 */
export type NameKind = 'password' | 'key' | 'loose';

const NAMES: [NameKind | undefined, RegExp][] = [
  [
    undefined,
    /(?:^|_)(?:public|pub|publishable|site|idempotency|page|next|continuation|cursor|cache|partition|sort|primary|foreign|object|s3|example|sample|min|max)_?(?:\w+_)?(?:key|token|password)s?$/,
  ],
  [
    'password',
    /(?:pass(?:word|wd|phrase|code)|(?:^|_)(?:pwd|pass)|(?:client|app|api|shared|signing|webhook|consumer)_?secret)s?$/,
  ],
  [
    'key',
    /(?:secret|(?:api|private|secret|access|subscription|functions?|auth|app|master|license)_?key|(?:access|auth|api|bearer|refresh|id|session|bot|security)_?token|(?:^|_)authorization)s?$/,
  ],
  ['loose', /(?:token|(?:^|_)(?:key|auth|bearer|credential|jwt|cookie))s?$/],
];

export function kindOfName(name: string): NameKind | undefined {
  if (name.length > LONG) return undefined;
  const words = name.replace(/(?<=[a-z\d])(?=[A-Z])|[-. ]/g, '_').toLowerCase();
  return NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}

/** What a blockchain calls a token or a key: a hash, or an address in base 58. */
export const isOnChain = (value: string): boolean => /^(?:0x[\da-fA-F]{64}|[1-9A-HJ-NP-Za-km-z]{43,44})$/.test(value);
