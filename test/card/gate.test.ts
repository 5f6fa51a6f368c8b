import { expect, test } from 'vitest';
import { checkCard as checkLoaded } from '../../src/core/check.js';
import { checkCard } from '../../src/index.js';
import { readYamlCards } from '../../src/sources/yaml/read.js';
import { cards, ENDPOINT, json, TODAY } from '../support/cards.js';

const over = (base) => checkCard({ base: json(base), head: json(cards.v03()) });

test.each([
  { name: 'agent-card.json', url: 'https://api.shop.internal/contents/agent-card.json', sha: '3f2a', content: 'e30=' },
  { name: 'Error', message: 'Try again later', version: '1' },
])("a reply with some of a card's keys is no base: %j", (reply) => {
  expect(() => over(reply)).toThrow('is other JSON, not an agent card');
});

test('a faulty card is a base, also with a key that replies have', () => {
  expect(over({ name: 'parcel-agent', url: ENDPOINT }).status).toBe('changed');
  expect(over({ name: 'parcel-agent', status: 'beta', skills: [] }).status).toBe('changed');
});

test('YAML that is no card is no base either', () => {
  const [base, head] = ['message: Not Found', json(cards.v03())].map((text) => ({
    path: 'card.yaml',
    ...readYamlCards('card.yaml', text).cards[0],
  }));
  expect(() => checkLoaded({ base, head, today: TODAY })).toThrow('not an agent card');
});
