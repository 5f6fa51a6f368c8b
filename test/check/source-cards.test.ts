// Cards in source code and YAML, through real repositories.
import { afterAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { validateCards } from '../../src/features/check/index.js';
import { checkCard, readCards } from '../../src/index.js';
import { runCli } from '../support/cli.js';
import { createRepo, removeTempDirs } from '../support/git-repo.js';
import { GENERATED_AGENT, pythonAgent, pythonMain, pythonSkill, pythonSkills } from '../support/python-agent.js';
import {
  branched,
  broken,
  CARD,
  CONFIG,
  card,
  check,
  checkEdit,
  outline,
  rulesOf,
  runPull,
  skill,
  TODAY,
} from './helpers.js';

afterAll(removeTempDirs);

const [MAIN, SKILLS] = ['app/main.py', 'app/skills.py'];
const OFF = { streaming: 'False' };
const changesOf = ({ report }) => report.cards.flatMap(({ changes }) => changes.map(({ rule }) => rule));

describe.concurrent('a card in code', () => {
  test('a break in a file that it imports is found there', async () => {
    const repo = branched(
      { ...pythonAgent(), [SKILLS]: pythonSkills('refund', 'export') },
      { [SKILLS]: pythonSkills('refund') },
    );
    const { report } = await check(repo);
    expect(report.cards).toMatchObject([
      { path: MAIN, id: `${MAIN}#billing`, line: 4, language: 'python', passed: false },
    ]);
    expect(report.cards[0].changes).toMatchObject([
      { rule: 'skill-removed', file: SKILLS, baseFile: SKILLS, baseLine: 10 },
    ]);
  });

  test('a change that no card can be read from passes with nothing parsed', async () => {
    const { report } = await checkEdit({ [MAIN]: `${pythonMain()}\n(` }, { 'README.md': 'Hello', 'data.json': {} });
    expect(report).toMatchObject({ passed: true, cards: [], skipped: [], problems: [] });
  });

  test('a renamed agent is the same card, and two in a file are not crossed', async () => {
    const search = { name: 'search', variable: 'other', skills: `[\n${pythonSkill('find')}]` };
    const before = { ...pythonAgent(), [MAIN]: pythonMain({}, search) };
    const checked = await checkEdit(before, { [MAIN]: pythonMain({ ...search, name: 'finder', ...OFF }, {}) });
    expect([checked.report.cards.map(({ id }) => id), changesOf(checked)]).toEqual([
      [`${MAIN}#finder`],
      ['capability-removed', 'detail-changed'],
    ]);
  });

  test('a waiver names one card of a file', async () => {
    const search = { name: 'search', variable: 'other' };
    const waivers = [
      { rule: 'capability-removed', subject: 'streaming', card: `${MAIN}#search`, reason: 'Nobody streams.' },
    ];
    const after = { [MAIN]: pythonMain(OFF, { ...search, ...OFF }), [CONFIG]: { waivers } };
    const { report } = await checkEdit({ ...pythonAgent(), [MAIN]: pythonMain({}, search) }, after);
    expect(report.cards.map(({ name, passed }) => [name, passed])).toEqual([
      ['billing', false],
      ['search', true],
    ]);
  });

  test('a move between JSON and code hides no break, and loses no well-known name', async () => {
    const into = await checkEdit({ [CARD]: card() }, { [CARD]: null, ...pythonAgent(), [MAIN]: pythonMain(OFF) });
    expect([outline(into), changesOf(into)]).toEqual([[`${MAIN} moved major`], ['capability-removed']]);
    expect(outline(await checkEdit(pythonAgent(), { app: null, [CARD]: broken() }))).toEqual([`${CARD} moved major`]);
  });

  test('one that moves among the tests is no longer guarded, which fails', async () => {
    const checked = await checkEdit(pythonAgent(), { app: null, ...pythonAgent('tests') });
    expect([checked.report.passed, rulesOf(checked)]).toEqual([false, ['card-no-longer-guarded']]);
  });

  test('a copy that differs is warned of, and one that goes is compared with the one that stays', async () => {
    const before = { ...pythonAgent(), [CARD]: card() };
    const more = card({ version: '1.1.0', skills: [skill('refund'), skill('export')] });
    expect(rulesOf(await checkEdit(before, { [CARD]: more }))).toContain('copies-disagree');
    expect((await checkEdit(before, { [CARD]: null })).report.passed).toBe(true);
    expect(changesOf(await checkEdit({ ...before, [CARD]: more }, { [CARD]: null }))).toEqual(['skill-removed']);
  });

  test('a syntax error that hides it fails, is no removal, and its repair hides no break', async () => {
    const repo = createRepo(pythonAgent());
    repo.write({ [MAIN]: pythonMain().replace('streaming=True)', 'streaming=True') });
    const hidden = await check(repo);
    expect([hidden.report.passed, changesOf(hidden)]).toEqual([false, []]);
    expect(rulesOf(hidden)).toContain('source-syntax-error');
    repo.commit();
    repo.write({ [MAIN]: pythonMain(OFF) });
    expect(changesOf(await check(repo))).toEqual(['capability-removed']);
  });

  test('a file that held it and grows past the limit stops the check', async () => {
    const grown = { [MAIN]: pythonMain() + '# filler\n'.repeat(130_000) };
    await expect(checkEdit(pythonAgent(), grown)).rejects.toThrow(/app\/main.py` held a card.*1 MiB/);
  });

  test('`versionFrom` gives a stamped version, and the head may add it', async () => {
    const project = (version) =>
      `[tool.other]\nversion = "9.9.9"\n\n[project]\nname = "billing"\nversion = "${version}"\n`;
    const stamped = { version: '"dev"' };
    const before = { ...pythonAgent(), [MAIN]: pythonMain(stamped), 'pyproject.toml': project('1.0.0') };
    const after = { [MAIN]: pythonMain({ ...stamped, ...OFF }), [CONFIG]: { versionFrom: 'pyproject.toml' } };
    expect((await checkEdit(before, after)).report.cards[0].toPass).toMatchObject([
      { file: 'pyproject.toml', line: 6 },
    ]);
    expect((await checkEdit(before, { ...after, 'pyproject.toml': project('2.0.0') })).report.passed).toBe(true);
  });
});

test('the Action finds a card in code with no checkout', async () => {
  const checked = await runPull(branched(pythonAgent(), { [SKILLS]: pythonSkills('other') }));
  expect(changesOf(checked)).toEqual(['skill-removed', 'skill-added']);
});

describe.concurrent('an agent whose card is generated', () => {
  const before = { ...pythonAgent(), 'search/agent.py': GENERATED_AGENT, 'search/tools.py': '' };
  const edit = { 'search/tools.py': 'def find(): pass\n' };

  test('is warned of when its folder changes, with the command that writes a snapshot', async () => {
    const { report } = await checkEdit(before, edit);
    expect(report).toMatchObject({
      passed: true,
      problems: [{ rule: 'agent-not-guarded', path: 'search/agent.py', line: 4 }],
    });
    expect(report.problems[0].fix).toContain('--card search/agent-card.json --update');
    expect(rulesOf(await checkEdit(before, { 'app/other.py': '' }))).toEqual([]);
  });

  test('is left alone once it is ignored, or has a card; one card stands for one agent', async () => {
    expect(rulesOf(await checkEdit(before, { ...edit, [CONFIG]: { ignore: ['search/**'] } }))).toEqual([]);
    const files = {
      'a/agent-card.json': JSON.stringify(card()),
      'a/agent.py': GENERATED_AGENT,
      'a/b/agent.py': GENERATED_AGENT,
    };
    expect((await readCards(files)).unguarded).toMatchObject([{ path: 'a/b/agent.py' }]);
  });

  test('is no card, so alone it fails with what to add', async () => {
    const { report } = await validateCards({
      cwd: createRepo({ 'search/agent.py': GENERATED_AGENT }).dir,
      today: TODAY,
    });
    expect(report.problems[0]).toMatchObject({
      rule: 'no-cards-found',
      severity: 'error',
      fix: expect.stringContaining('verify'),
    });
  });
});

describe.concurrent('a card in YAML, or under another name', () => {
  test('is found by its shape, and its findings have their lines', async () => {
    const others = {
      'k8s/agent.yaml': 'kind: Agent\n',
      'agent-card.tpl.yaml': '{{ if }: [',
      '.github/agent-card.yml': stringify(card()),
    };
    const before = {
      ...others,
      'agent-card.yaml': stringify(card()),
      'billing.agent-card.json': card({ name: 'other' }),
    };
    const { report } = await checkEdit(before, {
      'agent-card.yaml': `\uFEFF${stringify(broken()).replaceAll('\n', '\r\n')}`,
      'billing.agent-card.json': broken({ name: 'other' }),
    });
    expect(report.cards).toMatchObject([
      { language: 'yaml', changes: [{ line: 8 }], toPass: [{ line: 3 }] },
      { path: 'billing.agent-card.json' },
    ]);
    expect(report.skipped.map(({ path }) => path)).toEqual(['agent-card.tpl.yaml', 'k8s/agent.yaml']);
  });

  test('fails once it no longer parses', async () => {
    const checked = await checkEdit({ 'agent.yaml': stringify(card()) }, { 'agent.yaml': 'name: [' });
    expect([checked.report.passed, rulesOf(checked)]).toEqual([false, ['source-syntax-error']]);
  });

  test("may stand inside a file, with Spring's spelling of keys", async () => {
    const settings = (one) =>
      `logging: {}\n---\n${stringify({ a2a: { card: one } }).replace('defaultInputModes', 'default-input-modes')}`;
    const before = { 'application.yml': settings(card()), [CONFIG]: { cards: ['application.yml#/a2a/card'] } };
    const checked = await checkEdit(before, {
      'application.yml': settings(card({ defaultInputModes: ['image/png'] })),
    });
    expect(changesOf(checked)).toEqual(['mode-removed', 'mode-added']);
  });

  test('aliases that multiply are refused', async () => {
    const levels = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [*l${n}, *l${n}]`);
    const { cards, skipped } = await readCards({ 'agent.yaml': ['l0: &l0 x', ...levels].join('\n') });
    expect([cards, skipped[0].reason]).toEqual([[], expect.stringContaining('too large')]);
  });
});

describe.concurrent('the commands and the library', () => {
  test('`list` shows cards, unread parts and unguarded agents, and masks secrets', async () => {
    const token = ['gh', 'p_', 'k3Jd9QzL7mBv2XcR8tYw5NpH1sGf6AeU4iOq'].join('');
    const main = pythonMain().replace('"https://billing.acme.dev/a2a"', 'address()').replace('Handles', token);
    const { dir: cwd } = createRepo({ ...pythonAgent(), [MAIN]: main, 'search/agent.py': GENERATED_AGENT });
    const [json, text] = await Promise.all([runCli(['list', '--format', 'json'], { cwd }), runCli(['list'], { cwd })]);
    expect(json.json).toMatchObject({
      cards: [
        {
          path: MAIN,
          line: 4,
          language: 'python',
          name: 'billing',
          card: { version: '1.0.0' },
          unread: expect.arrayContaining(['/url']),
        },
      ],
      unguarded: [{ path: 'search/agent.py', line: 4 }],
    });
    expect(json.stdout).not.toContain(token);
    expect([text.status, text.stdout]).toEqual([0, expect.stringMatching(/app\/main.py:4[\s\S]*search\/agent.py:4/)]);
  });

  test('`diff` and `validate` take source files, whole or by an agent', async () => {
    const search = { name: 'search', variable: 'other' };
    const repo = createRepo({ ...pythonAgent(), [MAIN]: pythonMain({}, search) });
    repo.write({ [MAIN]: pythonMain({ ...search, ...OFF }, {}) });
    const run = (...args) => runCli([...args, '--format', 'json'], { cwd: repo.dir });
    const [both, one, valid, none] = await Promise.all([
      run('diff', `HEAD:${MAIN}`, MAIN),
      run('diff', `HEAD:${MAIN}#billing`, `${MAIN}#billing`),
      run('validate', MAIN),
      run('validate', `${MAIN}#nobody`),
    ]);
    expect(both.json.cards.map(({ name, requiredBump }) => `${name} ${requiredBump}`).sort()).toEqual([
      'billing none',
      'search major',
    ]);
    expect([one.status, valid.status, valid.json.cards.length]).toEqual([0, 0, 2]);
    expect([none.status, none.stderr]).toEqual([2, expect.stringContaining('#billing')]);
  });

  test('what `readCards` reads can be checked', async () => {
    const [before, after] = await Promise.all([
      readCards(pythonAgent()),
      readCards(new Map(Object.entries({ ...pythonAgent(), [MAIN]: pythonMain(OFF) }))),
    ]);
    const report = checkCard({ base: before.cards[0], head: after.cards[0] });
    expect(report.changes).toMatchObject([{ rule: 'capability-removed', file: MAIN, line: 10 }]);
    await expect(readCards({ [MAIN]: {} })).rejects.toThrow('`files` must be');
  });
});
