import { afterAll, expect, test } from 'vitest';
import { agent, atCard, CARD, repoWith, SECRET, shallowClone, skill } from '../changelog/agent.js';
import { runHere } from '../edit/in-process.js';
import { runCli } from '../support/cli.js';
import { removeTempDirs, tempDir, writeFiles } from '../support/git-repo.js';

afterAll(removeTempDirs);

const resolve = (repo, ...args) => runHere(['resolve', ...args], { cwd: repo.dir });
const tracking = { skills: ['book', 'track'] };
const retiring = { skills: ['book', skill('track', { deprecated: true, sunset: '2027-06-30' })] };

test('it names a place in history that git and `diff` can read', async () => {
  const repo = repoWith(
    { 'old.json': agent('1.0.0', tracking) },
    { 'old.json': null, [CARD]: agent('1.1.0', retiring) },
    { [CARD]: agent('2.0.0') },
  );
  const { status, stdout, stderr } = await runCli(['resolve', 'parcel-agent@^1', '--skill', 'track'], {
    cwd: repo.dir,
  });
  const place = `${repo.sha('HEAD~2').slice(0, 7)}:old.json`;
  expect([status, stdout, stderr]).toEqual([
    0,
    `parcel-agent@1.0.0  ${place}\n`,
    'agent-card-guard: Warning: The newest version, `2.0.0`, no longer has the skill `track`\n',
  ]);
  expect((await runCli(['diff', place, CARD, '--format', 'json'], { cwd: repo.dir })).json.cards[0].version.base).toBe(
    '1.0.0',
  );
  expect((await resolve(repo, 'parcel-agent@1', '--format', 'json')).json).toEqual(agent('1.1.0', retiring));
});

test('the newest revision of a version speaks for it, and the working tree is the newest', async () => {
  const repo = repoWith(...atCard(agent('1.0.0', tracking), agent('1.1.0', tracking), agent('1.1.0', retiring)));
  expect((await resolve(repo, 'parcel-agent', '--skill', 'track')).stdout).toContain('@1.0.0');
  repo.write({ [CARD]: agent('1.1.0', tracking) });
  expect((await resolve(repo, 'parcel-agent', '--skill', 'track')).stdout).toBe(`parcel-agent@1.1.0  ${CARD}\n`);
});

test('an older version of an agent that is retiring comes with a warning', async () => {
  const repo = repoWith(...atCard(agent('1.0.0'), agent('1.1.0', { deprecated: true, sunset: '2027-06-30' })));
  const { status, stdout, stderr } = await resolve(repo, 'parcel-agent');
  expect([status, stdout]).toEqual([0, expect.stringContaining('@1.0.0')]);
  expect(stderr).toContain('`1.1.0` is deprecated, with its sunset on 2027-06-30');
});

test('a card that is still there outranks a newer copy that is gone', async () => {
  const copy = agent('1.0.0', { deprecated: true });
  const repo = repoWith({ [CARD]: agent('1.0.0') }, { 'copy/agent.json': copy }, { copy: null });
  expect((await resolve(repo, 'parcel-agent')).stdout).toContain(CARD);
});

test('a version that only a merged branch had is not offered', async () => {
  const repo = repoWith(...atCard(agent('1.0.0')));
  repo.branch('feature');
  for (const files of atCard(agent('9.0.0'), agent('1.0.1'))) repo.commit(files);
  repo.switchTo('main');
  repo.git('merge', '--no-ff', '--no-edit', 'feature');
  expect((await resolve(repo, 'parcel-agent')).stdout).toContain('@1.0.1');
});

test.each(['@shop/parcels', 'parcels@shop', 'Parcel Agent', 'agent@2', '__proto__'])('the name %j', async (name) => {
  const repo = repoWith(...atCard(agent('1.0.0', { name }), agent('3.0.0', { name })));
  expect((await resolve(repo, name)).stdout).toContain(`${name}@3.0.0`);
  expect((await resolve(repo, `${name}@>=1 <2`)).stdout).toContain(`${name}@1.0.0`);
});

test('no match exits 1 with the nearest, and a bad range exits 2', async () => {
  const repo = repoWith(...atCard(agent('1.0.0'), agent('2.0.0', { deprecated: true })));
  const { status, stdout, stderr } = await resolve(repo, 'parcel-agent@2', '--format', 'json');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/`2.0.0` is deprecated, at `\w+:.well-known.*\n.*`1.0.0` is outside `2`/);
  expect(await resolve(repo, 'parcel-agnet@2')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Did you mean'),
  });
  expect(await resolve(repo, 'parcel-agent@two')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a version range'),
  });
});

test('it warns of a card that it cannot read, and of an agent that is gone', async () => {
  const repo = repoWith(...atCard(agent('1.0.0'), '{"version": '));
  const { status, stderr } = await resolve(repo, 'parcel-agent');
  expect(status).toBe(0);
  expect(stderr).toMatch(
    /Left out `.well-known\/agent-card.json`. It is not valid JSON.*\n.*No card in the working tree/,
  );
});

test('in a shallow clone it warns, and does not claim that there is no match', async () => {
  const clone = shallowClone(repoWith(...atCard(agent('1.0.0'), agent('2.0.0'))), 1);
  const stderr = expect.stringContaining('shallow');
  expect(await resolve(clone, 'parcel-agent')).toMatchObject({ status: 0, stderr });
  expect(await resolve(clone, 'parcel-agent@1')).toMatchObject({ status: 2, stderr });
});

test('outside a repository it looks at the folder, and masks secrets', async () => {
  const dir = tempDir();
  writeFiles(dir, {
    'agent_cards/a.json': agent('1.2.0', { description: `Use ${SECRET}` }),
    'agent_cards/b.json': agent('1.1.0'),
  });
  expect((await resolve({ dir }, 'parcel-agent', '--format', 'json')).json).toEqual(
    agent('1.2.0', { description: 'Use REDACTED' }),
  );
});
