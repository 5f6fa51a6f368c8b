import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { pairCards } from '../../src/sources/discovery/pairing.js';
import { link, removeTempDirs } from '../support/git-repo.js';
import { broken, CARD, CONFIG, card, checkEdit, manyCards, outline, rulesOf, skill } from './helpers.js';

afterAll(removeTempDirs);

const OLD_NAME = '.well-known/agent.json';
const unlike = (more) =>
  JSON.stringify(broken({ description: 'Rewritten.', skills: [skill('x'), skill('y'), skill('z')], ...more }));

describe('moves', () => {
  const moveTo = (path, content, before = {}, options = {}) =>
    checkEdit({ 'a/agent.json': card(), ...before }, { 'a/agent.json': null, [path]: content }, options);

  test('a move alone passes', async () => {
    const { report } = await moveTo('b/agent.json', card());
    expect(report).toMatchObject({
      passed: true,
      cards: [{ status: 'moved', movedFrom: 'a/agent.json', problems: [] }],
    });
  });

  test("a renamed agent is found by git's likeness, and a rewritten one by its name", async () => {
    expect(outline(await moveTo('b/agent.json', broken({ name: 'payments' })))).toEqual(['b/agent.json moved major']);
    expect(outline(await moveTo('b/agent.json', unlike()))).toEqual(['b/agent.json moved major']);
  });

  test('a card with neither is a deletion and a new card', async () => {
    const checked = await moveTo('b/agent.json', unlike({ name: 'search' }));
    expect(outline(checked)).toEqual(['a/agent.json removed major', 'b/agent.json added none']);
    expect(checked.report.passed).toBe(false);
  });

  test.each(['tests/agent.json', 'examples/agent.json', 'billing.json'])(
    'a move to %s hides no break',
    async (path) => {
      const checked = await moveTo(path, broken(), { [CONFIG]: { ignore: ['examples/**'] } });
      expect(outline(checked)).toEqual([`${path} moved major`]);
      expect(rulesOf(checked)).toEqual(['version-not-bumped', 'card-no-longer-guarded']);
      expect(checked.report.skipped).toEqual([]);
    },
  );

  test('nor does a move into the globs, or an untouched copy kept as a fixture', async () => {
    expect(outline(await moveTo('b/x.json', broken(), {}, { cards: ['b/*'] }))).toEqual(['b/x.json moved major']);
    const after = { 'a/agent.json': null, 'b/agent.json': broken({ name: 'payments' }), 'tests/agent.json': card() };
    expect(outline(await checkEdit({ 'a/agent.json': card() }, after))).toEqual(['b/agent.json moved major']);
  });

  test('cards from one template are not crossed', async () => {
    const moved = Object.entries(manyCards(12, card)).map(([, content], n) => [`new/${11 - n}/agent.json`, content]);
    const { report } = await checkEdit(manyCards(12, card), { agents: null, ...Object.fromEntries(moved) });
    expect(report.cards.map(({ status, changes }) => [status, changes])).toEqual(Array(12).fill(['moved', []]));
  });

  test('a well-known name is lost only when no such name remains', async () => {
    const renamed = await checkEdit({ [OLD_NAME]: card() }, { [OLD_NAME]: null, [CARD]: card() });
    expect([renamed.report.passed, rulesOf(renamed)]).toEqual([false, ['version-not-bumped']]);
    expect(renamed.report.cards[0].changes).toMatchObject([
      { rule: 'well-known-name-lost', bump: 'major', breaks: expect.stringContaining('A2A 0.2 and earlier') },
    ]);
    expect(rulesOf(await checkEdit({ [CARD]: card() }, { [CARD]: null, [`public/${CARD}`]: card() }))).toEqual([]);
  });
});

