// Breaks that reach a card by a roundabout way: through another file, or over two changes.
import { afterAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { validateCards } from '../../src/features/check/index.js';
import { createRepo, link, removeTempDirs } from '../support/git-repo.js';
import { GENERATED_AGENT, pythonAgent, pythonMain, pythonSkills } from '../support/python-agent.js';
import {
  atMost,
  branched,
  broken,
  CARD,
  CONFIG,
  card,
  cardWithSchema,
  check,
  checkEdit,
  rulesOf,
  runPull,
  skill,
  TODAY,
} from './helpers.js';

afterAll(removeTempDirs);

const MAIN = 'app/main.py';
const [TWO, ONE] = [pythonSkills('refund', 'export'), pythonSkills('refund')];
const OTHER = { 'other/agent.json': card({ name: 'other', skills: [skill('search')] }) };
const LOADER = 'import json\nfrom a2a.types import AgentCard\ncard = AgentCard(**json.load(open("conf/c.json")))\n';
const LOADED = { 'main.py': LOADER, 'conf/c.json': card() };
const importing = (module) => ({ [MAIN]: pythonMain().replace('from skills', `from ${module}`) });
const changesOf = ({ report }) => report.cards.flatMap(({ changes }) => changes.map(({ rule }) => rule));

function checkLast(first, ...later) {
  const repo = createRepo(first);
  for (const files of later.slice(0, -1)) repo.commit(files);
  repo.write(later.at(-1));
  return check(repo);
}

describe.concurrent('a change to only a file that a card is read from', () => {
  test.each([
    ['built code', { ...importing('build.skills'), 'app/build/skills.py': TWO }, 'app/build/skills.py'],
    ['a fixture', { ...importing('fixtures.offered'), 'app/fixtures/offered.py': TWO }, 'app/fixtures/offered.py'],
    [
      'a linked folder',
      { ...importing('lib.skills'), 'app/lib': link('../all'), 'all/skills.py': TWO },
      'all/skills.py',
    ],
    ['a linked file', { ...importing('skills'), 'app/skills.py': link('../list.txt'), 'list.txt': TWO }, 'list.txt'],
  ])('%s', async (_, before, path) => {
    expect(changesOf(await checkEdit(before, { [path]: ONE }))).toEqual(['skill-removed']);
  });

  test('a schema that no code names', async () => {
    const before = { ...LOADED, 'conf/c.json': cardWithSchema('r.json'), 'conf/r.json': atMost(100) };
    expect(changesOf(await checkEdit(before, { 'conf/r.json': atMost(10) }))).toEqual(['input-narrowed']);
  });

  test('the file that has the version', async () => {
    const stamped = (more) => ({ [MAIN]: pythonMain({ version: 'stamp()', ...more }) });
    const config = { versionFrom: 'release.txt', versioning: 'release' };
    const repo = createRepo({ ...pythonAgent(), ...stamped(), 'release.txt': '1.4.2\n', [CONFIG]: config });
    repo.commit(stamped({ streaming: 'False' }));
    const rulesAt = async (version) => {
      repo.write({ 'release.txt': version });
      return rulesOf(await check(repo));
    };
    expect(await rulesAt('1.4.3')).toEqual(['version-not-bumped']);
    expect((await check(repo)).report.cards[0].toPass[0]).toMatchObject({ text: 'Set `2.0.0`', file: 'release.txt' });
    expect(await rulesAt('1.0.0')).toEqual(['version-lowered']);
    expect(await rulesAt('2.0.0')).toEqual([]);
  });
});

describe.concurrent('a card that an earlier change hid', () => {
  const hidden = { [MAIN]: pythonMain().replace('AgentCard(\n', 'AgentCard((((\n') };
  const yaml = (value) => ({ 'agent-card.yaml': typeof value === 'string' ? value : stringify(value) });
  const moved = { [MAIN]: null, 'app/serve.py': pythonMain({ streaming: 'False' }) };

  test.each([
    ['code, then deleted', pythonAgent(), hidden, { app: null }, 'card-removed'],
    ['code, then moved', pythonAgent(), hidden, moved, 'capability-removed'],
    ['YAML, then deleted', yaml(card()), yaml('a: ['), { 'agent-card.yaml': null }, 'card-removed'],
    ['YAML of no shape', yaml(card()), yaml('a: 1'), yaml(broken()), 'capability-removed'],
    [
      'agent.json',
      { 'agent.json': card() },
      { 'agent.json': { a: 1 } },
      { 'agent.json': broken() },
      'capability-removed',
    ],
    ['a file that code loads', LOADED, { 'conf/c.json': '{' }, { 'conf/c.json': broken() }, 'capability-removed'],
  ])('%s', async (_, first, second, last, rule) => {
    const checked = await checkLast({ ...OTHER, ...first }, second, last);
    expect([checked.report.passed, changesOf(checked)]).toEqual([false, [rule]]);
  });

  test('under `release`, a respelt version is no release', async () => {
    const first = { [CARD]: card(), [CONFIG]: { versioning: 'release' } };
    const [merged, respelt, bumped] = ['1.0.0', 'v1.0', '1.0.1'].map((version) => ({ [CARD]: broken({ version }) }));
    expect(rulesOf(await checkLast(first, merged, respelt))).toEqual([]);
    expect(rulesOf(await checkLast(first, merged, respelt, bumped))).toEqual(['version-not-bumped']);
  });

  test('is found with no checkout', async () => {
    const repo = createRepo({ ...OTHER, ...pythonAgent() });
    repo.commit(hidden);
    repo.branch('feature');
    repo.commit(moved);
    expect(changesOf(await runPull(repo))).toEqual(['capability-removed']);
  });

  test('a file that never was a card may go, or become one', async () => {
    const before = { ...OTHER, 'chart/agent.yaml': 'a: {{ b', 'agent.json': { model: 'small' } };
    expect((await checkEdit(before, { chart: null, 'agent.json': card() })).report.passed).toBe(true);
  });
});

describe.concurrent('what stays guarded', () => {
  test('a file that code no longer loads is not taken for deleted', async () => {
    expect(rulesOf(await checkEdit(LOADED, { 'main.py': 'import os\n' }))).toEqual(['card-no-longer-guarded']);
  });

  test.each([
    ['made by a call', 'from cards import build\ncard = build()\n', 'card-no-longer-readable'],
    ['generated', GENERATED_AGENT, 'card-no-longer-readable'],
    ['gone from its file', 'from a2a.types import AgentCard\n', 'removed-without-deprecation'],
  ])('a card in code that is now %s', async (_, text, rule) => {
    expect(rulesOf(await checkEdit(pythonAgent(), { [MAIN]: text }))[0]).toBe(rule);
  });

  test("a secret as an agent's name is not printed in the card's id", async () => {
    const name = ['sk', 'live', 'abcdef0123456789ABCDEFxyz'].join('_');
    const { report } = await checkEdit(pythonAgent(), { [MAIN]: pythonMain({ name }) });
    expect([report.passed, JSON.stringify(report).includes(name)]).toEqual([false, false]);
  });

  test("a prompt in a generated agent's folder gets the warning, and one elsewhere does not", async () => {
    const before = { ...OTHER, 'search/agent.py': GENERATED_AGENT };
    expect(rulesOf(await checkEdit(before, { 'search/prompts/main.md': 'Find it' }))).toEqual(['agent-not-guarded']);
    expect(rulesOf(await checkEdit(before, { 'docs/main.md': 'Find it' }))).toEqual([]);
  });

  test.each([{}, { '.github/workflows/cards.yml': 'on: pull_request' }])(
    'a first try fails where the only agent is generated: %j',
    async (after) => {
      expect(rulesOf(await checkEdit({ 'search/agent.py': GENERATED_AGENT }, after))).toEqual(['no-cards-found']);
    },
  );

  test('a glob of a whole folder takes only the cards in it', async () => {
    const tax = (make) => ({ 'app/tax.json': make({ name: 'tax' }), 'else/agent.json': make({ name: 'else' }) });
    const before = { ...pythonAgent(), ...pythonAgent('lab'), ...tax(card), 'app/package.json': { name: 'app' } };
    const off = pythonMain({ streaming: 'False' });
    const after = { [MAIN]: off, 'lab/main.py': off, ...tax(broken), 'app/package.json': {}, 'app/notes.md': 'Hello' };
    const { report } = await checkEdit(before, after, { cards: ['app/**'] });
    expect(report.cards.map(({ path }) => path)).toEqual([MAIN, 'app/tax.json']);
  });

  test('the cards and spent waivers of a base config that is not valid still count', async () => {
    const waivers = [{ rule: 'capability-removed', subject: 'streaming', reason: 'Once' }];
    const before = { ...OTHER, 'c.json': card(), [CONFIG]: { cards: ['c.json'], waivers, colour: 1 } };
    expect(rulesOf(await checkEdit(before, { 'c.json': broken(), [CONFIG]: { waivers } }))).toEqual([
      'version-not-bumped',
    ]);
  });

  test.each(['tool.py', `${MAIN}#biling`, 'app.yml#/nowhere'])('`cards` may not name %s', async (entry) => {
    const repo = createRepo({ ...pythonAgent(), 'tool.py': 'print(1)\n', 'app.yml': 'port: 80\n' });
    repo.write({ [CONFIG]: { cards: [entry] } });
    await expect(check(repo)).rejects.toThrow('no agent card can be read');
    await expect(validateCards({ cwd: repo.dir, today: TODAY })).rejects.toThrow(entry);
  });
});

describe.concurrent('"To pass" passes', () => {
  const unread = { [MAIN]: pythonMain({ skills: 'load()' }) };

  test('a snapshot takes over what can no longer be read, and hides no break', async () => {
    const withSnapshot = (snapshot) => ({ ...unread, 'app/agent-card.json': snapshot });
    const fewer = card({ skills: [skill('other')] });
    expect((await runPull(branched(pythonAgent(), withSnapshot(card())))).report.passed).toBe(true);
    expect(changesOf(await checkEdit(pythonAgent(), withSnapshot(fewer)))).toContain('skill-removed');
    expect((await checkEdit({ ...pythonAgent(), 'app/agent-card.json': card() }, unread)).report.passed).toBe(true);
    expect(changesOf(await checkEdit({ ...pythonAgent(), 'app/agent-card.json': fewer }, unread))).toContain(
      'skill-removed',
    );
  });

  test('under `release`, the version on offer covers what is merged and not released', async () => {
    const repo = createRepo({ [CARD]: card(), [CONFIG]: { versioning: 'release' } });
    repo.commit({ [CARD]: broken() });
    const skills = [skill('refund'), skill('search')];
    repo.write({ [CARD]: broken({ skills }) });
    const { version } = (await check(repo, { title: 'Add search' })).report.cards[0];
    repo.write({ [CARD]: broken({ skills, version: version.suggested }) });
    expect([version.suggested, (await check(repo, { title: 'Add search' })).report.passed]).toEqual(['2.0.0', true]);
  });
});
