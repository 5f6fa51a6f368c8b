// A built card among the others: its name, the committed cards, and what `base-missing` excuses.
import { afterAll, describe, expect, test } from 'vitest';
import { baseLacksScript } from '../../src/features/check/built-script.js';
import { Listing } from '../../src/io/trees/listing.js';
import { removeTempDirs } from '../support/git-repo.js';
import { GENERATED_AGENT, pythonAgent, pythonMain } from '../support/python-agent.js';
import { branched, broken, CARD, CONFIG, card, check, commitOnMain, outline, rulesOf, runPull } from './helpers.js';

afterAll(removeTempDirs);

/** Encoded, so that only running it gives the card. */
const printing = (value) => ({
  'card.sh': `echo ${Buffer.from(JSON.stringify(value)).toString('base64')} | base64 -d`,
});
const built = { command: 'sh card.sh' };
const excusing = { built: { ...built, baseMissing: 'new' } };
const BUILT = 'card-command#billing';
const shipping = { name: 'shipping' };
const waiving = (report) => ({
  [CONFIG]: { waivers: report.cards.flatMap(({ waivable }) => waivable).map((one) => ({ ...one, reason: 'Agreed' })) },
});

describe.concurrent('beside committed cards', () => {
  test.each([{}, { cards: ['.well-known/*.json'] }])('both are checked, with %j', async (options) => {
    const repo = branched({ ...printing(card()), [CARD]: card(shipping) }, { [CARD]: broken(shipping) });
    const checked = await check(repo, { built, ...options });
    expect(outline(checked)).toEqual([`${BUILT} unchanged none`, `${CARD} changed major`]);
    expect(checked.report.passed).toBe(false);
  });

  test('each waiver and consumer finds its own card, and a waiver for any card covers only one', async () => {
    const consumers = ['billing', 'shipping', 'nobody'].map((agent) => ({ name: 'shop', agent }));
    const repo = branched(
      { ...printing(card()), [CARD]: card(shipping) },
      { ...printing(broken()), [CARD]: broken(shipping) },
    );
    const { waivers } = waiving((await check(repo, { built })).report)[CONFIG];
    expect(waivers.map((waiver) => waiver.card)).toEqual([BUILT, CARD]);
    repo.write({ [CONFIG]: { waivers, consumers } });
    const { report } = await check(repo, { built });
    expect(report).toMatchObject({ passed: true, problems: [{ rule: 'consumer-unmatched', subject: 'shop nobody' }] });
    repo.write({ [CONFIG]: { waivers: [{ ...waivers[0], card: undefined }] } });
    expect(rulesOf(await check(repo, { built }))).toContain('waiver-ambiguous');
  });

  test("one agent's break is told once, and a waiver for either copy covers it", async () => {
    const both = (value) => ({ ...printing(value), [CARD]: value });
    const repo = branched(both(card()), both(broken()));
    const checked = await check(repo, { built });
    expect(outline(checked)).toEqual([`${BUILT} changed major`]);
    const [waiver] = waiving(checked.report)[CONFIG].waivers;
    for (const name of [BUILT, CARD]) {
      repo.write({ [CONFIG]: { waivers: [{ ...waiver, card: name }] } });
      expect((await check(repo, { built })).report).toMatchObject({ passed: true, problems: [] });
    }
  });

  test("a break in the agent's committed copy alone is told", async () => {
    const repo = branched({ ...printing(card()), [CARD]: card() }, { [CARD]: broken() });
    expect(outline(await check(repo, { built }))).toEqual([`${BUILT} unchanged none`, `${CARD} changed major`]);
  });

  test('a card in source that turns unreadable does not block, since the command reads it', async () => {
    const repo = branched(
      { ...printing(card()), ...pythonAgent() },
      { 'app/main.py': pythonMain({ streaming: 'can_stream()' }) },
    );
    expect(rulesOf(await check(repo))).toContain('card-no-longer-readable');
    expect(outline(await check(repo, { built }))).toEqual([`${BUILT} unchanged none`]);
  });

  test('the agent that it builds is not called unguarded, but another is', async () => {
    const agents = (end) => ({ 'billing/agent.py': GENERATED_AGENT + end, 'search/agent.py': GENERATED_AGENT + end });
    const repo = branched({ ...printing(card()), ...agents('') }, agents('# Edited\n'));
    expect((await check(repo, { built })).report.problems).toMatchObject([
      { rule: 'agent-not-guarded', path: 'search/agent.py' },
    ]);
  });

  test('a card that moves into a script is compared with what was committed', async () => {
    const repo = branched({ 'agent.json': card() }, { ...printing(broken()), 'agent.json': null });
    for (const options of [{ built }, excusing])
      expect(outline(await check(repo, options))).toEqual([`${BUILT} changed major`]);
  });

  test('a committed `head-file` is judged against `base-file` alone, and with none is no new card', async () => {
    const repo = branched({ [CARD]: card(), 'live.json': broken() }, { [CARD]: broken() });
    const against = async (more) => outline(await check(repo, { built: { headFile: CARD, ...more } }));
    expect(await against({ baseFile: 'live.json' })).toEqual([`${CARD} unchanged none`]);
    expect(await against({ baseMissing: 'new' })).toEqual([`${CARD} changed major`]);
  });
});

