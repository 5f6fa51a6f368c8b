// A server can echo what we sent it anywhere: in a header, a redirect or the card. We hide it in what we print rather
// than in what we read, so that hiding never changes a verdict.

import { unescape as percentDecode } from 'node:querystring';
import { credentialsOf } from './address.js';

/** Anything shorter cannot be told from ordinary text. */
const SHORTEST_SECRET = 4;
/** Shorter query values and user names are words such as `json`, `main` and `admin`, or versions. */
const SHORTEST_TOKEN = 8;
/** A message may cut a long value short, so any run of this many of its characters is hidden. */
const RUN = 12;

export type Conceal = (text: string) => string;

/** The value, and the parts that a server may take out of it: a token after its scheme, a cookie, a password. */
function partsOfHeader(value: string): string[] {
  const token = value.replace(/^(?:bearer|basic|token|api-?key) +/i, '');
  const login = /^basic /i.test(value) ? Buffer.from(token, 'base64').toString().split(':') : [];
  return [token, ...login, ...token.split(/[;,]/).map((pair) => pair.replace(/^[^=]*=|^\s*\S+ +|"/g, '').trim())];
}

function partsOfUrl(url: URL): string[] {
  const credentials = credentialsOf(url);
  const login = credentials ? [url.password || url.username, Buffer.from(credentials).toString('base64')] : [];
  const values = url.search.split(/[?&]/).map((pair) => pair.slice(pair.indexOf('=') + 1));
  const tokens = [url.username, ...values, ...url.searchParams.values()];
  return [...login, ...tokens.filter((token) => token.length >= SHORTEST_TOKEN)];
}

// Only ASCII, so that every character keeps its offset.
const foldCase = (text: string): string => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

/** Base64 spells a secret in one of three ways, by where it starts. Its neighbours decide the characters at each end. */
function inBase64(secret: string): string[] {
  if (secret.length < RUN) return [];
  return [0, 1, 2].flatMap((skipped) => {
    const bytes = Buffer.from(secret).subarray(skipped);
    const whole = bytes.subarray(0, bytes.length - (bytes.length % 3));
    return [whole.toString('base64'), whole.toString('base64url')];
  });
}

const inEveryForm = (secrets: string[]): string[] =>
  secrets
    .flatMap((secret) => [secret, percentDecode(secret), encodeURIComponent(secret), ...inBase64(secret)])
    .filter((secret) => secret.length >= SHORTEST_SECRET);

/** The header values, in each form in which a server may echo them. */
export const secretsInHeaders = (headers: Record<string, string> = {}): string[] =>
  inEveryForm(Object.values(headers).flatMap(partsOfHeader));

/** Those, and the URL's credentials and query values. */
export const secretsSent = (url: URL, headers?: Record<string, string>): string[] => [
  ...inEveryForm(partsOfUrl(url)),
  ...secretsInHeaders(headers),
];

/** Hides what `secretsSent` lists in a text. */
export function concealer(url: URL, headers?: Record<string, string>): Conceal {
  const secrets = secretsSent(url, headers).map(foldCase);
  const runs = new Set<string>();
  for (const secret of secrets) {
    for (let at = 0; at <= Math.max(0, secret.length - RUN); at++) runs.add(secret.slice(at, at + RUN));
  }
  const lengths = [...new Set([...runs].map((run) => run.length))].sort((a, b) => b - a);

  return (text) => {
    if (runs.size === 0) return text;
    const folded = foldCase(text);
    let shown = '';
    let hiddenUntil = -1;
    for (let at = 0; at < text.length; at++) {
      const length = lengths.find((size) => runs.has(folded.slice(at, at + size)));
      if (length && at > hiddenUntil) shown += '[hidden]';
      if (length) hiddenUntil = Math.max(hiddenUntil, at + length);
      else if (at >= hiddenUntil) shown += text[at];
    }
    return shown;
  };
}
