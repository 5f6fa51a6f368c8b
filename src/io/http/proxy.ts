// Which proxy a URL is reached through, by the variables that curl and git read.
import { BlockList, isIP } from 'node:net';
import { GuardError } from '../../util/errors.js';
import { readUrl } from '../../util/url.js';
import { bareHost, portOf } from './address.js';

export interface ProxySetting {
  url: URL;
  /** Messages name the variable and not its value, which may hold a login. */
  variable: string;
}

const variableFor = (name: string): string | undefined => [name, name.toUpperCase()].find((key) => process.env[key]);

function inSubnet(host: string, network: string, bits: number): boolean {
  const family = isIP(network);
  if (family === 0 || family !== isIP(host) || bits > (family === 4 ? 32 : 128)) return false;
  const [subnet, type] = [new BlockList(), family === 4 ? 'ipv4' : 'ipv6'] as const;
  subnet.addSubnet(network, bits, type);
  return subnet.check(host, type);
}

/** An entry of `NO_PROXY` is `*`, a subnet, or a host with its subdomains and perhaps a port. */
function exempts(entry: string, url: URL): boolean {
  const host = bareHost(url).replace(/\.$/, '');
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network) return inSubnet(host, network, Number(bits));
  const [, written = entry, port] = isIP(entry) ? [] : (/^(.+):(\d+)$/.exec(entry) ?? []);
  const name = written.replace(/^\*?\.|^\[|\]$|\.$/g, '');
  const named = name === '*' || host === name || host.endsWith(`.${name}`);
  return named && (port === undefined || Number(port) === portOf(url));
}

export function proxyFor(target: URL): ProxySetting | undefined {
  const variable = variableFor(target.protocol === 'https:' ? 'https_proxy' : 'http_proxy');
  if (!variable) return undefined;
  const exemptions = process.env[variableFor('no_proxy') ?? '']?.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (exemptions.some((entry) => exempts(entry, target))) return undefined;
  const value = process.env[variable]?.trim() ?? '';
  const url = readUrl(value.includes('://') ? value : `http://${value}`);
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return { url, variable };
  throw new GuardError(`\`${variable}\` must be the URL of an \`http://\` or \`https://\` proxy`);
}
