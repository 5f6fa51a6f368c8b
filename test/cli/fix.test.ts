import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { draftFix } from '../../src/features/fix/fix.js';
import { card, retired, saved, skill } from '../edit/cards.js';
import { runHere } from '../edit/in-process.js';
import { CLI, runCli, TODAY } from '../support/cli.js';
import { createRepo, GIT_ENV, link, removeTempDirs, tempDir } from '../support/git-repo.js';
import { WINDOWS } from '../support/platform.js';

afterAll(removeTempDirs);

const CARD = '.well-known/agent-card.json';
const TWIN = '.well-known/agent.json';
const CONFIG = '.github/agent-card-guard.json';
const TOKEN = `${'ghp_'}${'a1B2'.repeat(9)}`;

const BROKEN = { capabilities: {} };
const DROPPED = { skills: [skill('refund'), skill('invoice')] };
const RESTORED = { version: '1.5.0', skills: [skill('refund'), retired(skill('export')), skill('invoice')] };

function change(base, head, start = runHere) {
  const repo = createRepo(base);
  repo.branch('feature');
  repo.write(head);
  const run = (command, ...args) => start([command, '--today', TODAY, ...args], { cwd: repo.dir });
  const file = (path) => join(repo.dir, path);
  return {
    ...repo,
    run,
    file,
    fix: (...args) => run('fix', ...args),
    read: (path = CARD) => readFileSync(file(path), 'utf8'),
  };
}

const changed = (more, others = {}) => change({ [CARD]: card(), ...others }, { [CARD]: card(more) });

describe('the version', () => {
  test.each([
    ['a break', BROKEN, '2.0.0'],
    ['a bump that is too small', { ...BROKEN, version: '1.5.0' }, '2.0.0'],
    ['a patch, which only warns', { description: 'Handles all payments' }, '1.4.3'],
    ['a lowered version', { description: 'Handles all payments', version: '1.0.0' }, '1.4.3'],
    ['a bump that is larger than needed', { ...BROKEN, version: '3.0.0' }, '3.0.0'],
  ])('is right after %s', async (_, more, version) => {
    const { fix, read } = changed(more);
    expect((await fix()).status).toBe(0);
    expect(read()).toBe(saved(card({ ...more, version })));
  });

  test('comes back when it was dropped', async () => {
    const { fix, read } = changed({ ...BROKEN, version: undefined });
    expect((await fix()).status).toBe(0);
    expect(JSON.parse(read()).version).toBe('2.0.0');
  });

  test('is bumped again when the base branch has since taken it', async () => {
    const { fix, read, commit, switchTo } = changed({ ...BROKEN, version: '2.0.0' });
    commit();
    switchTo('main');
    commit({ [CARD]: card({ version: '2.0.0', defaultOutputModes: ['image/png'] }) });
    switchTo('feature');
    expect((await fix()).status).toBe(0);
    expect(JSON.parse(read()).version).toBe('3.0.0');
  });

  test('is not bumped for damage that no bump mends', async () => {
    const damaged = { url: 'http://localhost:8080/a2a' };
    const { fix, read } = changed(damaged);
    expect((await fix()).status).toBe(1);
    expect(read()).toBe(saved(card(damaged)));
  });

  test('is left to the release bot under release versioning', async () => {
    const { fix, read } = changed(DROPPED, { [CONFIG]: { versioning: 'release' } });
    expect(await fix()).toMatchObject({ status: 1, stdout: expect.stringContaining('title with `feat:`') });
    expect(read()).toBe(saved(card({ ...RESTORED, version: '1.4.2' })));
    expect((await fix('--title', 'feat: retire export')).status).toBe(0);
  });
});

