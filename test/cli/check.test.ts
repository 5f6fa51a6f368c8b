import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { billingCard, EDITS } from '../report/reports.js';
import { runCli, TODAY } from '../support/cli.js';
import { createRepo, removeTempDirs, tempDir } from '../support/git-repo.js';

afterAll(removeTempDirs);

const CARD = '.well-known/agent-card.json';
const CONFIG = '.github/agent-card-guard.json';

function branch(base, head) {
  const repo = createRepo({ 'README.md': 'Billing', ...base });
  repo.branch('feature');
  repo.write(head);
  return repo;
}

const check = (cwd, ...args) => runCli(['check', '--today', TODAY, ...args], { cwd });
const failure = { status: 1, stdout: expect.stringContaining('needs version 2.0.0') };

it('fails an uncommitted break from any folder, and passes once it is announced', async () => {
  const repo = branch({ [CARD]: billingCard() }, { [CARD]: billingCard(EDITS.noStreaming) });
  expect(await check(join(repo.dir, '.well-known'))).toEqual({ ...failure, stderr: '' });
  repo.commit({ [CARD]: billingCard({ ...EDITS.noStreaming, version: '2.0.0' }) });
  const { status, json } = await check(repo.dir, '--format', 'json');
  expect(status).toBe(0);
  expect(json).toMatchObject({ requiredBump: 'major', cards: [{ path: CARD, status: 'changed' }] });
});

it('compares with --base', async () => {
  const repo = branch({ [CARD]: billingCard() }, { [CARD]: billingCard(EDITS.noStreaming) });
  repo.commit();
  expect(await check(repo.dir)).toMatchObject(failure);
  expect(await check(repo.dir, '--base', 'HEAD')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No agent card changed'),
  });
  expect(await check(repo.dir, '--base', 'mian')).toMatchObject({ status: 2, stderr: expect.stringContaining('mian') });
});

it('cannot check outside a repository', async () => {
  expect(await check(tempDir())).toMatchObject({ status: 2, stderr: expect.stringContaining('repository') });
});

it('takes --cards again and again', async () => {
  const both = (card) => ({ 'a/card.json': card, 'b/card.json': card });
  const { dir } = branch(both(billingCard()), both(billingCard(EDITS.noStreaming)));
  const { json } = await check(dir, '--cards', 'a/*.json', '--cards', 'b/*.json', '--format', 'json');
  expect(json.cards.map(({ path }) => path)).toEqual(['a/card.json', 'b/card.json']);
});

it('reads the bump from --title, and policy from --config', async () => {
  const head = { [CARD]: billingCard(EDITS.noStreaming), [CONFIG]: { versioning: 'release' } };
  const { dir } = branch({ [CARD]: billingCard() }, head);
  expect((await check(dir, '--title', 'feat!: stop streaming')).status).toBe(1);
  expect((await check(dir, '--title', 'feat!: stop streaming', '--config', CONFIG)).status).toBe(0);
});

it('shows progress on a terminal, and clears it', async () => {
  const { dir } = branch({ [CARD]: billingCard() }, { 'terminal.cjs': 'process.stderr.isTTY = true;' });
  const env = { NODE_OPTIONS: '--require ./terminal.cjs', TERM: 'xterm' };
  const steps = (await runCli(['check'], { cwd: dir, env })).stderr.split('\r\x1b[K');
  expect(steps[1]).toMatch(/…$/);
  expect(steps.at(-1)).toBe('');
});

describe('a card that lives in code', () => {
  const printing = (card) => ({ 'card.cjs': `console.log(${JSON.stringify(JSON.stringify(card))});` });
  const command = ['--card-command', 'node card.cjs'];

  it('is built on both sides by --card-command', async () => {
    const { dir } = branch(printing(billingCard()), printing(billingCard(EDITS.noStreaming)));
    expect(await check(dir, ...command)).toMatchObject(failure);
  });

  it('is read from --base-file and --head-file', async () => {
    const { dir } = branch({}, { 'was.json': billingCard(), 'is.json': billingCard(EDITS.noStreaming) });
    expect(await check(dir, '--base-file', 'was.json', '--head-file', 'is.json')).toMatchObject(failure);
  });

  it.each(['error', 'new'])('shows what a failed command printed, under --base-missing %s', async (mode) => {
    const { dir } = branch({ 'card.cjs': 'console.error("no luck"); process.exit(3)' }, printing(billingCard()));
    expect((await check(dir, ...command, '--base-missing', mode)).stderr).toMatch(/status 3.*`no luck`/);
  });

  it('is new only with --base-missing new', async () => {
    const { dir } = branch({}, printing(billingCard()));
    expect((await check(dir, ...command)).status).toBe(2);
    expect(await check(dir, ...command, '--base-missing', 'new')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('new card'),
    });
  });
});

it('says that only uncommitted edits count on the default branch itself', async () => {
  const repo = createRepo({ [CARD]: billingCard() });
  repo.commit({ [CARD]: billingCard(EDITS.noStreaming) });
  expect((await check(repo.dir)).stdout).toMatch(/only uncommitted edits.*`--base`/);
  repo.branch('feature');
  repo.commit({ 'README.md': 'Billing' });
  expect((await check(repo.dir)).stdout).not.toContain('uncommitted');
});

it('masks a token that an error would quote', async () => {
  const token = `ghp_${'aB3dE6gH9jK2'.repeat(3)}`;
  const { status, stderr } = await check(branch({}, { [CONFIG]: { versioning: token } }).dir);
  expect([status, stderr.includes(token), stderr]).toEqual([2, false, expect.stringContaining('REDACTED')]);
});

it('points to fix only when it has an edit to make, and with the options that it needs', async () => {
  const edit = { [CARD]: billingCard(EDITS.noStreaming) };
  const released = branch({ [CARD]: billingCard(), [CONFIG]: { versioning: 'release' } }, edit);
  expect(await check(released.dir)).toMatchObject({ status: 1, stdout: expect.not.stringContaining('guard fix') });
  const { stdout } = await check(branch({ [CARD]: billingCard() }, edit).dir, '--base', 'HEAD');
  expect(stdout).toContain('`agent-card-guard fix`, with the same options,');
});
