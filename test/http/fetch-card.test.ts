import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { fetchCard } from '../../src/sources/url.js';
import { GuardError } from '../../src/util/errors.js';
import { MAX_FILE_BYTES } from '../../src/util/size-limit.js';
import { answer, dripping, endless, redirect, serve, silent } from './loopback.js';

const CARD = '{"version":"1.0.0","name": "Zoë"}';

async function refusal(url, options) {
  const error = await fetchCard(url, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(GuardError);
  return error;
}

describe('reading', () => {
  test.each([
    ['identity', Buffer.from],
    ['gzip', gzipSync],
    ['GZIP', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
  ])('a body in the encoding %s', async (encoding, encode) => {
    const { url } = await serve(answer(200, encode(`\ufeff${CARD}`), { 'content-encoding': encoding }));
    expect(await fetchCard(url)).toBe(CARD);
  });

  test('a card of exactly the largest size', async () => {
    const { url } = await serve(answer(200, CARD.padEnd(MAX_FILE_BYTES - 1)));
    expect(await fetchCard(url)).toContain(CARD);
  });

  test('keeps headers and credentials through a redirect on the same origin', async () => {
    const { url, requests } = await serve((request, response) =>
      (request.url === '/new' ? answer(200, CARD) : redirect('new'))(request, response),
    );
    const headers = { 'X-Key': 'k', 'A2A-Version': '0.3' };
    expect(await fetchCard(`${url.replace('//', '//me:p%40ss@')}/old?q=1`, { headers })).toBe(CARD);
    expect(requests.map((request) => `${request.method} ${request.url}`)).toEqual(['GET /old?q=1', 'GET /new']);
    expect(requests[1].headers).toMatchObject({
      'x-key': 'k',
      'a2a-version': '0.3',
      authorization: `Basic ${btoa('me:p@ss')}`,
    });
  });

  test.each([
    ['<!doctype html>', 'HTML'],
    ['{"error": "sign in"}', 'other JSON'],
    ['', 'an empty body'],
  ])('the body %j is no card', async (body, what) => {
    expect((await refusal((await serve(answer(200, body))).url)).message).toContain(`with ${what}, not an agent card`);
  });

  test.each([404, 401, 500, 302])('status %i is an error', async (status) => {
    const error = await refusal((await serve(answer(status, CARD))).url);
    expect(error.message).toContain(`answered ${status}`);
  });
});

describe('bounds', () => {
  test.each([
    ['says nothing', silent],
    ['sends a byte now and then', dripping],
  ])('a server that %s times out', async (_, handler) => {
    const error = await refusal((await serve(handler)).url, { timeoutSeconds: 0.1 });
    expect(error.message).toContain('timed out after 0.1 seconds');
  });

  const bomb = gzipSync(Buffer.alloc(MAX_FILE_BYTES + 1));
  test.each([
    ['never stops sending', endless, 'larger than 8 MiB'],
    ['sends a little that unpacks to a lot', answer(200, bomb, { 'content-encoding': 'gzip' }), 'larger than 8 MiB'],
    ['misstates its encoding', answer(200, CARD, { 'content-encoding': 'gzip' }), 'not valid gzip'],
    ['redirects in a loop', redirect('/again'), 'redirects more than 5 times'],
    ['redirects to no URL', redirect('http://'), 'no URL'],
    ['hangs up', (request) => request.socket.destroy(), 'closed the connection'],
    ['stops short', (request) => request.socket.end('HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\n{}'), 'closed the'],
    ['does not speak HTTP', (request) => request.socket.end('hello\r\n'), 'Parse Error'],
  ])('a server that %s is refused', async (_, handler, cause) => {
    expect((await refusal((await serve(handler)).url)).message).toContain(cause);
  });

  test('names why a server cannot be reached', async () => {
    const { url, close } = await serve(silent);
    expect((await refusal(url.replace('http', 'https'))).message).toContain('TLS handshake failed');
    await close();
    expect((await refusal(url)).message).toContain('connection was refused');
  });
});

describe('secrets', () => {
  test('another origin is named and never contacted', async () => {
    const other = await serve(answer(200, CARD));
    const { url } = await serve((request, response) =>
      redirect(`${other.url}/${request.headers['x-key']}${request.url}`)(request, response),
    );
    const { message } = await refusal(`${url.replace('//', '//me:hunter22@')}/card?sig=query-value`, {
      headers: { 'X-Key': 'header-value' },
    });
    expect(message).toContain(`another origin, \`${other.url}/[hidden]/card\``);
    expect(message).not.toMatch(/hunter22|query-value|header-value/);
    expect(other.requests).toEqual([]);
  });

  test('a redirect to a path that looks like a host stays on the origin', async () => {
    const other = await serve(answer(200, CARD));
    const path = other.url.replace('http:', '');
    const { url, requests } = await serve(redirect(`/.${path}`));
    await refusal(url);
    expect(requests[1].url).toBe(path);
    expect(other.requests).toEqual([]);
  });

  test.each(['http://me:hunter22@', 'me:hunter22@127.0.0.1', 'file:///hunter22'])('%s is not echoed', async (url) => {
    expect((await refusal(url)).message).toMatch(/^The URL must be a valid one that starts with \S+ or \S+$/);
  });
});