test('writes what "To pass" says, passes, and then has nothing to do', async () => {
  const { run, fix, read } = change({ [CARD]: card() }, { [CARD]: card(DROPPED) }, runCli);
  expect((await run('check')).stdout).toMatch(/"version": "1.5.0".*"sunset": "2027-04-15".*agent-card-guard fix/s);
  const { status, stdout } = await fix();
  expect(status).toBe(0);
  expect(stdout).toContain('skill `export` put back as deprecated, with its sunset on 2027-04-15');
  expect(read()).toBe(saved(card(RESTORED)));
  expect((await run('check')).status).toBe(0);
  expect((await fix()).stdout).toContain('Nothing to fix');
  expect(read()).toBe(saved(card(RESTORED)));
});

test('a skill with its own schema file comes back with a minor bump', async () => {
  const exporting = skill('export', { inputSchema: { $ref: 'export.schema.json' } });
  const base = { [CARD]: card({ skills: [exporting] }), '.well-known/export.schema.json': { type: 'object' } };
  const { fix, read } = change(base, { [CARD]: card({ skills: [] }) });
  expect((await fix()).status).toBe(0);
  expect(read()).toBe(saved(card({ version: '1.5.0', skills: [retired(exporting)] })));
});

test('an edit that uncovers another is followed by it', async () => {
  const promised = { skills: [retired(skill('export'), '2027-09-01')] };
  const head = card({ skills: [{ id: 'export', deprecated: false, sunset: '2027-06-01', ...skill('export') }] });
  const { fix, read } = change({ [CARD]: card(promised) }, { [CARD]: head });
  expect((await fix()).status).toBe(0);
  expect(JSON.parse(read()).skills).toEqual(promised.skills);
});

test('mends what it can, names the rest and fails', async () => {
  const { fix, read } = change(
    { [CARD]: card(), 'b/agent-card.json': card({ name: 'b' }) },
    { [CARD]: card({ ...BROKEN, description: undefined }), 'b/agent-card.json': '{"name": ' },
  );
  const { status, stdout } = await fix();
  expect(status).toBe(1);
  expect(stdout).toMatch(/Left for you to do in `.well-known\/agent-card.json`:\n {2}- Add `description`/);
  expect(stdout).toContain('Left for you to do in `b/agent-card.json`');
  expect(JSON.parse(read()).version).toBe('2.0.0');
});

test('as JSON, prints the report of the mended card with the edits as notes', async () => {
  const { status, json } = await changed(BROKEN).fix('--format', 'json');
  expect(status).toBe(0);
  expect(json.cards).toMatchObject([{ passed: true, version: { head: '2.0.0' } }]);
  expect(json.notes).toContain(`Changed \`${CARD}\`: version set to \`2.0.0\``);
});

test('says that a signed card must be signed again', async () => {
  const signatures = [{ protected: 'e30', signature: 'AAAA' }];
  const { fix } = change({ [CARD]: card({ signatures }) }, { [CARD]: card({ ...BROKEN, signatures }) });
  expect((await fix()).stdout).toContain('sign the card again');
});

