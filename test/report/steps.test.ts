import { expect, test } from 'vitest';
import { checkCard } from '../../src/core/check.js';
import { cards, TODAY } from '../support/cards.js';
import { inSource } from '../unread/source-card.js';

test('the steps for a deleted card in source name its file, and no line', () => {
  const { toPass } = checkCard({ base: inSource(cards.v03()), today: TODAY });
  expect(toPass.map(({ file, line }) => [file, line])).toEqual([
    ['main.py', undefined],
    ['main.py', undefined],
  ]);
});
