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
const WILDCARD = /^(?:0\.0\.0\.0|\[::\])$/;
const LOOPBACK = /^(?:(?:.*\.)?localhost|localhost\.localdomain|127(?:\.\d+){3}|\[::1\])$/;
const PLACEHOLDER = /(?:^|\.)example\.(?:com|org|net)$|\.(?:example|test|invalid)$/;
const INTERNAL =
  /^[^.:]+$|\.(?:local|internal|svc|lan|corp|home\.arpa)$|^(?:10\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$|^\[f[cde]/;

/** `wildcard` is an address to listen on, not to call. `internal` is a private network's or a cluster's. */
export type HostKind = 'wildcard' | 'loopback' | 'internal' | 'placeholder' | 'public';

/** Takes a host as `URL.hostname` gives it. It goes by the name alone, and asks no DNS. */
export function hostKind(hostname: string): HostKind {
  const host = withoutIpv6Mapping(hostname.toLowerCase().replace(/\.$/, ''));
  if (WILDCARD.test(host)) return 'wildcard';
  if (LOOPBACK.test(host)) return 'loopback';
  if (PLACEHOLDER.test(host)) return 'placeholder';
  return INTERNAL.test(host) ? 'internal' : 'public';
}

/** `[::ffff:7f00:1]` is 127.0.0.1. */
function withoutIpv6Mapping(host: string): string {
  const halves = /^\[::ffff:([\da-f]{1,4}):([\da-f]{1,4})\]$/.exec(host)?.slice(1);
  return halves?.flatMap((half) => [Number.parseInt(half, 16) >> 8, Number.parseInt(half, 16) & 255]).join('.') ?? host;
}

function reachOf(hostname: string): Address['reach'] {
  const kind = hostKind(hostname);
  return kind === 'wildcard' ? 'loopback' : kind;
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
