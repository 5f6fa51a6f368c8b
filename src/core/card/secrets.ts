import type { Json, Path } from '../../util/json.js';
import { masker, URL_PASSWORD } from './mask.js';
import { objectIn } from './parse.js';

export interface Secret {
  value: string;
  /** What it looks like: "a GitHub token". */
  kind: string;
  path: Path;
}

/** A token starts a word, or follows `_` or an escape such as `%20`. */
const token = ({ source }: RegExp): RegExp =>
  new RegExp(`(?<![A-Za-z\\d](?<!\\\\[nrt]|%[\\dA-F]{2}))(?:${source})`, 'g');

/** Where a shape has a group, the group is the secret. Repeats are bounded, or megabytes of one would fill the stack. */
const SHAPES: [kind: string, shape: RegExp][] = [
  ['a private key', /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\w\s\\+/=:,]{20,99999}/g],
  ['a GitHub token', token(/gh[pousr]_[A-Za-z\d]{36,99999}|github_pat_\w{40,99999}/)],
  ['a GitLab token', token(/glpat-[\w-]{20,99999}/)],
  ['an AWS access key', token(/(?:AKIA|ASIA)[A-Z\d]{16}\b/)],
  ['a Google credential', token(/AIza[\w-]{35}|GOCSPX-[\w-]{24,99999}|ya29\.[\w-]{30,99999}/)],
  [
    'a Slack credential',
    token(/xox[abeprs]-\d[\w-]{10,99999}|hooks\.slack\.com\/services\/(T\w+\/B\w+\/\w{20,99999})/),
  ],
  ['a Stripe key', token(/(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{16,99999}/)],
  [
    'an API key',
    /(?<![\w-])(?:sk-(?=[\w-]{0,60}?[A-Za-z\d]{16})(?=[\w-]{0,60}?\d)[\w-]{20,99999}|(?:npm|hf|gsk)_[A-Za-z\d]{34,99999}|SG\.[\w-]{22}\.[\w-]{43})/g,
  ],
  ['a JSON Web Token', /(?<![\w-])eyJ[\w-]{8,99999}\.eyJ[\w-]{8,99999}\.[\w-]{16,99999}/g],
  ['a password in a URL', URL_PASSWORD],
  [
    'a credential in a URL',
    /[?&](?:api[_-]?key|access[_-]?token|token|client[_-]?secret|password)=((?=[^\s&#"]{0,60}\d)[^\s&#"]{16,99999})/gi,
  ],
];
/** Every shape holds one of these, and most strings hold none. */
const CLUE =
  /PRIVATE KEY|gh[pousr]_|github_pat_|glpat-|A[KS]IA|AIza|GOCSPX|ya29|xox|slack|\b[sr]k[_-]|gsk_|whsec|npm_|hf_|SG\.|eyJ|[@=]/;

const AUTHENTICATION_KEY = /^(?:auth|authentication|security_?schemes)$/i;
const SECRET_KEY =
  /^(?:[a-z]+[_-]?)?(?:token|secret|password|passphrase)$|^(?:x[_-])?(?:api|private|secret|access)[_-]?key$/i;
/** Keys that as often hold the name of a header, or a description. */
const LOOSE_KEY = /^(?:key|value|credentials?|authorization|bearer)$|(?:token|secret|password|api[_-]?key)s?$/i;

const PLACEHOLDER =
  /\$\{|\{[^}]{0,200}\}|<[^>]{0,200}>|^[{<]|^[$%](?:\(|[a-z_.:]+\d?%?$|\w*_)|^(?:env|vault|secret|arn|file):|x{4}|\*{3}|0{12}|\.\.\.|…|example|placeholder|redacted|replace|change[_-]?(?:me|it|this)|(?<![a-z])(?:your|dummy|sample|todo|tbd|here)(?![a-z])/i;
const NOT_A_VALUE =
  /^(?:(?:my)?[_-]?(?:api|client|access)?[_-]?(?:pass(?:word)?|pwd|secret|token|key)|required|optional|supported|yes|no|none|null|true|false|string|header|query|cookie|bearer|jwt|opaque|authorization|x-[a-z\d-]+|[a-z]+:\/\/\S*|\/[a-z/_.-]*)$/i;
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;

const isLiteral = (value: string): boolean =>
  !PLACEHOLDER.test(value) && !NOT_A_VALUE.test(value) && !VARIABLE_NAME.test(value);

function secretsIn(text: string): Omit<Secret, 'path'>[] {
  if (!CLUE.test(text)) return [];
  // `matchAll` copies its expression, which costs more than a search.
  return SHAPES.filter(([, shape]) => text.search(shape) >= 0).flatMap(([kind, shape]) =>
    Array.from(text.matchAll(shape), ([whole, group]) => ({ kind, value: group ?? whole })).filter(
      // A long random value can spell a placeholder's word by chance.
      ({ value }) => (value.length > 100 ? new Set(value.slice(-60)).size > 12 : isLiteral(value)),
    ),
  );
}

/** Long, with a digit among its letters: not a name such as `oauth2-client`, nor an address on a blockchain. */
const looksRandom = (value: string): boolean =>
  value.length >= 16
    ? /\d/.test(value) && !/^0x[\da-f]{40}$/i.test(value)
    : value.length >= 10 && /[a-z]\d+[a-z]+\d/i.test(value);

function inAuthentication(path: Path): boolean {
  const [block, inner] = path[0] === 'skills' || path[0] === 'capabilities' ? path.slice(2, 4) : path;
  // As a list, `security` holds only the names of schemes and scopes.
  return block === 'security'
    ? typeof inner === 'string' && typeof path.at(-1) === 'string'
    : AUTHENTICATION_KEY.test(String(block));
}

function literalUnder(path: Path, text: string): string | undefined {
  if (!inAuthentication(path) || path.includes('scopes')) return undefined;
  const key = String(path.findLast((segment) => typeof segment === 'string'));
  const value = text.replace(/^(?:Bearer|Basic) /i, '');
  const suspect = SECRET_KEY.test(key) || (LOOSE_KEY.test(key) && looksRandom(value));
  return suspect && /^\S+$/.test(value) && isLiteral(value) ? value : undefined;
}

export function findSecrets(document: Json): Secret[] {
  const secrets: Secret[] = [];
  const path: (string | number)[] = [];
  const scan = (text: string): boolean => {
    const found = secretsIn(text);
    for (const secret of found) secrets.push({ ...secret, path: [...path] });
    return found.length > 0;
  };
  const walk = (value: Json): void => {
    if (typeof value === 'string') {
      const literal = scan(value) ? undefined : literalUnder(path, value);
      if (literal) secrets.push({ value: literal, kind: 'a literal credential', path: [...path] });
      // 0.1 credentials are often JSON within a string.
      else if (path.at(-1) === 'credentials') walk(objectIn(value, 'card'));
    } else if (typeof value === 'object' && value !== null) {
      for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
        if (path.length === 0 && key === 'signatures') continue;
        if (typeof key === 'string') scan(key);
        path.push(key);
        walk(child);
        path.pop();
      }
    }
  };
  walk(document);
  return secrets;
}

/** The secrets in values that a repeated key hides from the parsed card, though not from its readers. */
export function findShadowedSecrets(text: string, document: Json): Secret[] {
  const visible = new Set(secretsIn(JSON.stringify(document)).map(({ value }) => value));
  return secretsIn(text).flatMap((secret) => (visible.has(secret.value) ? [] : { ...secret, path: [] }));
}

/** Source text, such as a diff, made safe to show. */
export function redact(output: string, ...cardTexts: string[]): string {
  const secrets = [...secretsIn(output), ...cardTexts.flatMap((text) => findSecrets(objectIn(text, 'card')))];
  return masker(secrets.flatMap(({ value }) => [value, JSON.stringify(value).slice(1, -1)]))(output);
}
