import { afterAll, describe, expect, test } from 'vitest';
import { createRepo, link, removeTempDirs } from '../support/git-repo.js';
import { agent, atCard, CARD, countGitProcesses, repoWith, skill } from './agent.js';
import { cardsOf, marks, OLD_NAME, quiet, stepsOf, story } from './changelog.js';

afterAll(removeTempDirs);

describe('following a card', () => {
  const rewritten = quiet('1.0.1', { description: 'New words. '.repeat(200) });

  test.each([
    ['a move', [{ [OLD_NAME]: agent('1.0.0') }, { [OLD_NAME]: null, [CARD]: quiet('1.0.1') }]],
    ['a move with a rewrite', [{ 'a/agent.json': agent('1.0.0') }, { a: null, [CARD]: rewritten }]],
    [
      'a move with a new name',
      [{ 'a/agent.json': agent('1.0.0', { name: 'old' }) }, { a: null, [CARD]: quiet('1.0.1') }],
    ],
    [
      'moves from paths that discovery does not see',
      [
        { 'ü 1.json': agent('1.0.0') },
        { 'ü 1.json': null, 'b.json': agent('1.0.0') },
        { 'b.json': null, [CARD]: rewritten },
      ],
    ],
    [
      'a move to such a path',
      [{ [CARD]: agent('1.0.0') }, { [CARD]: null, 'b.json': agent('1.0.0') }, { 'b.json': rewritten }],
    ],
    ['twins', [agent('1.0.0'), quiet('1.0.1')].map((card) => ({ [CARD]: card, [OLD_NAME]: card }))],
    [
      'a twin that takes over',
      [{ [OLD_NAME]: agent('1.0.0') }, { [CARD]: agent('1.0.0') }, { [OLD_NAME]: null }, { [CARD]: quiet('1.0.1') }],
    ],
    ['a link', [{ [CARD]: link('../real.txt'), 'real.txt': agent('1.0.0') }, { 'real.txt': quiet('1.0.1') }]],
    [
      'a link that is pointed elsewhere',
      [{ [CARD]: link('../a'), a: agent('1.0.0'), b: quiet('1.0.1') }, { [CARD]: link('../b') }],
    ],
    ['a linked folder', [{ agent_cards: link('src'), 'src/a.json': agent('1.0.0') }, { 'src/a.json': quiet('1.0.1') }]],
    [
      'a file that becomes a link',
      [{ [OLD_NAME]: agent('1.0.0') }, { [OLD_NAME]: link('agent-card.json'), [CARD]: quiet('1.0.1') }],
    ],
  ])('through %s', async (_, commits) => {
    expect(await story(repoWith(...commits))).toEqual(['1.0.0 1.0.1!']);
  });

  test('cards from one template that move together keep their own histories', async () => {
    const [a, b] = ['a', 'b'].map((name) => (version) => agent(version, { name }));
    const repo = repoWith(
      { 'x/agent.json': a('1.0.0'), 'y/agent.json': b('5.0.0') },
      { x: null, y: null, 'p/agent.json': a('5.0.0'), 'q/agent.json': b('6.0.0') },
    );
    expect(await story(repo)).toEqual(['1.0.0 5.0.0', '5.0.0 6.0.0']);
  });

  test('a card that comes back elsewhere is known by its name', async () => {
    const repo = repoWith({ 'a/agent.json': agent('1.0.0') }, { a: null }, { [CARD]: quiet('1.0.1') });
    expect(await story(repo)).toEqual(['1.0.0 deleted! 1.0.1!']);
  });

  test('a change to a schema file alone, however deep, is a change to the card', async () => {
    const card = agent('1.0.0', { skills: [skill('book', { inputSchema: { $ref: '../schemas/book.json' } })] });
    const book = { type: 'object', properties: { kilos: { $ref: 'kilos.json' } } };
    const repo = repoWith(
      { [CARD]: card, 'schemas/book.json': book, 'schemas/kilos.json': { type: 'number', maximum: 30 } },
      { 'schemas/kilos.json': { type: 'number', maximum: 20 } },
    );
    const [found] = await cardsOf(repo);
    expect(marks(found)).toBe('1.0.0!');
    expect(stepsOf(found)[1].changes[0].message).toContain('at most 20');
  });

  test('a merged branch is one step, so its drafts are not blamed', async () => {
    const repo = repoWith(...atCard(agent('1.0.0')));
    repo.branch('feature');
    for (const files of atCard(quiet('1.0.0'), quiet('2.0.0'))) repo.commit(files);
    repo.switchTo('main');
    repo.commit({ 'README.md': 'Parcels' });
    repo.git('merge', '--no-ff', '--no-edit', 'feature');
    expect(await story(repo)).toEqual(['1.0.0 2.0.0']);
  });

  test("a branch that merged the main branch in keeps the main branch's releases", async () => {
    const repo = repoWith(...atCard(agent('1.0.0')));
    repo.git('branch', 'feature');
    for (const files of atCard(quiet('1.1.0'), quiet('2.0.0'))) repo.commit(files);
    repo.switchTo('feature');
    repo.commit({ 'README.md': 'Parcels' });
    repo.git('merge', '--no-edit', 'main');
    expect(await story(repo)).toEqual(['1.0.0 1.1.0! 2.0.0']);
  });

  test("GitLab's merge of a fork's main branch is one step", async () => {
    const repo = repoWith(...atCard(agent('1.0.0')));
    repo.branch('fork');
    for (const files of atCard(quiet('1.0.0'), quiet('2.0.0'))) repo.commit(files);
    repo.switchTo('main');
    repo.git('merge', '--no-ff', '--message', "Merge branch 'main' into 'main'", 'fork');
    expect(await story(repo)).toEqual(['1.0.0 2.0.0']);
  });

  test('the number of git processes does not grow with history', async () => {
    const counts = [];
    for (const length of [3, 24]) {
      const repo = createRepo();
      for (let at = 0; at < length; at++) {
        const skills = [skill('book', { inputSchema: { $ref: `../s${at}.json` } })];
        const card = agent(`1.${at}.0`, { name: `agent ${at}`, skills });
        repo.commit({ [`d${at - 1}`]: null, [`d${at}/${at % 2 ? 'card' : 'agent'}.json`]: card, [`s${at}.json`]: {} });
      }
      expect((await cardsOf(repo))[0].releases).toHaveLength(length);
      counts.push(await countGitProcesses(repo, ['changelog']), await countGitProcesses(repo, ['resolve', 'agent 1']));
    }
    expect(counts.slice(2)).toEqual(counts.slice(0, 2));
  });
});
