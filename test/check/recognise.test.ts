import { expect, test } from 'vitest';
import { recognise } from '../../src/core/card/recognise.js';
import { card } from './helpers.js';

const list = { name: 'billing', version: '1.0.0', capabilities: [{ id: 'refund' }] };

test.each([
  ['card', card()],
  ['card', { name: 'a', url: 'https://a.dev', version: '1', skills: [] }],
  ['card', { name: 'a', supported_interfaces: [], default_input_modes: [] }],
  ['card', card({ type: 'https://eips.ethereum.org/EIPS/eip-8004#registration-v1' })],
  ['card', list],
  ['card', { ...list, owner: 'x', protocols: ['grpc'] }],
  ['card', { ...list, owner: 'x', capabilities: [{ id: 'refund', input_schema: {} }] }],
  ['other', { ...list, ahp: '0.1' }],
  ['other', { protocolVersion: '2025-06-18', serverInfo: {}, url: 'https://a.dev', capabilities: {} }],
  ['other', { $schema: 'http://json-schema.org/draft-07/schema#', properties: { skills: {} } }],
  ['unclear', { ...list, license: 'MIT' }],
  ['unclear', { name: 'reviewer', model: 'large', skills: ['lint'] }],
  ['unclear', { name: 'a', version: '1', url: 'https://a.dev', capabilities: ['search'] }],
  ['unclear', [card()]],
  ['unclear', null],
])('%s: %j', (kind, value) => {
  expect(recognise(value).kind).toBe(kind);
});

test('a card that lacks any one field is still a card', () => {
  for (const key of Object.keys(card())) {
    const { [key]: _, ...rest } = card();
    expect(recognise(rest).kind).toBe('card');
  }
});
