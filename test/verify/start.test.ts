import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { freePort } from '../../src/io/ports.js';
import { withValues } from '../../src/io/service.js';
import { messageForLog } from '../../src/util/errors.js';
import { answer, serve } from '../http/loopback.js';
import { endpoint } from '../probe/agent.js';
import { CLI, runCli } from '../support/cli.js';
import { removeTempDirs } from '../support/git-repo.js';
import { WINDOWS } from '../support/platform.js';
import { AUTHORIZED, BEARER, outcomesOf, TOKEN } from './agents.js';
import { agentProject, START, servedCard } from './project.js';

afterAll(removeTempDirs);

const PATIENT = { timeout: 20_000 };

describe.concurrent('a started agent', () => {
  test('is called at its own origin, and a missing login only warns', async () => {
    const project = agentProject(
      servedCard({ ...BEARER, supportedInterfaces: [endpoint('https://billing.invalid/a2a')] }),
    );
    const report = await project.run();
    expect(outcomesOf(report, 'interface-not-answering')).toEqual(['confirmed']);
    expect(report.cards[0].problems).toContainEqual(
      expect.objectContaining({ rule: 'authentication-not-enforced', severity: 'warning' }),
    );
    expect([report.passed, project.survivors()]).toEqual([true, []]);
  });

  // Windows has no signals and no process groups.
  test.skipIf(WINDOWS)('ends with all that it started, though it ignores SIGTERM and its shell has gone', async () => {
    const project = agentProject();
    expect((await project.run({ command: `${START} stubborn &` })).passed).toBe(true);
    expect(project.read('pids').match(/\d+/g)).toHaveLength(2);
    await vi.waitFor(() => expect(project.survivors()).toEqual([]), PATIENT);
  });

  test.each([
    ['broken', {}, 'exited with status 3 before it served a card'],
    ['fragile', {}, 'exited with status 4 while it was being tested'],
    ['cardless', { startTimeoutSeconds: 3 }, /no card within 3 seconds.*404 Not Found/],
  ])('that is %s gives no verdict, but the end of its output without the token', async (mode, options, cause) => {
    const project = agentProject();
    const message = await project
      .run({ command: `${START} ${mode}`, headers: AUTHORIZED, ...options })
      .catch(messageForLog);
    expect(message).toMatch(cause);
    expect(message).toContain('Listening for [hidden]');
    expect([message.includes(TOKEN), project.survivors()]).toEqual([false, []]);
  });

  test.skipIf(WINDOWS).each(['SIGINT', 'SIGTERM'])('ends on %s, and so do we', async (signal) => {
    const project = agentProject();
    const args = [CLI, 'verify', '--start', `${START} hanging`, '--timeout', '50'];
    const child = spawn(process.execPath, args, { cwd: project.cwd });
    await vi.waitFor(() => project.read('asked'), PATIENT);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    expect(project.survivors()).toEqual([]);
  });

  test('may have a fixed port', async () => {
    const url = `http://127.0.0.1:${await freePort()}`;
    const { cards } = await agentProject().run({ url });
    expect(cards).toMatchObject([{ passed: true, path: expect.stringContaining(url) }]);
  });
});

test('what listens on the fixed port already is not tested in its place', async () => {
  const stranger = await serve(answer(200));
  await expect(agentProject().run({ url: stranger.url })).rejects.toThrow('already');
  expect(stranger.requests).toEqual([]);
});

test('a started agent is reached with no proxy', async () => {
  const proxy = await serve(answer(502));
  const { status } = await runCli(['verify', '--start', START], {
    cwd: agentProject().cwd,
    env: { HTTP_PROXY: proxy.url },
  });
  expect([status, proxy.requests]).toEqual([0, []]);
});

test('for cmd.exe, only the port is filled in', () => {
  expect(withValues('serve $PORT ${PORT}0 $PORTAL $HOME', { PORT: '8' })).toBe('serve 8 80 $PORTAL $HOME');
});

test('agents that start together get ports of their own, which the system gives to nobody else', async () => {
  const ports = await Promise.all(Array.from({ length: 200 }, freePort));
  expect(new Set(ports).size).toBe(200);
  expect(Math.max(...ports)).toBeLessThan(32_768);
});
