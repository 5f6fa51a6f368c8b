import { join } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { afterAll, describe, expect, test } from 'vitest';
import { createRepo, removeTempDirs, tempDir } from '../support/git-repo.js';
import { agent, atCard, CARD, commitOn, repoWith, SECRET, shallowClone, skill } from './agent.js';
import { CONFIG, cardsOf, changelog, quiet, stepsOf, story } from './changelog.js';

afterAll(removeTempDirs);

describe('releases', () => {
  test.each([
    ['a break with its bump', [agent('1.0.0'), quiet('2.0.0')], '1.0.0 2.0.0'],
    ['a break with too small a bump', [agent('1.0.0'), quiet('1.1.0')], '1.0.0 1.1.0!'],
    ['a break under an unchanged version', [agent('1.0.0'), quiet('1.0.0'), quiet('2.0.0')], '1.0.0! 2.0.0'],
    ['a break that is taken back', [agent('1.0.0'), quiet('1.0.0'), agent('1.0.0')], '1.0.0!'],
    ['an addition with no bump', [quiet('1.0.0'), agent('1.0.0')], '1.0.0'],
    [
      'a break below 1.0.0',
      [agent('0.1.0'), quiet('0.2.0'), agent('0.2.1'), quiet('0.2.2')],
      '0.1.0 0.2.0 0.2.1 0.2.2!',
    ],
    ['a version that went down', [agent('2.0.0'), agent('1.0.0'), quiet('0.9.0')], '2.0.0 1.0.0↓ 0.9.0!↓'],
    ['a version that is no semver', [agent('latest'), quiet('latest')], 'latest!'],
    ['no version', [agent(undefined), quiet(undefined)], 'released!'],
    ['a revision that is not JSON', [agent('1.0.0'), '{"name": ', quiet('1.0.1')], '1.0.0 1.0.1!'],
    [
      'a revision with a comment and a trailing comma',
      [agent('1.0.0'), `// Ours\n${JSON.stringify(quiet('1.0.1')).replace(/}$/, ',}')}`, agent('1.1.0')],
      '1.0.0 1.0.1! 1.1.0',
    ],
    ['a first revision that is not JSON', ['', agent('1.0.0')], '1.0.0'],
    ['a revision past the size limit', [agent('1.0.0'), ' '.repeat(9 << 20), quiet('1.0.1')], '1.0.0 1.0.1!'],
    [
      'a revision nested too deep',
      [agent('1.0.0'), `${'['.repeat(300)}${']'.repeat(300)}`, quiet('1.0.1')],
      '1.0.0 1.0.1!',
    ],
    ['a card deleted and added again', [agent('1.0.0'), null, quiet('1.0.1')], '1.0.0 deleted! 1.0.1!'],
  ])('%s', async (_, cards, expected) => {
    expect(await story(repoWith(...atCard(...cards)))).toEqual([expected]);
  });

  test('the text says what broke, where, and what version it needed', async () => {
    const repo = repoWith(...atCard(agent('1.0.0'), agent('1.1.0', { skills: ['book', 'track'] })));
    const commit = repo.commit({ [CARD]: agent('1.1.0') }, 'Tidy up').slice(0, 7);
    const { status, stdout } = await changelog(repo);
    expect(status).toBe(0);
    expect(stdout).toContain('2 releases, 1 broke clients unannounced');
    expect(stdout).toMatch(
      new RegExp(`${commit} \`Tidy up\`\n.*the version stayed 1.1.0; it needed 2.0.0\n.*breaking.*track`),
    );
    expect(stdout.indexOf('\n1.1.0 (')).toBeLessThan(stdout.indexOf('\n1.0.0 ('));
  });

  test('a removal with no notice is told once, and marked even when it has its bump', async () => {
    const { stdout } = await changelog(
      repoWith(...atCard(agent('1.0.0', { skills: ['book', 'track'] }), agent('2.0.0'))),
    );
    expect(stdout).toContain('✖ Removed without notice');
    expect(stdout.match(/`track`/g)).toHaveLength(1);
  });

  test('a new layout, a BOM and CRLF are no news', async () => {
    const resaved = `\uFEFF${JSON.stringify(agent('1.0.0'), null, '\t').replaceAll('\n', '\r\n')}`;
    const [card] = await cardsOf(repoWith(...atCard(agent('1.0.0'), resaved)));
    expect(stepsOf(card).map(({ event }) => event)).toEqual(['added']);
  });

  test('what is not committed comes last', async () => {
    const repo = repoWith(...atCard(agent('1.0.0')));
    repo.write({ [CARD]: quiet('1.1.0') });
    expect((await changelog(repo)).stdout).toMatch(/1\.1\.0 \(not committed yet\)\n.*without the bump/);
  });

  test.each([
    ['2024-05-31T23:00:00Z', ['removed-before-sunset']],
    ['2024-05-31T23:00:00-02:00', []],
  ])('a removal on %s is judged on that day in UTC', async (date, rules) => {
    const repo = createRepo();
    const retiring = skill('track', { deprecated: true, sunset: '2024-06-01' });
    commitOn(repo, '2024-01-01T00:00:00Z', { [CARD]: agent('1.0.0', { skills: ['book', 'track'] }) });
    commitOn(repo, '2024-02-01T00:00:00Z', { [CARD]: agent('1.1.0', { skills: ['book', retiring] }) });
    commitOn(repo, date, { [CARD]: agent('2.0.0') });
    const [card] = await cardsOf(repo);
    expect(stepsOf(card).flatMap(({ problems }) => problems.map(({ rule }) => rule))).toEqual(rules);
  });

  test('a waiver covers the commit that adds it, and no later one', async () => {
    const waivers = [{ rule: 'skill-removed', subject: 'track', reason: 'never deployed' }];
    const both = { skills: ['book', 'track'] };
    const repo = repoWith(
      { [CARD]: agent('1.0.0', both) },
      { [CARD]: agent('1.0.1'), [CONFIG]: { waivers } },
      ...atCard(agent('1.1.0', both), agent('1.1.1')),
    );
    expect(await story(repo)).toEqual(['1.0.0 1.0.1 1.1.0 1.1.1!']);
  });

  test.each([
    ['feat!: stop streaming', '2.0.0', '1.0.0 2.0.0 unreleased'],
    ['feat!: stop streaming', '1.1.0', '1.0.0 1.1.0! unreleased'],
    ['fix: tidy up', '2.0.0', '1.0.0 2.0.0! unreleased'],
  ])('with a release bot, "%s" belongs to the next version, %s', async (subject, version, expected) => {
    const repo = repoWith({ [CARD]: agent('1.0.0'), [CONFIG]: { versioning: 'release' } });
    repo.commit({ [CARD]: quiet('1.0.0') }, subject);
    repo.commit({ [CARD]: quiet(version) }, 'chore: release');
    repo.commit({ [CARD]: agent(version) }, 'feat: stream again');
    expect(await story(repo)).toEqual([expected]);
  });
});

