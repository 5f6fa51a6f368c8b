import { problemRules } from '../rules/define.js';

export const unreadRules = problemRules({
  'card-no-longer-readable': {
    level: 'error',
    traits: ['unread'],
    why: 'Skills, flags, modes, authentication or a schema of a card in source could be read, and now depend on the run. A break there would pass unseen, in this change and in later ones.',
    fix: 'Write that part with literals and constants, or commit a snapshot of the served card, or waive it.',
    example: '`skills=[refund, invoice]` becomes `skills=registry.load()`.',
  },
  'not-compared': {
    level: 'warning',
    traits: ['unread'],
    why: 'A part of a card in source depends on the run, and the expression that gives it is new or has changed. Its values could not be compared.',
    fix: 'Review it by hand, or commit a snapshot of the served card.',
    example: '`skills=registry.load()` becomes `skills=registry.load(public=True)`.',
  },
});
