import { expect, test } from 'vitest';
import { changesOf, check } from './cards.js';

/** A test for each row of name, card, edits (or just the head's) and the exact changes expected. */
export function changeTable(rows) {
  test.each(rows)('%s', (_name, card, edits, expected) => {
    expect(changesOf(check(card, typeof edits === 'function' ? { head: edits } : edits))).toEqual(expected);
  });
}

/** An edit that turns a card into another. */
export const becomes = (make) => (card) => {
  for (const key of Object.keys(card)) delete card[key];
  Object.assign(card, make());
};
