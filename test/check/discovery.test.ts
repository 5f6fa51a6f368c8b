import { symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { discoverCards, validateCards } from '../../src/features/check/index.js';
import { readCardFile } from '../../src/sources/file.js';
import { readCardsAtRef } from '../../src/sources/ref.js';
import { MAX_FILE_BYTES } from '../../src/util/size-limit.js';
import { createRepo, link, removeTempDirs, tempDir, writeFiles } from '../support/git-repo.js';
import { WINDOWS } from '../support/platform.js';
import {
  atMost,
  broken,
  CARD,
  CONFIG,
  card,
  cardWithSchema,
  check,
  checkEdit,
  outline,
  rulesOf,
  TODAY,
} from './helpers.js';

afterAll(removeTempDirs);

const paths = (list) => list.map(({ path }) => path);

function folder(files) {
  const dir = tempDir();
  writeFiles(dir, files);
  return dir;
}

describe.each([
  ['a repository', (files) => createRepo(files).dir],
  ['a plain folder', folder],
])('discovery in %s', (_, place) => {
  test('finds cards by name and folder, and says why it skips the rest', async () => {
    const found = [
      'a/AgentCard.json',
      'agent-cards/x.json',
      'b/agent_card.json',
      'c/AGENT.JSON',
      'test-agent/agent.json',
    ];
    const { cards, skipped } = await discoverCards({
      cwd: place({
        ...Object.fromEntries(found.map((path) => [path, card()])),
        'card.json': card(),
        'my-agent.json': card(),
        'examples/agent.json': card(),
        'pkg/Tests/agent.json': card(),
        'tools/agent.json': { name: 'linter', model: 'large' },
        '.well-known/agent.json': { name_for_model: 'shop' },
        [CONFIG]: { ignore: ['examples/**'] },
      }),
    });
    expect(paths(cards)).toEqual(found);
    expect(skipped).toEqual([
      { path: '.well-known/agent.json', reason: 'It is an AI plugin manifest' },
      { path: 'examples/agent.json', reason: 'It matches `ignore` in the config' },
      { path: 'pkg/Tests/agent.json', reason: 'It is in a test or fixture folder' },
      { path: 'tools/agent.json', reason: 'It does not look like an agent card' },
    ]);
  });

  test('validates twins once, warns when they disagree, and fails with no card', async () => {
    const validate = (files) => validateCards({ cwd: place(files), today: TODAY });
    const { report } = await validate({ 'agent.json': card(), 'agent-card.json': card() });
    expect(report.cards).toMatchObject([{ path: 'agent-card.json', twins: ['agent.json'] }]);
    expect(rulesOf(await validate({ 'agent.json': card(), 'agent-card.json': broken() }))).toEqual(['twins-disagree']);
    const none = await validate({ 'node_modules/x/agent.json': card() });
    expect([none.report.passed, rulesOf(none)]).toEqual([false, ['no-cards-found']]);
  });
});

describe('what is a card', () => {
  const start = { 'a.txt': 'a' };

  test.each([
    ['.well-known/agent.json', { name: 'half done' }],
    ['.well-known/agent.json', '[]'],
    ['a/agent-card.json', '{ "name": '],
    ['a/agent.json', '{ "name": "x", "skills": [],, }'],
    ['a/agent.json', card({ name: undefined, version: undefined })],
  ])('%s holding %j fails', async (path, content) => {
    const { report } = await checkEdit(start, { [path]: content });
    expect([report.passed, paths(report.cards)]).toEqual([false, [path]]);
  });

  test('a broken agent.json with no sign of a card is skipped', async () => {
    const { report } = await checkEdit(
      { [CARD]: card() },
      { 'tools/agent.json': '{ // settings\n "model": "large" }' },
    );
    expect([report.passed, paths(report.skipped)]).toEqual([true, ['tools/agent.json']]);
  });

  test.each(['{}', '', '{ "ahp": "0.1" }'])('a card that becomes %j is still one', async (text) => {
    const { report } = await checkEdit({ 'a/agent.json': card() }, { 'a/agent.json': text });
    expect([report.passed, report.cards[0].status]).toEqual([false, 'changed']);
  });

  const notOnWindows = WINDOWS ? [] : ['a\nb/agent.json', ':(x)*"\t/agent.json'];
  test.each(['a b/agent.json', 'счёт/請求/agent.json', '-rf/agent.json', ...notOnWindows])(
    'the path %j is like any other',
    async (path) => {
      const repo = createRepo({ [path]: cardWithSchema('in.json'), [path.replace('agent', 'in')]: atMost(9) });
      repo.write({ [path.replace('agent', 'in')]: atMost(5) });
      expect(outline(await check(repo))).toEqual([`${path} changed major`]);
    },
  );

  test('a file past the limit stops only the change that touches it', async () => {
    const repo = createRepo({ 'data/agent.json': Buffer.alloc(MAX_FILE_BYTES + 1, ' '), [CARD]: card() });
    expect(paths((await check(repo)).report.skipped)).toEqual(['data/agent.json']);
    repo.write({ [CARD]: Buffer.alloc(MAX_FILE_BYTES + 1, ' ') });
    await expect(check(repo)).rejects.toThrow(/agent-card.json` is larger than the limit of 8 MiB/);
    await expect(readCardsAtRef('main:data/agent.json', repo.dir)).rejects.toThrow(/8 MiB/);
  });
});

describe('globs', () => {
  const files = (make) => ({
    'a/card.json': make({ name: 'a' }),
    'tests/card.json': make({ name: 't' }),
    [CARD]: make(),
  });
  const changed = async (config, options = {}) =>
    paths((await checkEdit({ ...files(card), [CONFIG]: config }, files(broken), options)).report.cards);

  test("the config's add to discovery, and the run's take its place", async () => {
    expect(await changed({ cards: ['./*/card.json'] })).toEqual([CARD, 'a/card.json', 'tests/card.json']);
    expect(await changed({ cards: ['tests/*'] }, { cards: ['**/{card,x}.json', '!tests/**'] })).toEqual([
      'a/card.json',
    ]);
  });

  test('`ignore` trims a glob, but does not empty it', async () => {
    expect(await changed({ ignore: ['a/**'] }, { cards: ['*/card.json'] })).toEqual(['tests/card.json']);
    expect(await changed({ ignore: ['a/**'] }, { cards: ['a/*.json'] })).toEqual(['a/card.json']);
  });

  test('a named file is a card whatever it holds', async () => {
    const { report } = await checkEdit({ [CARD]: card() }, { 'x.json': { ahp: '0.1' } }, { cards: ['x.json'] });
    expect(report.passed).toBe(false);
  });

  test('one that matches nothing is an error, unless the change removes it', async () => {
    const before = { [CARD]: card(), [CONFIG]: { cards: ['gone/*.json'] } };
    await expect(checkEdit(before, {})).rejects.toThrow(/`gone\/\*.json` matches no file/);
    await expect(checkEdit({ [CARD]: card() }, {}, { cards: [CARD, 'typo.json'] })).rejects.toThrow(/`typo.json`/);
    expect((await checkEdit(before, { [CONFIG]: {} })).report.passed).toBe(true);
  });
});

describe('symbolic links', () => {
  test('a change behind a linked file or folder is a change to the card', async () => {
    const file = await checkEdit(
      { 'x/card.json': card(), [CARD]: link('../x/card.json') },
      { 'x/card.json': broken() },
    );
    expect(outline(file)).toEqual([`${CARD} changed major`]);
    expect(file.texts.get(CARD).realPath).toBe('x/card.json');
    const inFolder = await checkEdit(
      { 'x/b.json': card(), agent_cards: link('x'), 'x/up': link('..') },
      { 'x/b.json': broken() },
    );
    expect(outline(inFolder)).toEqual(['agent_cards/b.json changed major']);
  });

  test('a card and a link to it are reported once', async () => {
    const { report } = await checkEdit(
      { 'agent.json': card(), [CARD]: link('../agent.json') },
      { 'agent.json': broken() },
    );
    expect(report.cards).toMatchObject([{ path: 'agent.json', twins: [CARD] }]);
  });

  test('a link out of the repository, in a loop or to nothing is not followed, and fails where a card was', async () => {
    const outside = folder({ 'card.json': card({ name: 'private' }) });
    for (const target of [
      join(outside, 'card.json'),
      `../../${basename(outside)}/card.json`,
      'agent-card.json',
      'gone.json',
    ]) {
      const checked = await checkEdit({ [CARD]: card() }, { [CARD]: link(target) });
      expect([checked.report.passed, rulesOf(checked).at(-1)]).toEqual([false, 'card-link-broken']);
      expect(JSON.stringify(checked.report)).not.toContain('private');
    }
  });
});

describe('referenced schema files', () => {
  const files = {
    [CARD]: cardWithSchema('../schemas/refund.json'),
    'schemas/refund.json': { allOf: [{ $ref: 'parts/amount.json' }] },
    'schemas/parts/amount.json': { ...atMost(9), definitions: { back: { $ref: '../refund.json' } } },
  };
  const names = ['../schemas/parts/amount.json', '../schemas/refund.json'];

  test('a change two references away changes the card', async () => {
    expect(outline(await checkEdit(files, { 'schemas/parts/amount.json': atMost(5) }))).toEqual([
      `${CARD} changed major`,
    ]);
  });

  test('a file and REF:path bring those of their own revision', async () => {
    const repo = createRepo(files);
    repo.write({ 'schemas/parts/amount.json': atMost(5) });
    const onDisk = await readCardFile(CARD, repo.dir);
    const [atRef] = await readCardsAtRef('main:./agent-card.json', join(repo.dir, '.well-known'));
    expect([onDisk, atRef].map((read) => Object.keys(read.files).sort())).toEqual([names, names]);
    expect([onDisk, atRef].map((read) => JSON.parse(read.files[names[0]]).properties.amount.maximum)).toEqual([5, 9]);
    await expect(readCardsAtRef('main:agent-card.json', join(repo.dir, '.well-known'))).rejects.toThrow(
      '`main:./agent-card.json`',
    );
  });

  test('none comes from outside the repository, or from .git', async () => {
    const outside = folder({ 'secret.json': atMost(1) });
    for (const ref of [`../${basename(outside)}/secret.json`, 'out/secret.json', '.git/config']) {
      const repo = createRepo({ 'agent.json': cardWithSchema(ref) });
      symlinkSync(outside, join(repo.dir, 'out'));
      expect((await readCardFile('agent.json', repo.dir)).files).toEqual({});
      expect((await discoverCards({ cwd: repo.dir })).cards[0].files).toEqual({});
    }
  });
});

test('a named file keeps its path, gets its overrides, and must exist', async () => {
  const overrides = [{ cards: ['labs/**'], rules: { 'missing-field': 'off' } }];
  const repo = createRepo({ 'labs/x.json': card({ description: undefined }), [CONFIG]: { overrides } });
  const validate = (file) => validateCards({ cwd: join(repo.dir, 'labs'), today: TODAY, files: [file] });
  expect((await validate('./x.json')).report).toMatchObject({ passed: true, cards: [{ path: './x.json' }] });
  await expect(validate('y.json')).rejects.toThrow('Cannot read `y.json`: there is no such file');
});
