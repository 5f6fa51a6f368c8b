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