describe('choosing cards', () => {
  const monorepo = () =>
    repoWith(
      {
        'a/agent.json': agent('1.0.0', { name: 'a' }),
        'gone/agent.json': agent('2.0.0', { name: 'gone' }),
        'old/custom.json': agent('3.0.0', { name: 'custom' }),
        'test/agent.json': agent('4.0.0'),
        'tool/agent.json': { name_for_model: 'tool' },
      },
      { gone: null },
      { old: null, 'new/custom.json': agent('3.1.0', { name: 'custom' }) },
    );

  test('with no FILE it tells the discovered cards, and names the deleted ones', async () => {
    const { cards, deleted } = (await changelog(monorepo(), '--format', 'json')).json;
    expect([cards.map(({ path }) => path), deleted]).toEqual([['a/agent.json'], ['gone/agent.json']]);
  });

  test('several cards end with their total', async () => {
    const repo = repoWith(
      { [CARD]: agent('1.0.0'), 'fax/agent.json': agent('1.0.0', { name: 'fax' }) },
      { [CARD]: quiet('1.0.0') },
    );
    expect((await changelog(repo)).stdout).toMatch(/\nOf 2 cards, 1 broke clients unannounced\n$/);
  });

  test('FILE is any path that a card has or had, from the current folder', async () => {
    const repo = monorepo();
    expect(await story({ dir: join(repo.dir, 'new') }, 'custom.json')).toEqual(['3.0.0 3.1.0']);
    expect(await story(repo, 'old/custom.json')).toEqual(['3.0.0 3.1.0']);
    expect(await story(repo, join(repo.dir, 'gone/agent.json'))).toEqual(['2.0.0 deleted!']);
    expect(await story(repo, 'test/agent.json')).toEqual(['4.0.0']);
  });

  test('it says why it cannot tell a history', async () => {
    const repo = monorepo();
    const refusal = (words) => ({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
    expect(await changelog(repo, 'a/agnet.json')).toEqual(refusal('Did you mean `a/agent.json`?'));
    expect(await changelog(repo, '../elsewhere.json')).toEqual(refusal('not a file in this repository'));
    expect(await changelog({ dir: tempDir() })).toEqual(refusal('not in a git repository'));
    expect(await changelog(shallowClone(repo, 2))).toEqual(refusal('git fetch --unshallow'));
  });

  test('a shallow clone that reaches the first commit is whole', async () => {
    expect(await story(shallowClone(monorepo(), 3))).toEqual(['1.0.0']);
  });

  test('it works before the first commit', async () => {
    const repo = createRepo();
    expect((await changelog(repo)).stdout).toBe('No agent card was found\n');
    repo.write({ [CARD]: agent('1.0.0') });
    expect(await story(repo)).toEqual(['1.0.0']);
  });
});

describe('untrusted text', () => {
  test('it stays text in Markdown and in a terminal', async () => {
    const hostile = '`\n# @everyone <img src=x> [a](b) \u001b[2J\n::error::x';
    const repo = repoWith(...atCard(agent(hostile, { name: hostile, skills: [hostile] })));
    repo.commit({ [CARD]: agent(hostile, { name: hostile }) }, hostile.replaceAll('\n', ' '));
    const nodes = [fromMarkdown((await changelog(repo, '--format', 'markdown')).stdout)];
    for (const node of nodes) nodes.push(...(node.children ?? []));
    expect(nodes.filter(({ type }) => type === 'heading').map(({ depth }) => depth)).toEqual([1, 2]);
    expect(new Set(nodes.filter(({ value }) => value?.includes('everyone')).map(({ type }) => type))).toEqual(
      new Set(['inlineCode']),
    );
    const { stdout } = await changelog(repo);
    expect(stdout).not.toContain('\u001b');
    expect(stdout).not.toMatch(/^\s*::/m);
  });

  test.each(['text', 'json', 'markdown'])('a secret that was ever in the card stays out of %s', async (format) => {
    const repo = repoWith(...atCard(agent('1.0.0'), agent('1.0.1', { description: `Use ${SECRET}` })));
    repo.commit({ [CARD]: agent('1.0.1') }, `Remove ${SECRET}`);
    const { stdout } = await changelog(repo, '--format', format);
    expect(stdout).toContain('Remove REDACTED');
    expect(stdout).not.toContain(SECRET.slice(4, 14));
  });
});
