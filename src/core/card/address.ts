import { readUrl } from '../../util/url.js';
import { type HostKind, hostKind } from './host.js';
import { isTemplate, pathsFit, patternOf, patternsFit, UNREAD_PIECE } from './template.js';

export { type HostKind, hostKind };

export interface Address {
  written: string;
  /** Equal for all spellings of one address. */
  key: string;
  /** `template` when it depends on a variable, and `none` for an empty text. */
  reach: HostKind | 'template' | 'none';
  /** `host` is an address with no scheme, which only gRPC allows. */
  form: 'url' | 'host' | 'template' | 'invalid';
}

/** No server takes a longer address, and the patterns would run out of stack on one of megabytes. */
const LONGEST = 65_536;
const HOST_AND_PORT = /^(?:[\w-]+(?:\.[\w-]+)+(?::\d+)?|(?:[\w-]+|\[[\da-f:]+\]):\d+|localhost)(?:\/|$)/i;

function parseUrl(text: string): URL | undefined {
  const url = text.includes('://') && !/\s/.test(text) ? readUrl(text) : undefined;
  return url?.hostname ? url : undefined;
}

/** `http://localhost:${PORT}` is out of reach whatever its variable holds. */
function templateReach(text: string): Address['reach'] {
  const kind = hostKind(patternOf(text).host);
  return kind === 'public' || kind === 'internal' ? 'template' : kind;
}

export function readAddress(written: string): Address {
  const text = written.trim();
  if (text.length > LONGEST) return { written, key: text, reach: 'internal', form: 'invalid' };
  if (isTemplate(text)) return { written, key: text, reach: templateReach(text), form: 'template' };
  const target = text.replace(/^dns:\/\/\//, '');
  const form = target.includes('://') ? 'url' : 'host';
  // A made-up scheme has no default port to drop.
  const url = parseUrl(form === 'url' ? target : HOST_AND_PORT.test(target) ? `host://${target}` : '');
  if (!url) return { written, key: text, reach: text === '' ? 'none' : 'placeholder', form: 'invalid' };
  const scheme = form === 'url' ? `${url.protocol}//` : '';
  const path = url.pathname || (scheme && '/');
  const key = scheme + url.host.toLowerCase() + path + url.search;
  return { written, key, reach: hostKind(url.hostname), form };
}

/** Whether two texts are spellings of one URL. */
export const sameUrl = (a: string, b: string): boolean =>
  a === b || (parseUrl(a)?.href ?? a) === (parseUrl(b)?.href ?? b);

export const isReal = ({ reach }: Address): boolean => reach === 'public' || reach === 'internal';

/** Whether only the agent's own machine could call it. */
export const isLocal = ({ reach }: Address): boolean => reach === 'loopback' || reach === 'wildcard';

/** Whether no other agent can call it, however it is deployed. */
export const isUnusable = (address: Address): boolean => !isReal(address) && address.reach !== 'template';

/** Whether source code computes a piece of it, so that it is known only by the rest. */
export const isPartlyUnread = ({ key }: Address): boolean => key.includes(UNREAD_PIECE);

const UNREAL: Partial<Record<Address['reach'], string>> = {
  wildcard: 'an address to listen on',
  loopback: 'a loopback address',
  template: 'a template',
  none: 'empty',
};

export const describeUnreal = ({ reach }: Address): string => UNREAL[reach] ?? 'a placeholder';

/** `host:port`, which is all that a gRPC client takes from an address. */
export function grpcTarget({ key }: Address): string {
  const { host, port } = patternOf(key);
  return `${host}:${port || 443}`;
}

/** Equal for addresses that may supersede each other: it leaves out variables' names, the scheme and a default port. */
export function outline({ key }: Address): string {
  const { host, port, path } = patternOf(key);
  return `${host}:${port === '80' || port === '443' ? '' : port}${path.replace(/\/$/, '')}`;
}

/** Whether all that is fixed in two addresses agrees. */
export const mayBeOne = (a: Address, b: Address): boolean => patternsFit(patternOf(a.key), patternOf(b.key));

/** Whether a changed address only mends or fills in the old one, so that no working client held the old one. */
export function supersedes(next: Address, old: Address): boolean {
  if (old.reach === 'none' || (isUnusable(old) && isReal(next))) return true;
  if (next.reach === 'none') return false;
  if (isLocal(old) || (old.reach === 'placeholder' && next.reach === 'template'))
    return pathsFit(patternOf(old.key), patternOf(next.key));
  if (isPartlyUnread(old) || isPartlyUnread(next)) return mayBeOne(old, next);
  if (old.form === 'template') return !isLocal(next) && mayBeOne(old, next);
  return old.form !== 'url' && outline(old) === outline(next);
}
