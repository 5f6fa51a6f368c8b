import { afterAll, describe, expect, test } from 'vitest';
import { runHere } from '../edit/in-process.js';
import { agentIn } from '../edit/languages.js';
import { removeTempDirs } from '../support/git-repo.js';
import { pythonMain, pythonSkills } from '../support/python-agent.js';
import { countGitProcesses, repoWith } from './agent.js';
import { CONFIG, cardsOf, marks, stepsOf, story } from './changelog.js';

afterAll(removeTempDirs);

const BROKEN = { version: '"1.0.1"', streaming: 'False' };
const START = { 'main.py': pythonMain(), 'skills.py': pythonSkills('refund', 'export') };
const without = (files) => Object.fromEntries(Object.keys(files).map((path) => [path, null]));
const JSON_CARD = {
  name: 'billing',
  description: 'Bills',
  url: 'https://billing.acme.dev/a2a',
  version: '1.4.2',
  protocolVersion: '0.3.0',
  capabilities: { streaming: true },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: ['refund', 'export'].map((id) => ({ id, name: id, description: `Does ${id}`, tags: ['pay'] })),
};

describe('following a card in source', () => {
  test.each([
    ['an edit of a file that it imports', [{ 'skills.py': pythonSkills('refund') }], '1.0.0!'],
    ['a new name', [{ 'main.py': pythonMain({ name: 'payments', ...BROKEN }) }], '1.0.0 1.0.1!'],
    ['a move', [{ 'main.py': 'print(1)', 'card.py': pythonMain(BROKEN) }], '1.0.0 1.0.1!'],
    ['a move with a new name', [{ 'main.py': null, 'card.py': pythonMain({ name: 'x', ...BROKEN }) }], '1.0.0 1.0.1!'],
    [
      'a syntax error',
      [{ 'main.py': pythonMain({ version: '((' }) }, { 'main.py': pythonMain(BROKEN) }],
      '1.0.0 1.0.1!',
    ],
    ['a deletion', [{ 'main.py': 'print(1)' }, { 'new.py': pythonMain(BROKEN) }], '1.0.0 deleted! 1.0.1!'],
    [
      'a module that becomes a package',
      [
        {
          'skills.py': null,
          'skills/__init__.py': pythonSkills('refund', 'export'),
          'main.py': pythonMain({ version: '"1.0.1"' }),
        },
        { 'skills/__init__.py': pythonSkills('refund') },
      ],
      '1.0.0 1.0.1!',
    ],
  ])('through %s', async (_, commits, expected) => {
    expect(await story(repoWith(START, ...commits))).toEqual([expected]);
  });

  test.each([
    ['JSON to Python', { '.well-known/agent-card.json': JSON_CARD }, 'python'],
    ['an unseen JSON file to Go', { 'docs/billing.json': JSON_CARD }, 'go'],
    ['Python to YAML', agentIn('python'), 'yaml'],
    ['YAML to Java', agentIn('yaml'), 'java'],
  ])('from %s', async (_, start, language) => {
    const moved = { ...without(start), ...agentIn(language, { version: '1.4.3', streaming: false }) };
    expect(await story(repoWith(start, moved))).toEqual(['1.4.2 1.4.3!']);
  });

  test('a file that gives way to a copy in code is compared with that copy', async () => {
    const repo = repoWith({ 'agent.json': JSON_CARD }, agentIn('go', { streaming: false }), { 'agent.json': null });
    expect((await cardsOf(repo)).map((card) => `${card.path} ${marks(card)}`)).toEqual([
      'main.go 1.4.2',
      'agent.json 1.4.2!',
    ]);
  });

  test('the cards of one file keep their own histories, and `path#name` chooses one', async () => {
    const [a, b] = ['a', 'b'].map((name) => (more) => ({ name, variable: name, ...more }));
    const repo = repoWith(
      { ...START, 'main.py': pythonMain(a(), b({ version: '"5.0.0"' })) },
      { 'main.py': pythonMain(b({ version: '"5.0.0"' }), a(BROKEN)) },
      { 'main.py': pythonMain(a(BROKEN)) },
    );
    expect(await story(repo, 'main.py')).toEqual(['1.0.0 1.0.1!', '5.0.0 deleted!']);
    expect(await story(repo, 'main.py#b')).toEqual(['5.0.0 deleted!']);
    const { json } = await runHere(['changelog', '--format', 'json'], { cwd: repo.dir });
    expect([json.cards.map(({ id }) => id), json.deleted]).toEqual([['main.py#a'], ['main.py#b']]);
  });

  test('a card with no name to read is followed as its lines move, and a refactor is no news', async () => {
    const unnamed = (lines, more = {}) => ({
      'main.py': `import os${'\n'.repeat(lines)}${pythonMain(more).replace('"billing"', 'os.environ["NAME"]')}`,
    });
    const [card, ...others] = await cardsOf(repoWith({ ...START, ...unnamed(1) }, unnamed(3), unnamed(5, BROKEN)));
    expect([marks(card), stepsOf(card).length, others]).toEqual(['1.0.0 1.0.1!', 2, []]);
  });

  test('under a version that the build stamps, a subject declares a break', async () => {
    const stamped = (more) => ({ 'main.py': `import os\n${pythonMain({ version: 'os.environ["V"]', ...more })}` });
    const repo = repoWith({ ...START, ...stamped() });
    repo.commit(stamped({ streaming: 'False' }), 'feat!: stop streaming');
    repo.commit(stamped(), 'Stream again');
    repo.commit(stamped({ streaming: 'False' }), 'Tidy up');
    expect(stepsOf((await cardsOf(repo))[0]).map(({ unannounced }) => unannounced)).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  test('the file that `versionFrom` names gives a stamped card its releases', async () => {
    const stamped = (more) => ({ 'main.py': `import os\n${pythonMain({ version: 'os.environ["V"]', ...more })}` });
    const repo = repoWith(
      { ...START, ...stamped(), VERSION: '1.0.0', [CONFIG]: { versionFrom: 'VERSION' } },
      { VERSION: '1.1.0' },
      { VERSION: '1.2.0', ...stamped({ streaming: 'False' }) },
    );
    expect(await story(repo)).toEqual(['1.0.0 1.1.0 1.2.0!']);
  });

  test('a break is laid to its commit, among many edits of a file in which no value is written', async () => {
    const relay = (module, at) => ({ 'skills.py': `# ${at}\nfrom ${module} import SKILLS\n` });
    const commits = [1, 2, 3, 4, 5, 6].map((at) => relay(at < 4 ? 'all' : 'few', at));
    const repo = repoWith(
      { ...START, ...relay('all', 0), 'all.py': START['skills.py'], 'few.py': pythonSkills('refund') },
      ...commits,
    );
    const steps = stepsOf((await cardsOf(repo))[0]);
    expect(steps.slice(1)).toMatchObject([{ commit: repo.sha('HEAD~2').slice(0, 7), unannounced: true }]);
  });

  test('a break that is taken back is told, though no file with a value in it changed', async () => {
    const relay = (module, at) => ({ 'skills.py': `# ${at}\nfrom ${module} import SKILLS\n` });
    const repo = repoWith(
      { ...START, ...relay('all', 0), 'all.py': START['skills.py'], 'few.py': pythonSkills('refund') },
      ...['all', 'few', 'all', 'all', 'all'].map((module, at) => relay(module, at + 1)),
    );
    const breaks = stepsOf((await cardsOf(repo))[0]).filter(({ requiredBump }) => requiredBump === 'major');
    expect(breaks).toMatchObject([{ commit: repo.sha('HEAD~3').slice(0, 7), unannounced: true }]);
  });

  test('a card that came and went is found, though no line that mentions cards changed', async () => {
    const none = { 'main.py': pythonMain().replace(/^.*$/gm, (line) => (/gent_?card/i.test(line) ? `# ${line}` : '')) };
    const repo = repoWith({ ...START, ...none }, START, none);
    expect((await runHere(['changelog', '--format', 'json'], { cwd: repo.dir })).json.deleted).toHaveLength(1);
  });

  test('each card of a YAML file has its own history, from before the file held a second', async () => {
    const [billing] = Object.values(agentIn('yaml'));
    const shipping = billing.replaceAll('billing', 'shipping').replace(/refund|export/g, 'ship-$&');
    const file = (...documents) => ({ 'agent-card.yaml': documents.join('---\n') });
    const quiet = shipping.replace('streaming: true', 'streaming: false').replace('1.4.2', '1.4.3');
    const repo = repoWith(file(billing), file(shipping, billing), file('a: ['), file(billing, quiet));
    expect(await story(repo)).toEqual(['1.4.2', '1.4.2 1.4.3!']);
    expect(await story(repo, 'agent-card.yaml#shipping')).toEqual(['1.4.2 1.4.3!']);
  });

  test('the number of git processes does not grow with history', async () => {
    const counts = [];
    for (const length of [2, 12]) {
      const commits = Array.from({ length }, (_, at) => ({ 'main.py': pythonMain({ version: `"1.${at + 1}.0"` }) }));
      counts.push(await countGitProcesses(repoWith(START, ...commits), ['changelog']));
    }
    expect(counts[1]).toBe(counts[0]);
  });
});

test('resolve names a revision of a card in source, and gives that card as JSON', async () => {
  const repo = repoWith(START, { 'main.py': pythonMain({ version: '"2.0.0"' }), 'skills.py': pythonSkills('refund') });
  const resolve = (...args) => runHere(['resolve', 'billing', '--skill', 'export', ...args], { cwd: repo.dir });
  expect(await resolve()).toMatchObject({
    stdout: `billing@1.0.0  ${repo.sha('HEAD~').slice(0, 7)}:main.py#billing\n`,
    stderr: expect.stringContaining('`2.0.0`, no longer has the skill `export`'),
  });
  expect((await resolve('--format', 'json')).json.skills.map(({ id }) => id)).toEqual(['refund', 'export']);
});