describe('twins', () => {
  const both = (content) => ({ [CARD]: content, [OLD_NAME]: content });

  test('changed or deleted together, they are reported once', async () => {
    for (const content of [broken(), null]) {
      const { report } = await checkEdit(both(card()), both(content));
      expect(report.cards).toMatchObject([{ path: CARD, twins: [OLD_NAME], requiredBump: 'major' }]);
    }
  });

  test('a change to one is checked, with a warning', async () => {
    const checked = await checkEdit(both(card()), { [OLD_NAME]: broken() });
    expect(outline(checked)).toEqual([`${OLD_NAME} changed major`]);
    expect(rulesOf(checked)).toContain('twins-disagree');
  });

  test('another layout of the same card is no disagreement', async () => {
    expect(rulesOf(await checkEdit(both(card()), { [OLD_NAME]: JSON.stringify(card()) }))).toEqual([]);
  });

  test('adding one is no new card', async () => {
    expect(outline(await checkEdit({ [OLD_NAME]: card() }, { [CARD]: card() }))).toEqual([]);
    expect(outline(await checkEdit({ [OLD_NAME]: card() }, { [CARD]: link('agent.json') }))).toEqual([]);
    expect(outline(await checkEdit({ [OLD_NAME]: card() }, both(broken())))).toEqual([`${OLD_NAME} changed major`]);
  });

  test('dropping one is no deletion, and hides no break in the other', async () => {
    const dropped = await checkEdit(both(card()), { [OLD_NAME]: null });
    expect(dropped.report.cards).toMatchObject([{ path: CARD, changes: [{ rule: 'well-known-name-lost' }] }]);
    expect(outline(await checkEdit(both(card()), { [OLD_NAME]: null, [CARD]: broken() }))).toEqual([
      `${CARD} changed major`,
    ]);
  });

  test('one that differs and is dropped is compared with the one that stays', async () => {
    const skills = [skill('refund'), skill('invoice')];
    const before = {
      'agent-card.json': card({ skills, version: '2.0.0' }),
      'agent.json': broken({ version: '1.4.2' }),
    };
    const stale = await checkEdit(before, { 'agent-card.json': null });
    expect(stale.report.cards).toMatchObject([{ path: 'agent.json', movedFrom: 'agent-card.json', passed: false }]);
    expect(stale.report.cards[0].changes.map(({ rule }) => rule)).toEqual(['skill-removed', 'capability-removed']);
    const caughtUp = await checkEdit(before, { 'agent-card.json': null, 'agent.json': before['agent-card.json'] });
    expect([caughtUp.report.passed, caughtUp.texts.size]).toEqual([true, 2]);
  });

  test("deleting another agent's card from the same folder is a deletion", async () => {
    const before = { [CARD]: card(), [OLD_NAME]: card({ name: 'search' }) };
    expect(outline(await checkEdit(before, { [OLD_NAME]: null }))).toEqual([`${OLD_NAME} removed major`]);
  });

  test('moved together, they are one move', async () => {
    const after = { '.well-known': null, [`x/${CARD}`]: broken(), [`x/${OLD_NAME}`]: broken() };
    const checked = await checkEdit(both(card()), after);
    expect([outline(checked), rulesOf(checked)]).toEqual([[`x/${CARD} moved major`], ['version-not-bumped']]);
  });
});

test('however cards are laid out, no head and no base is lost', async () => {
  const place = fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('agent.json', 'agent-card.json', 'x.json'));
  const one = fc.tuple(place, fc.constantFrom('p', 'q', undefined), fc.boolean()).map(([parts, name, breaks]) => {
    const path = parts.join('/');
    return { path, realPath: path, name, files: {}, text: JSON.stringify((breaks ? broken : card)({ name }), null, 2) };
  });
  const side = fc.uniqueArray(one, { selector: ({ path }) => path, maxLength: 6 });
  const property = fc.asyncProperty(side, side, async (base, head) => {
    const pairs = await pairCards(base, head);
    expect(pairs.flatMap((pair) => (head.includes(pair.head) ? pair.head.path : [])).sort()).toEqual(
      head.map(({ path }) => path).sort(),
    );
    expect(new Set(pairs.flatMap((pair) => [pair.base ?? [], pair.dropped].flat()))).toEqual(new Set(base));
  });
  await fc.assert(property, { seed: 7, numRuns: 150 });
});
