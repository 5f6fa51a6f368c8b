// Pairs of cards that could cost too much. `card` makes the 'old' or the 'new' side.
import { cardText, range, skill } from './cards.mjs';

const withInput = (inputSchema) => cardText({ skills: [skill('search', { inputSchema })] });
const pick = (side, old, next) => (side === 'old' ? old : next);

const cycleOf = (length) => (side) => {
  const link = (n) => ({
    type: 'object',
    properties: { next: { $ref: `#/$defs/n${(n + 1) % length}` }, size: { maximum: n === 3 ? pick(side, 9, 5) : 9 } },
  });
  return withInput({ $ref: '#/$defs/n0', $defs: Object.fromEntries(range(length, (n) => [`n${n}`, link(n)])) });
};

export const COSTLY = {
  'a card over 8 MiB': {
    card: () => cardText({ description: 'x'.repeat(2 ** 23) }),
    status: 2,
    says: /old\.json.*8 MiB/,
  },
  'a card 100,000 levels deep': {
    card: () => '['.repeat(1e5) + ']'.repeat(1e5),
    status: 2,
    says: /old\.json.*256 levels/,
  },
  '10,000 renamed skills': {
    card: (side) => cardText({ skills: range(10_000, (n) => skill(`s${n}`, { id: `${side}-${n}` })) }),
    status: 1,
    says: /looks renamed to `new-0`/,
  },
  '10,000 alternative scopes': {
    card: (side) =>
      cardText({
        securitySchemes: { o: { type: 'oauth2', flows: {} } },
        security: range(10_000, (n) => ({ o: [side + n] })),
      }),
    status: 1,
    says: /now needs the scope/,
  },
  "100,000 keys of a vendor's": {
    card: (side) => cardText({ x: Object.fromEntries(range(100_000, (n) => [`k${n}`, side])) }),
    status: 0,
    says: /`x` changed/,
  },
  'an enum of 50,000 values': {
    card: (side) => withInput({ enum: range(pick(side, 50_000, 49_999), (n) => `v${n}`) }),
    status: 1,
    says: /v49999/,
  },
  'backtracking patterns': {
    card: (side) => withInput({ type: 'string', minLength: 60, pattern: pick(side, '^(a+)+b?$', '^(a|a?)+$') }),
    status: 1,
    says: /2\.0\.0/,
  },
  'a cycle of 100 references': { card: cycleOf(100), status: 1, says: /at most 5/ },
  'a cycle of 10,000 references': { card: cycleOf(10_000), status: 1, says: /schema-undecided/ },
};
