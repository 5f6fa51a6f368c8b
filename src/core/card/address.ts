import { readUrl } from '../../util/url.js';

export interface Address {
  written: string;
  /** Equal for all spellings of one address. */
  key: string;
  /** `internal` names are real, but not on the public internet. */
  reach: 'public' | 'internal' | 'loopback' | 'placeholder' | 'template' | 'none';
  /** `host` is an address with no scheme, which only gRPC allows. */
  form: 'url' | 'host' | 'template' | 'invalid';
}

/** No server takes a longer address, and the patterns below would run out of stack on one of megabytes. */
const LONGEST = 65_536;
const VARIABLE =
  /\$?\{\{[^{}]{0,200}\}\}|\$?\{[^{}]{1,200}\}|\$\([\w.]{1,200}\)|<[^<>]{1,200}>|\$[A-Z_][A-Z\d_]*|%[A-Z_]{3,200}%|__[A-Z][A-Z\d_]{0,200}__|\b(?:REPLACE|CHANGE|YOUR)[_-]?(?:ME\b|[_-][A-Z\d_-]+)|(?<=^|:\/\/)[A-Z][A-Z\d]{0,50}_[A-Z\d_]{1,200}(?=$|[:/])/g;
/** Every variable holds one of these, and most addresses hold none. */
const CLUE = /[{$<%_A-Z]/;
const HOST_AND_PORT = /^(?:[\w-]+(?:\.[\w-]+)+(?::\d+)?|(?:[\w-]+|\[[\da-f:]+\]):\d+|localhost)(?:\/|$)/i;
const LOOPBACK = /^(?:(?:.*\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PLACEHOLDER = /(?:^|\.)example\.(?:com|org|net)$|\.(?:example|test|invalid)$/;
const INTERNAL =
  /^[^.:]+$|\.(?:local|internal|svc|lan|corp|home\.arpa)$|^(?:10\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$|^\[f[cde]/;

function reachOf(hostname: string): Address['reach'] {
  const host = hostname.replace(/\.$/, '');
  if (LOOPBACK.test(host)) return 'loopback';
  if (PLACEHOLDER.test(host)) return 'placeholder';
  return INTERNAL.test(host) ? 'internal' : 'public';
}

function parseUrl(text: string): URL | undefined {
  const url = text.includes('://') && !/\s/.test(text) ? readUrl(text) : undefined;
  return url?.hostname ? url : undefined;
}

export function readAddress(written: string): Address {
  const text = written.trim();
  if (text.length > LONGEST) return { written, key: text, reach: 'internal', form: 'invalid' };
  if (CLUE.test(text) && text.search(VARIABLE) >= 0) return { written, key: text, reach: 'template', form: 'template' };
  const target = text.replace(/^dns:\/\/\//, '');
  const form = target.includes('://') ? 'url' : 'host';
  // A made-up scheme has no default port to drop.
  const url = parseUrl(form === 'url' ? target : HOST_AND_PORT.test(target) ? `host://${target}` : '');
  if (!url) return { written, key: text, reach: text === '' ? 'none' : 'placeholder', form: 'invalid' };
  const scheme = form === 'url' ? `${url.protocol}//` : '';
  const path = url.pathname || (scheme && '/');
  const key = scheme + url.host.toLowerCase() + path + url.search;
  return { written, key, reach: reachOf(url.hostname.toLowerCase()), form };
}

/** Whether two texts are spellings of one URL. */
export const sameUrl = (a: string, b: string): boolean =>
  a === b || (parseUrl(a)?.href ?? a) === (parseUrl(b)?.href ?? b);

export const isReal = ({ reach }: Address): boolean => reach === 'public' || reach === 'internal';

/** Equal for two templates that differ only in their variables' names, or an address with and without `http://`. */
export function outline({ key, form }: Address): string {
  return form === 'template' ? key.replace(VARIABLE, '{}') : key.replace(/^https?:\/\/|:(?:80|443)(?=\/|$)|\/$/g, '');
}

/** Whether a changed address only mends or fills in the old one, so that no working client held the old one. */
export function supersedes(next: Address, old: Address): boolean {
  if (old.reach === 'none' || (!isReal(old) && isReal(next))) return true;
  return old.form !== 'url' && outline(old) === outline(next);
}
