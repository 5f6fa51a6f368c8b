// The secrets that a text shows by itself: tokens of a known shape, and values that follow a credential's name.
import { URL_PASSWORD } from '../mask.js';
import { isLiteral, isOnChain, kindOfName, looksRandom } from './values.js';

export interface SecretValue {
  value: string;
  /** What it looks like: "a GitHub token". */
  kind: string;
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
];
/** Every shape holds one of these, and most strings hold none. */
const CLUE =
  /PRIVATE KEY|gh[pousr]_|github_pat_|glpat-|A[KS]IA|AIza|GOCSPX|ya29|xox|slack|\b[sr]k[_-]|gsk_|whsec|npm_|hf_|SG\.|eyJ|@/;

const QUERY_PARAMETER = /[?&#;]([\w.-]{1,60})=([^\s&#;"'\\<>`]{6,99999})/g;
/** In a URL these are credentials too, as in Azure's `?code=` and a signed link's `?sig=`. */
const QUERY_NAME = /^code$|(?:^|[-_])(?:sig|signature|hmac|sas)$/i;
/** `X-API-Key: …` in prose, `api_key="…"` in code, or JSON within a string. */
const ASSIGNMENT = /(?<![\w-])([\w-]{3,60})[\\"']{0,3} ?[:=] ?[\\"']{0,3}(\w[\w.~+/=-]{15,99999})/g;
/** A token may stand in a URL as its user, with no password. */
const URL_USER = /:\/\/([\w.~%-]{16,200}):?@/g;
const AUTHORIZATION = /\b(?:Bearer|Basic) ([\w.~+/=-]{16,99999})/gi;

function isCredentialParameter(name: string, value: string): boolean {
  const kind = kindOfName(name) ?? (QUERY_NAME.test(name) ? 'loose' : undefined);
  if (kind === 'password') return true;
  if (kind === 'key') return looksRandom(value) || (value.length >= 16 && /\d/.test(value));
  return kind === 'loose' && looksRandom(value) && !isOnChain(value);
}

function isAssignedCredential(name: string, value: string): boolean {
  const kind = kindOfName(name);
  return (kind === 'password' || kind === 'key') && looksRandom(value);
}

/** `matchAll` copies its expression, which costs more than a search. */
const matchesOf = (text: string, pattern: RegExp): RegExpExecArray[] =>
  text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)];

const NAMED: [kind: string, pattern: RegExp, test: (name: string, value: string) => boolean][] = [
  ['a credential in a URL', QUERY_PARAMETER, isCredentialParameter],
  ['a literal credential', ASSIGNMENT, isAssignedCredential],
];
/** A named credential follows one of these. */
const NAME_CLUE = /=|(?:key|token|secret|pass\w{0,6}|pwd|authorization)s?[\\"' ]{0,4}:|bearer |basic /i;

/** As long as `://a:b@`. */
const SHORTEST_TEXT = 7;

/** One quick test that nearly every string of a card fails. */
const ANY_CLUE = new RegExp(`${CLUE.source}|${NAME_CLUE.source}`, 'i');

export function secretsIn(text: string): SecretValue[] {
  if (text.length < SHORTEST_TEXT || !ANY_CLUE.test(text)) return [];
  const shaped = CLUE.test(text);
  const named = NAME_CLUE.test(text);
  const kinds = new Map<string, string>();
  const add = (kind: string, value: string): void => {
    if (!kinds.has(value) && isLiteral(value)) kinds.set(value, kind);
  };
  for (const [kind, shape] of shaped ? SHAPES : [])
    for (const [whole, group] of matchesOf(text, shape)) add(kind, group ?? whole);
  for (const [, value = ''] of shaped ? matchesOf(text, URL_USER) : [])
    if (looksRandom(value)) add('a credential in a URL', value);
  if (named) {
    for (const [kind, pattern, test] of NAMED)
      for (const [, name = '', value = ''] of matchesOf(text, pattern)) if (test(name, value)) add(kind, value);
    for (const [, value = ''] of matchesOf(text, AUTHORIZATION))
      if (looksRandom(value)) add('a literal credential', value);
  }
  return Array.from(kinds, ([value, kind]) => ({ value, kind }));
}
