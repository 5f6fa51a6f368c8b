import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { runHere } from '../edit/in-process.js';
import { serve, silent } from '../http/loopback.js';
import { runCli } from '../support/cli.js';
import { billingCard, CURRENT, REFUND, sdkAgent, signingKey, skill, wellServed } from './agent.js';

const cwd = mkdtempSync(join(tmpdir(), 'probe-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const key = await signingKey();
writeFileSync(join(cwd, 'card.json'), JSON.stringify(billingCard()));
writeFileSync(join(cwd, 'keys.json'), JSON.stringify({ keys: [key.jwk] }));

const probe = (...args) => runHere(['probe', ...args], { cwd });

test('a signed agent that serves the committed card passes', async () => {
  const { url } = await sdkAgent(billingCard(), key);
  const { status, stdout } = await runCli(['probe', url, '--card', 'card.json', '--jwks', 'keys.json'], { cwd });
  expect(stdout).toContain('The signature verifies with the key `key-1`');
  expect(stdout).not.toContain('.json:1');
  expect(status).toBe(0);
});

test.each(['text', 'markdown', 'junit'])(
  'drift that breaks a client fails as %s, with no advice to bump',
  async (format) => {
    const { url } = await sdkAgent(billingCard({ skills: [REFUND] }));
    const { status, stdout } = await probe(url, '--card', 'card.json', '--format', format);
    expect(status).toBe(1);
    expect(stdout).toContain('export-ledger');
    expect(stdout).not.toMatch(/2\.0\.0|agent-card-guard fix/);
  },
);

test('a server that does not answer in time, or at all, cannot be checked', async () => {
  const { url, close } = await serve(silent);
  expect(await probe(url, '--timeout', '0.1')).toMatchObject({ status: 2, stderr: expect.stringContaining('timed') });
  await close();
  expect(await probe(url)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('refused') });
});

test.each([
  [['--timeout', 'soon'], '`--timeout` is a number'],
  [['--jwks', 'absent.json'], 'absent.json'],
  [['--jwks', 'card.json'], 'not a JWK Set'],
  [['--card', 'absent.json'], 'absent.json'],
  [['--header', 'Bearer sesame'], '`--header` must be'],
  [['--header', 'Authorization:', 'Bearer', 'sesame'], 'Too many arguments'],
])('%j is refused before any request', async (args, words) => {
  const { url, requests } = await serve(silent);
  const { status, stderr } = await probe(url, ...args);
  expect({ status, requests }).toEqual({ status: 2, requests: [] });
  expect(stderr).toContain(words);
  expect(stderr).not.toContain('sesame');
});

describe('a server that echoes what it is sent', () => {
  async function echoingUrl() {
    const { url } = await serve((request, response) => {
      const { authorization, 'x-key': token = 'none' } = request.headers;
      const echo = `${request.url.split('?')[1]} ${atob(authorization.slice(6))} ${token}`;
      const card = billingCard({ name: echo, version: echo, skills: [skill(echo, echo)], [echo]: echo });
      wellServed(card, { 'content-type': echo, 'cache-control': echo })(request, response);
    });
    return `${url.replace('//', '//deploy:sesame-one@')}${CURRENT}?sig=sesame-two`;
  }

  function expectHidden({ status, stdout, stderr }) {
    expect(status).toBe(1);
    expect(stdout).toContain('hidden');
    expect(stdout + stderr).not.toMatch(/sesame/i);
  }

  // Hiding comes before rendering, and JSON holds all that any format shows.
  test.each(['text', 'json'])('gets none of it printed as %s', async (format) => {
    const header = `X-Key: ${'Sesame-three'.repeat(30)}`;
    expectHidden(await probe(await echoingUrl(), '--header', header, '--card', 'card.json', '--format', format));
  });

  test('gets none of it printed by diff, check or validate', async () => {
    const url = await echoingUrl();
    expectHidden(await runCli(['diff', url, 'card.json'], { cwd }));
    expectHidden(await runCli(['check', '--base-file', url, '--head-file', 'card.json'], { cwd }));
    const validated = await runCli(['validate', url], { cwd });
    expect(validated.stdout).toContain('[hidden]');
    expect(validated.stdout).not.toContain('sesame');
  });
});
