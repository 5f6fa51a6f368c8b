import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, it } from 'vitest';
import { billingCard, EDITS, STEERING, skill } from '../report/reports.js';
import { CLI, runCli, TODAY } from '../support/cli.js';
import { createRepo, removeTempDirs, tempDir, writeFiles } from '../support/git-repo.js';

afterAll(removeTempDirs);

const FORMATS = ['text', 'json', 'markdown', 'sarif', 'junit', 'gitlab'];
const CONFIG = '.github/agent-card-guard.json';

function folder(edit, files = {}) {
  const dir = tempDir();
  writeFiles(dir, { 'old.json': billingCard(), 'new.json': billingCard(edit), ...files });
  return dir;
}

const diff = (cwd, args = [], { cards = ['old.json', 'new.json'], ...options } = {}) =>
  runCli(['diff', ...cards, '--today', TODAY, ...args], { cwd, ...options });

describe('the verdict', () => {
  it.each(FORMATS)('is the exit status as %s', async (format) => {
    const [failed, passed] = await Promise.all([
      diff(folder(EDITS.noStreaming), ['--format', format]),
      diff(folder(EDITS.addedSkill), [`--format=${format}`]),
    ]);
    expect(failed).toEqual({ status: 1, stdout: expect.stringContaining('2.0.0'), stderr: '' });
    expect(passed.status).toBe(0);
  });

  it('is a failure, with its place, for a card that is not JSON', async () => {
    const { status, stdout } = await diff(folder({}, { 'new.json': '{\n  "name": oops\n}' }));
    expect(status).toBe(1);
    expect(stdout).toContain('new.json:2:11');
  });

  it('follows --today', async () => {
    const [refund, old] = billingCard().skills;
    const base = billingCard({ skills: [refund, { ...old, deprecated: true, sunset: '2027-03-01' }] });
    const cwd = folder({ ...EDITS.removedSkill, version: '2.0.0' }, { 'old.json': base });
    expect((await diff(cwd)).status).toBe(1);
    expect((await diff(cwd, ['--today', '2027-03-01'])).status).toBe(0);
  });
});

