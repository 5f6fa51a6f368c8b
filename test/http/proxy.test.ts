import { once } from 'node:events';
import { afterEach, expect, test, vi } from 'vitest';
import { proxyFor } from '../../src/io/http/proxy.js';
import { fetchCard } from '../../src/sources/url.js';
import { billingCard, bothNames, wellServed } from '../probe/agent.js';
import { runCli } from '../support/cli.js';
import { answer, endless, serve, silent } from './loopback.js';
import { loopbackProxy } from './proxy.js';

afterEach(() => vi.unstubAllEnvs());

const LOGIN = 'office:pr0xy%40passphrase';

test('the command fetches through the proxy, with its login, and prints nothing more', async () => {
  const agent = await bothNames(wellServed(billingCard()));
  const proxy = await loopbackProxy(agent.url);
  const env = { HTTP_PROXY: proxy.url.replace('//', `//${LOGIN}@`) };
  const { status, stderr } = await runCli(['probe', agent.url], { env });
  expect([status, stderr]).toEqual([0, '']);
  expect(proxy.requests).toHaveLength(agent.requests.length);
  expect(proxy.requests[0].headers['proxy-authorization']).toBe(`Basic ${btoa('office:pr0xy@passphrase')}`);
  expect(agent.requests.filter(({ headers }) => headers['proxy-authorization'])).toEqual([]);
});

test('an https URL is tunnelled, so the proxy sees no header', async () => {
  const agent = await serve(answer(200));
  const proxy = await loopbackProxy(agent.url);
  vi.stubEnv('https_proxy', proxy.url.replace('http://', ''));
  const asked = once(proxy.server, 'connect');
  // The agent speaks no TLS, which shows that the handshake was with it.
  const fetched = fetchCard(agent.url.replace('http', 'https'), { headers: { authorization: 'Bearer sesame' } });
  await expect(fetched).rejects.toThrow(/through the proxy in `https_proxy`.*(TLS|SSL)/);
  const [{ url, headers }] = await asked;
  expect([url, headers.authorization]).toEqual([new URL(agent.url).host, undefined]);
});

test.each([
  ['refuses the login', answer(407), 'through the proxy in `HTTP_PROXY`, it answered 407'],
  ['hangs', silent, 'timed out'],
  ['sends without end', endless, 'larger than 8 MiB'],
])('a proxy that %s gives an error without its login', async (_, handler, cause) => {
  const proxy = await serve(handler);
  vi.stubEnv('HTTP_PROXY', proxy.url.replace('//', `//${LOGIN}@`));
  const { message } = await fetchCard(proxy.url, { timeoutSeconds: handler === silent ? 0.3 : 20 }).catch((e) => e);
  expect(message).toContain(cause);
  expect(message).not.toMatch(/office|pr0xy/);
});

test('a proxy of another kind is refused by the name of its variable', () => {
  vi.stubEnv('HTTPS_PROXY', `socks5://${LOGIN}@127.0.0.1:1080`);
  expect(() => proxyFor(new URL('https://agent.test'))).toThrow(/^`HTTPS_PROXY` must be(?!.*office)/);
});

test.each([
  ['*', 'https://agent.shop.test', true],
  ['other.test, SHOP.test', 'https://agent.shop.test', true],
  ['.shop.test', 'https://shop.test', true],
  ['*.shop.test', 'https://agent.shop.test', true],
  ['shop.test', 'https://workshop.test', false],
  ['shop.test:443', 'https://shop.test', true],
  ['shop.test:8443', 'https://shop.test', false],
  ['10.0.0.0/8', 'https://10.2.3.4', true],
  ['10.0.0.0/8', 'https://11.2.3.4', false],
  ['10.0.0.0/99', 'https://10.2.3.4', false],
  ['::1', 'https://[::1]:8443', true],
  ['[::1]:8443', 'https://[::1]:8443', true],
  ['', 'https://shop.test', false],
])('NO_PROXY=%s and %s: direct is %s', (exempt, url, direct) => {
  vi.stubEnv('HTTPS_PROXY', 'http://127.0.0.1:3128');
  vi.stubEnv('NO_PROXY', exempt);
  expect(proxyFor(new URL(url)) === undefined).toBe(direct);
});
