import fc from 'fast-check';
import { atomizeChangeset, diff } from 'json-diff-ts';
import { expect, test } from 'vitest';
import { allMisreadings } from '../../src/core/card/clients/index.js';
import { loadCard } from '../../src/core/card/load.js';
import { checkCard } from '../../src/index.js';
import { changesOf, TODAY } from '../support/cards.js';
import { respellings, SOUND_CARDS } from './respellings.js';
import { SDKS } from './sdks.js';

const settings = { seed: Number(process.env.SEED ?? 20270301), numRuns: Number(process.env.RUNS ?? 200) };

function respelt(text, choices) {
  const card = JSON.parse(text);
  for (const choice of choices) {
    const edits = respellings(card);
    edits[choice % edits.length]();
  }
  return JSON.stringify(card);
}

const readBy = (generations, text) => Promise.all(generations.map((generation) => SDKS[generation](text)));

const editBetween = (base, head) => JSON.stringify(atomizeChangeset(diff(JSON.parse(base), JSON.parse(head))));

const isFaulty = (text) =>
  allMisreadings(loadCard(text, 'card')).length > 0 || !checkCard({ head: text, today: TODAY }).passed;

/** Between two faulty cards, clients may well read different nonsense. */
async function expectSameReading(base, head, generations) {
  if ([base, head].every(isFaulty)) return;
  expect(await readBy(generations, head), editBetween(base, head)).toEqual(await readBy(generations, base));
}

test.each(SOUND_CARDS)(
  'no single respelling of card %# passes as no change while an SDK reads otherwise',
  async (make, generations) => {
    const base = JSON.stringify(make());
    expect(checkCard({ head: base, today: TODAY }).problems).toEqual([]);
    let unchanged = 0;
    for (const choice of respellings(make()).keys()) {
      const head = respelt(base, [choice]);
      const changes = changesOf(checkCard({ base, head, today: TODAY }));
      if (changes.length === 0) {
        unchanged++;
        await expectSameReading(base, head, generations);
      }
      // The way back from a broken spelling is a repair.
      else if (changes.every((change) => change.includes('spelling-broken')))
        expect(checkCard({ base: head, head: base, today: TODAY }).requiredBump, editBetween(head, base)).toBe('patch');
    }
    expect(unchanged).toBeGreaterThan(5);
  },
);

test('nor do several, on both sides', async () => {
  const choices = (minLength) => fc.array(fc.nat(9999), { minLength, maxLength: 2 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SOUND_CARDS),
      choices(1),
      choices(1),
      async ([make, generations], first, second) => {
        const base = respelt(JSON.stringify(make()), first);
        const { url, supportedInterfaces } = JSON.parse(base);
        const offered = generations.filter((generation) => (generation === '0.x' ? url : supportedInterfaces));
        const head = respelt(base, second);
        if (checkCard({ base, head, today: TODAY }).changes.length === 0) await expectSameReading(base, head, offered);
      },
    ),
    settings,
  );
});
