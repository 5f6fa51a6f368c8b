import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkCard } from '../../src/core/check.js';
import { checkAll } from '../../src/core/check-all.js';
import { cards, TODAY } from '../support/cards.js';

const [v03, v10] = [cards.v03(), cards.v10()];

/** Cards that share some areas, which mean different things beside the others. */
const text = fc
  .tuple(
    fc.constantFrom(cards.v01(), v03, v10, { ...v03, ...v10 }),
    fc.constantFrom(
      {},
      { securitySchemes: v03.securitySchemes },
      { securitySchemes: v10.securitySchemes },
      { securitySchemes: undefined, security_schemes: v03.securitySchemes },
      { skills: [{ ...v03.skills[0], security: [{ nobody: [] }] }] },
    ),
  )
  .map(([card, edit]) => JSON.stringify({ ...card, ...edit }, null, 2));

test('a card gets the same report after other cards as it does alone', () => {
  const side = text.map((written) => ({ path: 'agent-card.json', text: written }));
  const inputs = fc.array(fc.record({ base: side, head: side }), { minLength: 10, maxLength: 20 });
  const property = fc.property(inputs, (pairs) => {
    const alone = pairs.map((pair) => checkCard({ ...pair, today: TODAY }));
    expect(checkAll(pairs, { today: TODAY }).cards).toEqual(alone);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