describe.concurrent('the name `card-command`', () => {
  test('in a waiver opens, covers nothing, and is told the new name', async () => {
    const repo = branched(printing(card()), printing(broken()));
    const [waiver] = waiving((await check(repo, { built })).report)[CONFIG].waivers;
    repo.write({ [CONFIG]: { waivers: [{ ...waiver, card: 'card-command' }] } });
    const { report } = await check(repo, { built });
    expect(report).toMatchObject({ passed: false, problems: [{ fix: expect.stringContaining(BUILT) }] });
  });

  test('in an override is for every built card', async () => {
    const named = { name: 'acme/billing' };
    const config = { overrides: [{ cards: ['card-command'], rules: { 'version-not-bumped': 'warning' } }] };
    const repo = branched({ ...printing(card(named)), [CONFIG]: config }, printing(broken(named)));
    expect((await check(repo, { built })).report).toMatchObject({ passed: true, requiredBump: 'major' });
  });
});

describe('base-missing', () => {
  const NEW = [{ status: 'added', passed: true, notes: [expect.stringContaining('base-missing')] }];

  test.concurrent('is advised when the base lacks the script', async () => {
    const repo = branched({ 'a.txt': 'a' }, printing(card()));
    await expect(check(repo, { built })).rejects.toThrow(/the base.*set `base-missing` to `new`/);
    expect((await check(repo, excusing)).report.cards).toMatchObject(NEW);
  });

  test.concurrent.each(['echo "> a banner"', 'exit 1'])(
    'is not advised for a base of `%s`, but lets its repair pass',
    async (script) => {
      const repo = branched({ 'card.sh': script }, printing(card()));
      const { message } = await check(repo, { built }).catch((error) => error);
      expect(message).toMatch(/the base.*`base-file`/);
      expect(message).not.toContain('base-missing');
      expect((await check(repo, excusing)).report.cards).toMatchObject(NEW);
    },
  );

  test.concurrent('does not excuse a command that works in no copy', async () => {
    const repo = branched({ ...printing(card()), '.gitignore': 'installed' }, printing(broken()));
    repo.write({ installed: '' });
    const options = { built: { command: 'test -e installed && sh card.sh', baseMissing: 'new' } };
    await expect(check(repo, options)).rejects.toThrow(/a copy of the head too/);
  });

  test('leaves the base to judge the version when the release cannot be built', async () => {
    const repo = branched({ 'a.txt': 'a' }, {});
    repo.git('tag', 'v1', 'main');
    commitOnMain(repo, printing(card()));
    repo.git('merge', '--no-edit', 'main');
    repo.commit(printing(broken()));
    await expect(runPull(repo, { built, releaseRef: 'v1' })).rejects.toThrow(/the release `v1`/);
    expect(rulesOf(await runPull(repo, { ...excusing, releaseRef: 'v1' }))).toContain('version-not-bumped');
  });
});

describe('whether the base lacks the script', () => {
  const treeOf = (files) => ({
    listing: new Listing(new Map(Object.keys(files).map((path) => [path, { link: false }]))),
    open: async (path) => (path in files ? { text: files[path] } : undefined),
  });
  const scripts = (names) => ({ 'package.json': JSON.stringify({ scripts: names }) });

  test.each([
    ['node ./tools/card.mjs', {}, { 'tools/card.mjs': '' }, true],
    ['cd agent && python card.py', {}, { 'agent/card.py': '' }, true],
    ['node "$GITHUB_WORKSPACE/card.mjs"', {}, { 'card.mjs': '' }, true],
    ['python -m billing.card', {}, { 'src/billing/card.py': '' }, true],
    ['go run ./cmd/card', {}, { 'cmd/card/main.go': '' }, true],
    ['npm run --silent card', scripts({ test: 'a' }), scripts({ test: 'a', card: 'b' }), true],
    ['make -s card', { Makefile: 'all:\n' }, { Makefile: 'all:\ncard: all\n' }, true],
    ['npm run --silent card', scripts({ card: 'a' }), scripts({ card: 'b' }), false],
    ['node card.mjs', { 'card.mjs': 'a' }, { 'card.mjs': 'b', 'discard.mjs': '' }, false],
    ['node card.mjs', { 'card.mjs': 'a' }, { 'card.mjs': 'b', 'test/card.mjs': '' }, false],
    ['node dist/card.js', { 'src/card.ts': 'a' }, { 'src/card.ts': 'b' }, false],
  ])('`%s` from %j to %j: %s', async (command, base, head, lacks) => {
    expect(await baseLacksScript(command, { base: treeOf(base), head: treeOf(head) }, '')).toBe(lacks);
  });
});