describe('files', () => {
  test('twins stay in step, each with its own line ends and mode', async () => {
    const both = (more) => ({
      [CARD]: saved(card(more)),
      [TWIN]: saved(card(more), { lineEnd: '\r\n', bom: '\uFEFF' }),
    });
    const { fix, read, file } = change(both(), both(DROPPED));
    chmodSync(file(TWIN), 0o766);
    expect((await fix()).status).toBe(0);
    expect({ [CARD]: read(CARD), [TWIN]: read(TWIN) }).toEqual(both(RESTORED));
    expect(statSync(file(TWIN)).mode & 0o777).toBe(WINDOWS ? 0o666 : 0o766);
  });

  const LINKED = { 'src/card.json': card(), [CARD]: link('../src/card.json'), [TWIN]: link('agent-card.json') };

  test('links stay links', async () => {
    const { fix, read, file } = change(LINKED, { 'src/card.json': card(DROPPED) });
    expect((await fix()).status).toBe(0);
    expect(read('src/card.json')).toBe(saved(card(RESTORED)));
    expect([CARD, TWIN].map((path) => readlinkSync(file(path)).replaceAll('\\', '/'))).toEqual([
      '../src/card.json',
      'agent-card.json',
    ]);
  });

  test('a deleted card comes back deprecated, with its links', async () => {
    const { fix, read, file, commit } = change(LINKED, { src: null, '.well-known': null });
    commit();
    expect((await fix('--dry-run')).status).toBe(0);
    expect(existsSync(file('src'))).toBe(false);
    expect((await fix()).status).toBe(0);
    expect(JSON.parse(read(TWIN))).toEqual(card({ version: '1.5.0', deprecated: true, sunset: '2027-04-15' }));
    expect(readlinkSync(file(CARD)).replaceAll('\\', '/')).toBe('../src/card.json');
  });

  test('nothing is written through a link that leaves the repository', async () => {
    const outside = tempDir();
    const { fix } = change({ [CARD]: card() }, { '.well-known': link(outside) });
    expect(await fix()).toMatchObject({ status: 1, stdout: expect.stringContaining('outside') });
    expect(readdirSync(outside)).toEqual([]);
  });

  test('a file that is not UTF-8 is left as it is', async () => {
    const latin = (more) => Buffer.from(saved(card({ description: 'Café bills', ...more })), 'latin1');
    const { fix, file } = change({ [CARD]: latin() }, { [CARD]: latin(BROKEN) });
    expect(await fix()).toMatchObject({ status: 1, stdout: expect.stringContaining('not saved as UTF-8') });
    expect(readFileSync(file(CARD))).toEqual(latin(BROKEN));
  });

  test('a read-only file is left as it is, and so is its twin', async () => {
    const both = (more) => ({ [CARD]: card(more), [TWIN]: card(more) });
    const { fix, read, file } = change(both(), both(BROKEN));
    chmodSync(file(TWIN), 0o444);
    expect(await fix()).toMatchObject({ status: 1, stdout: expect.stringContaining('is read-only') });
    expect([read(CARD), read(TWIN)]).toEqual(Array(2).fill(saved(card(BROKEN))));
  });

  test('a card that is saved by someone else meanwhile is not overwritten', async () => {
    const { dir, read, write } = changed(BROKEN);
    const { editor } = await draftFix({ cwd: dir, today: TODAY });
    write({ [CARD]: card(DROPPED) });
    await expect(editor.drafts.save()).rejects.toThrow('changed while it was being edited');
    expect(read()).toBe(saved(card(DROPPED)));
  });

  // Windows has no signals to send.
  test.skipIf(WINDOWS).each([
    ['SIGINT', 'writeFileSync', 'as it was', BROKEN],
    ['SIGTERM', 'promises.rename', 'edited', { ...BROKEN, version: '2.0.0' }],
  ])('%s during %s leaves every card %s, and no file behind', (signal, step, _, wanted) => {
    const paths = Array.from({ length: 70 }, (_, index) => `a${index}/agent.json`);
    const all = (more) => Object.fromEntries(paths.map((name) => [name, card({ name, ...more })]));
    const { dir, read, git } = change(all(), all(BROKEN));
    const interrupt = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
      const real = fs.${step}; let sent;
      fs.${step} = (...args) => { sent ??= process.kill(process.pid, '${signal}'); return real(...args); };
      syncBuiltinESMExports();`;
    const args = ['--import', `data:text/javascript,${encodeURIComponent(interrupt)}`, CLI, 'fix'];
    expect(spawnSync(process.execPath, args, { cwd: dir, env: GIT_ENV }).signal).toBe(signal);
    expect(paths.map((path) => read(path))).toEqual(Object.values(all(wanted)).map((value) => saved(value)));
    expect(git('ls-files', '--others')).toBe('');
  });

  // Windows has no `ulimit`.
  test.skipIf(WINDOWS)('a write that is cut short changes no card and leaves no file behind', () => {
    const large = (more) => card({ name: 'z', description: 'long '.repeat(2000), ...more });
    const head = { [CARD]: card(BROKEN), 'z/agent.json': large(BROKEN) };
    const { dir, read, git } = change({ [CARD]: card(), 'z/agent.json': large() }, head);
    const limited = ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, CLI, 'fix'];
    const { status, stderr } = spawnSync('sh', limited, { cwd: dir, env: GIT_ENV, encoding: 'utf8' });
    expect([status, stderr]).toEqual([2, expect.stringContaining('Could not write `z/agent.json`')]);
    for (const [path, value] of Object.entries(head)) expect(read(path)).toBe(saved(value));
    expect(git('ls-files', '--others')).toBe('');
  });
});

describe('--dry-run', () => {
  const many = Array.from({ length: 300 }, (_, index) => skill(`s${index}`));

  test.each([
    ['CRLF and a BOM', card().skills, { lineEnd: '\r\n', bom: '\uFEFF', indent: '\t' }],
    ['one line', card().skills, { indent: '', last: '' }],
    ['thousands of new lines', many, {}],
  ])('writes nothing, and prints a diff that does what fix does, with %s', async (_, skills, layout) => {
    const head = saved(card({ skills: skills.slice(1, 2) }), layout);
    const { fix, read, write, git } = change({ [CARD]: saved(card({ skills }), layout) }, { [CARD]: head });
    const { status, stdout } = await fix('--dry-run');
    expect([status, read()]).toEqual([0, head]);
    await fix();
    const fixed = read();
    write({ [CARD]: head, 'fix.patch': stdout });
    git('apply', '--whitespace=nowarn', 'fix.patch');
    expect(read()).toBe(fixed);
  });

  test.each([TOKEN, TOKEN.replace('B', '\\u0042')])('shows no secret (%#)', async (written) => {
    const head = saved(card({ ...BROKEN, description: 'Use TOKEN \u009b2J' })).replace('TOKEN', written);
    const { status, stdout } = await change({ [CARD]: card() }, { [CARD]: head }, runCli).fix('--dry-run');
    expect(status).toBe(1);
    expect(stdout).toContain('"description": "Use REDACTED \\u009b2J"');
    expect(stdout).not.toContain('a1B2');
  });
});

test('a secret that the head removed does not come back', async () => {
  const base = card({ skills: [skill('refund'), skill('export', { examples: [`Use ${TOKEN}`] }), skill('invoice')] });
  const { fix, read } = change({ [CARD]: base }, { [CARD]: card(DROPPED) });
  const { status, stdout } = await fix();
  expect([status, stdout]).toEqual([1, expect.stringContaining('holds a secret')]);
  expect(stdout + read()).not.toContain(TOKEN);
});

describe('waivers', () => {
  const entry = (subject) => `    { "rule": "skill-removed", "subject": "${subject}", "reason": "never deployed" },\n`;
  const config = (...subjects) =>
    `{\n  // Ask the platform team first\n  "waivers": [\n${subjects.map(entry).join('')}  ]\n}\n`;

  test('spent ones are cleared, and new ones and comments stay', async () => {
    const head = { [CARD]: card(DROPPED), [CONFIG]: config('old', 'export') };
    const { fix, read } = change({ [CARD]: card(), [CONFIG]: config('old') }, head);
    await fix('--config', CONFIG);
    expect(read(CONFIG)).toBe(head[CONFIG]);
    expect(await fix()).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('`skill-removed` on `old` cleared'),
    });
    expect([read(CONFIG), read()]).toEqual([config('export'), saved(card(DROPPED))]);
  });

  test('one for a secret lasts while its value stays', async () => {
    const { run, fix, read, write, commit } = change({ [CARD]: card({ description: `Ids look like ${TOKEN}` }) }, {});
    const { subject } = (await run('validate', '--format', 'json')).json.cards[0].problems[0];
    const waivers = [{ rule: 'secret', subject, reason: 'a sample' }];
    commit({ [CONFIG]: { waivers } });
    await fix('--base', 'HEAD');
    expect(JSON.parse(read(CONFIG))).toEqual({ waivers });
    write({ [CARD]: card() });
    await fix('--base', 'HEAD');
    expect(JSON.parse(read(CONFIG))).toEqual({ waivers: [] });
  });
});