describe('a card', () => {
  const json = ['--format', 'json'];

  it('comes from standard input, with a BOM and CRLF', async () => {
    const input = `\ufeff${JSON.stringify(billingCard(EDITS.noStreaming), null, 2).replaceAll('\n', '\r\n')}`;
    const piped = await diff(folder({}), json, { cards: ['old.json', '-'], input });
    const saved = await diff(folder(EDITS.noStreaming), json);
    expect(piped.json.cards[0]).toMatchObject({ path: '<stdin>', problems: saved.json.cards[0].problems });
  });

  it("comes from a ref, with that revision's schema files", async () => {
    const card = billingCard({ skills: [skill('refund', { inputSchema: { $ref: 'refund.json' } })] });
    const repo = createRepo({ 'a/agent.json': card, 'a/refund.json': { type: 'integer' } });
    repo.write({ 'a/refund.json': { type: 'integer', maximum: 500 } });
    const result = await diff(repo.dir, json, { cards: ['HEAD:a/agent.json', 'a/agent.json'] });
    expect(result.json.cards[0].changes).toMatchObject([{ bump: 'major', example: 501 }]);
  });

  it('comes from a URL, whose query is not shown', async () => {
    const server = createServer((_, response) => response.end(JSON.stringify(billingCard(EDITS.noStreaming))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${server.address().port}/agent.json`;
    const result = await diff(folder({}), json, { cards: ['old.json', `${url}?key=hunter2`] });
    server.close();
    expect(result.json).toMatchObject({ requiredBump: 'major', cards: [{ path: url }] });
    expect(result.stdout).not.toContain('hunter2');
  });

  it.each([
    ['missing.json', /`missing\.json`.*no such file/],
    ['.', /it is a folder/],
    ['nowhere:agent.json', /nowhere/],
    ['-', /8 MiB/],
  ])('that cannot be read from %s gives status 2', async (source, message) => {
    const { dir } = createRepo({ 'new.json': billingCard() });
    const input = ' '.repeat(source === '-' ? 9 << 20 : 0);
    const result = await diff(dir, [], { cards: [source, 'new.json'], input });
    expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toMatch(/^\s+at /m);
  });
});

describe('config', () => {
  const waivers = [{ rule: 'skill-removed', subject: 'export-ledger', reason: 'never deployed' }];

  it("is the repository's, with overrides matched from the top folder", async () => {
    const overrides = [{ cards: ['labs/**'], deprecation: { required: false } }];
    const head = billingCard({ ...EDITS.removedSkill, version: '2.0.0' });
    const { dir } = createRepo({ [CONFIG]: { overrides }, 'labs/old.json': billingCard(), 'labs/new.json': head });
    const { json } = await diff(join(dir, 'labs'), ['--format', 'json']);
    expect(json).toMatchObject({ passed: true, cards: [{ path: 'new.json' }] });
  });

  it('gives waivers only when it is named, as they may be spent', async () => {
    const cwd = folder(EDITS.removedSkill, { [CONFIG]: { waivers } });
    expect(await diff(cwd)).toMatchObject({ status: 1, stdout: expect.stringContaining('not its waivers') });
    expect(await diff(cwd, ['--config', CONFIG])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('never deployed'),
    });
  });

  it('lets --title declare the bump', async () => {
    const cwd = folder(EDITS.noStreaming, { [CONFIG]: { versioning: 'release' } });
    expect((await diff(cwd, ['--title', 'fix: stop streaming'])).status).toBe(1);
    expect((await diff(cwd, ['--title', 'feat!: stop streaming'])).status).toBe(0);
  });

  it('that is missing or wrong gives status 2', async () => {
    const cwd = folder({}, { 'typo.json': { versoning: 'release' } });
    expect(await diff(cwd, ['--config', 'typo.json'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('versioning'),
    });
    expect(await diff(cwd, ['--config', 'gone.json'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('gone.json'),
    });
  });
});

describe('output', () => {
  const hostile = '\n::error::a ##[error]b \x1b[2J \x9b';
  const crowded = () => {
    const skills = Array.from({ length: 1500 }, (_, i) => skill(`skill-${i}`));
    return folder({}, { 'old.json': billingCard({ skills }) });
  };

  it.each(FORMATS)('as %s steers no terminal and no runner', async (format) => {
    const cwd = folder({ name: hostile, version: hostile, skills: [skill(hostile)] });
    const { status, stdout } = await diff(cwd, ['--format', format]);
    expect(status).toBe(1);
    expect(stdout).not.toMatch(STEERING);
  });

  it('of an error steers nothing either', async () => {
    const { status, stderr } = await diff(folder({}), [], { cards: [hostile, 'new.json'] });
    expect(status).toBe(2);
    expect(stderr).not.toMatch(STEERING);
  });

  it('has colour on a terminal, unless NO_COLOR is set', async () => {
    const cwd = folder(EDITS.noStreaming, {
      'terminal.cjs': `process.stdout.isTTY = true; require('fs').Stats.prototype.isCharacterDevice = () => true;`,
    });
    const terminal = { NODE_OPTIONS: '--require ./terminal.cjs', TERM: 'xterm', NO_COLOR: '' };
    expect((await diff(cwd, [], { env: terminal })).stdout).toContain('\x1b[31m');
    expect((await diff(cwd, [], { env: { ...terminal, NO_COLOR: '1' } })).stdout).not.toContain('\x1b');
    expect((await diff(cwd, [], { env: { CI: 'true', NO_COLOR: '' } })).stdout).not.toContain('\x1b');
  });

  it('is whole in a pipe, however long', async () => {
    const { stdout, json } = await diff(crowded(), ['--format', 'json']);
    expect(stdout.length).toBeGreaterThan(1 << 20);
    expect(json.cards[0].changes.filter(({ rule }) => rule === 'skill-removed')).toHaveLength(1500);
  });

  it('is whole in a pipe that does not block', async () => {
    const cwd = crowded();
    // Opening the stream makes the pipe non-blocking, as a parent that shares it can.
    writeFiles(cwd, { 'open.cjs': 'process.stdout;' });
    const { json } = await diff(cwd, ['--format', 'json'], { env: { NODE_OPTIONS: '--require ./open.cjs' } });
    expect(json.cards[0].changes.filter(({ rule }) => rule === 'skill-removed')).toHaveLength(1500);
  });

  it('stops quietly when the reader leaves, and keeps the verdict', async () => {
    const child = spawn(process.execPath, [CLI, 'diff', 'old.json', 'new.json', '--format', 'json'], {
      cwd: crowded(),
    });
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [1, null]]);
  });
});
