// Loaded only when a proxy is set, as undici takes longer to load than a whole check takes to run.
import type { IncomingHttpHeaders } from 'node:http';
import type { Duplex } from 'node:stream';
import { Client, ProxyAgent } from 'undici';
import { GuardError, messageOf } from '../../util/errors.js';
import { basicLogin, portOf } from './address.js';
import { causeOf } from './causes.js';
import { concealer } from './conceal.js';
import type { ProxySetting } from './proxy.js';
import type { Incoming, Outgoing } from './send.js';

const blame =
  ({ url, variable }: ProxySetting) =>
  (error: unknown): never => {
    const status = /^Proxy\D*\((\d+)\)/.exec(messageOf(error))?.[1];
    const cause = status ? `it answered ${status}` : concealer(url)(causeOf(error));
    throw new GuardError(`through the proxy in \`${variable}\`, ${cause}`);
  };

export async function sendThrough(proxy: ProxySetting, url: URL, outgoing: Outgoing): Promise<Incoming> {
  const { method, headers, body, signal } = outgoing;
  // Many proxies open tunnels only to port 443, so plain HTTP is forwarded.
  const agent = new ProxyAgent({ uri: proxy.url.origin, token: basicLogin(proxy.url), proxyTunnel: false });
  const release = (): void => void agent.destroy();
  signal.addEventListener('abort', release, { once: true });
  try {
    const reply = await agent.request({ origin: url.origin, path: url.pathname + url.search, method, headers, body });
    reply.body.on('error', () => {}).on('close', release);
    const joined = Object.entries(reply.headers).map(([name, value]) => [name, [value].flat().join(', ')]);
    return { status: reply.statusCode, headers: Object.fromEntries(joined) as IncomingHttpHeaders, body: reply.body };
  } catch (error) {
    release();
    return blame(proxy)(error);
  }
}

/** A raw connection to the URL's host, for HTTP/2. */
export async function tunnelThrough(proxy: ProxySetting, url: URL, signal: AbortSignal): Promise<Duplex> {
  const [host, login] = [`${url.hostname}:${portOf(url)}`, basicLogin(proxy.url)];
  const headers = { host, ...(login && { 'proxy-authorization': login }) };
  const client = new Client(proxy.url.origin);
  signal.addEventListener('abort', () => void client.destroy(), { once: true });
  const { statusCode, socket } = await client.connect({ path: host, headers }).catch(blame(proxy));
  if (statusCode === 200) return socket;
  socket.destroy();
  return blame(proxy)(`Proxy response (${statusCode})`);
}
