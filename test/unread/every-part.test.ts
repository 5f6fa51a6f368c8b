import { expect, test } from 'vitest';
import { toPointer, valueAt } from '../../src/util/json.js';
import { cards, changesOf, problemsOf } from '../support/cards.js';
import { checkSource, unread } from './source-card.js';

const pathsIn = (value, path = []) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])])
    : [];

const hide = (path) => (card) => Object.assign(valueAt(card, path.slice(0, -1)), { [path.at(-1)]: unread('x') });

test.each(['v01', 'v03', 'v10'])('whichever part of a %s card is unread, it is no change and no fault', (dialect) => {
  const make = cards[dialect];
  const known = problemsOf(checkSource({ make }));
  const findings = pathsIn(make()).flatMap((path) =>
    ['both', 'base', 'head'].flatMap((side) => {
      const report = checkSource({ make, [side]: hide(path) });
      const isExpected = (line) => known.includes(line) || (side === 'head' && / card-no-longer-readable /.test(line));
      const found = [...changesOf(report), ...problemsOf(report)].filter((line) => !isExpected(line));
      return found.map((line) => `${side} ${toPointer(path)}: ${line}`);
    }),
  );
  expect(findings).toEqual([]);
});
