import { afterAll, expect, it } from 'vitest';
import { billingCard } from '../report/reports.js';
import { runCli } from '../support/cli.js';
import { createRepo, removeTempDirs, tempDir } from '../support/git-repo.js';

afterAll(removeTempDirs);

const { dir } = createRepo({
  'good/agent.json': billingCard(),
  'bad/agent.json': billingCard({ name: 'ledger-agent', version: undefined }),
  'tools/agent.json': { model: 'large', prompt: 'Be brief' },
});

const validate = (args, options = {}) => runCli(['validate', ...args], { cwd: dir, ...options });
const verdicts = ({ json }) => Object.fromEntries(json.cards.map(({ path, passed }) => [path, passed]));

it('checks all discovered cards, and lists what it skips', async () => {
  const result = await validate(['--format', 'json']);
  expect(result.status).toBe(1);
  expect(verdicts(result)).toEqual({ 'bad/agent.json': false, 'good/agent.json': true });
  expect(result.json.skipped).toMatchObject([{ path: 'tools/agent.json' }]);
});

it('calls a good card valid, not new', async () => {
  expect(await validate(['good/agent.json'])).toEqual({
    status: 0,
    stdout: '✔ `billing-agent` 1.4.2 is valid  good/agent.json\n',
    stderr: '',
  });
});

it('takes whatever is named as a card: a file, a ref or standard input', async () => {
  const result = await validate(['tools/agent.json', 'HEAD:good/agent.json', '-', '--format', 'json'], { input: '{' });
  expect(verdicts(result)).toEqual({ 'tools/agent.json': false, 'HEAD:good/agent.json': true, '<stdin>': false });
});

it('cannot check a missing file', async () => {
  expect(await validate(['gone.json'])).toMatchObject({ status: 2, stderr: expect.stringContaining('gone.json') });
});

it('fails when it finds no card, unless that is allowed', async () => {
  const cwd = tempDir();
  expect(await runCli(['validate'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('allow-no-cards'),
  });
  expect((await runCli(['validate', '--allow-no-cards'], { cwd })).status).toBe(0);
});
