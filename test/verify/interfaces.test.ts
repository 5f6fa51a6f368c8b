// The command and the built action.
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { runHere } from '../edit/in-process.js';
import { removeTempDirs, tempDir } from '../support/git-repo.js';
import { PROJECT, runStep } from '../support/github-runner.js';
import { AUTHORIZED, TOKEN } from './agents.js';
import { currentCard, handWritten, NO_TASK, plain, rpcError } from './hand-written.js';
import { agentProject, START } from './project.js';

afterAll(removeTempDirs);

const HEADER = `Authorization: ${AUTHORIZED.authorization}`;

/** It answers, says that push is off while it echoes the token, and fails on a subscription. */
const mixedAgent = () =>
  handWritten(currentCard('JSONRPC', { capabilities: { streaming: true, pushNotifications: true } }), {
    Push: (response, _body, { headers }) => rpcError(-32003, `Off for ${headers.authorization}\n::error::x`)(response),
    Subscribe: plain(500),
    '': NO_TASK,
  });

test('every format shows what is confirmed, contradicted and unknown', async () => {
  const [{ url }, cwd] = [await mixedAgent(), tempDir()];
  for (const format of ['text', 'json', 'markdown', 'sarif', 'junit', 'gitlab']) {
    const { status, stdout, stderr } = await runHere(['verify', url, '--header', HEADER, '--format', format], { cwd });
    expect([status, stderr, stdout.includes(TOKEN)], format).toEqual([1, '', false]);
    for (const words of [/confirmed/i, /could.not.tell/i, /capability-not-served/, /untested/i])
      expect(stdout, format).toMatch(words);
  }
});

test.each([
  [[], 'URL or `--start` is missing'],
  [['--start', START, '--update'], '`--update` needs `--card`'],
  [['--start', START, '--requests', 'none.json'], 'Cannot read `none.json`'],
  [['--start', START, '--allow-origin', 'ftp://x'], 'An allowed origin must be'],
])('verify %j exits with 2', async (args, cause) => {
  const { status, stderr } = await runHere(['verify', ...args], { cwd: agentProject().cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

describe('the action', () => {
  const step = (inputs, more = {}) =>
    runStep({
      action: 'verify',
      inputs,
      git: {},
      github: { requests: [] },
      event: { name: 'push', payload: {} },
      ...more,
    });
  const unmasked = ({ log, summary }) => log.replace(/^::add-mask::.*/gm, '') + summary;

  test('passes the SDK example, with its requests and its card in source', async () => {
    const inputs = { start: 'node server.mjs', card: 'card.mjs', requests: 'requests.json', headers: HEADER };
    const result = await step(
      { ...inputs, 'working-directory': join('examples', 'sdk-agent') },
      { workspace: PROJECT, env: { TOKEN } },
    );
    expect([result.status, result.outputs.passed], result.log).toEqual([0, 'true']);
    expect(result.report.checks.map(({ outcome }) => outcome)).toEqual(Array(5).fill('confirmed'));
    expect(result.report.cards[0].problems).toEqual([]);
    expect(result.summary).toContain('5 confirmed');
  });

  test('masks the headers first, and annotates what is contradicted', async () => {
    const result = await step({ url: (await mixedAgent()).url, headers: `\n${HEADER}\nX-Tenant: acme-books\n` });
    expect(result.commands[0]).toEqual({ name: 'add-mask', message: TOKEN });
    expect(result.commands).toContainEqual({ name: 'add-mask', message: 'acme-books' });
    expect([result.status, result.errors]).toEqual([
      1,
      [{ name: 'error', title: 'capability-not-served', message: expect.any(String) }],
    ]);
    expect(result.commands).toContainEqual({
      name: 'warning',
      title: 'Not verified',
      message: expect.stringContaining('500'),
    });
    expect(unmasked(result)).not.toContain(TOKEN);
  });

  test('annotates the committed card at the line of what is contradicted', async () => {
    const [{ url }, { cwd, write }] = [await mixedAgent(), agentProject()];
    const { capabilities: _, ...rest } = currentCard()(url);
    write({ 'app/card.json': `{\n"capabilities": {\n"pushNotifications": true},\n${JSON.stringify(rest).slice(1)}` });
    const { errors } = await step({ url, card: 'card.json', 'working-directory': 'app' }, { workspace: cwd });
    expect(errors).toMatchObject([{ title: 'capability-not-served', file: 'app/card.json', line: '3' }]);
  });

  test("shows a dead agent's output in the log alone, and gave it no input", async () => {
    const result = await step({ start: `${START} broken`, headers: HEADER }, { workspace: agentProject().cwd });
    expect([result.status, result.outputs.passed]).toEqual([1, 'false']);
    expect(result.errors).toMatchObject([{ message: expect.stringContaining('inputs: undefined') }]);
    expect(result.summary).toMatch(/could not be verified.*status 3(?!.*Listening)/s);
  });
});
