import { describe, expect, it } from 'vitest';
import { checkCard } from '../../src/index.js';
import { cards, json, TODAY } from '../support/cards.js';
import { integer, object, range, string } from './shapes.js';

const skill = (id, schemas) => ({ id, name: id, description: `Handles ${id}.`, tags: ['shipping'], ...schemas });
const card = (skills, rest) => json({ ...cards.v03(), skills, ...rest });
const upTo = (maximum) => object({ amount: { ...integer, maximum } });
const changes = (base, head) => checkCard({ base, head, today: TODAY }).changes;

describe('the schemas of skills', () => {
  it('has one finding for each break, on its own line', () => {
    const refund = (maximum, currencies, required) =>
      object({ amount: { ...integer, maximum }, currency: { enum: currencies }, reason: string }, { required });
    const head = card([skill('refund', { inputSchema: refund(500, ['EUR'], ['amount', 'reason']) })]);
    const found = changes(card([skill('refund', { inputSchema: refund(1000, ['EUR', 'USD'], ['amount']) })]), head);
    expect(found.map(({ subject, line, example }) => [subject, head.split('\n')[line - 1].trim(), example])).toEqual([
      ['refund input reason required', '"reason"', { amount: 1 }],
      ['refund input amount maximum', '"maximum": 500', { amount: 501 }],
      ['refund input currency enum', '"enum": [', { amount: 1, currency: 'USD' }],
    ]);
  });

  it.each([
    ['input-narrowed', {}, { inputSchema: upTo(5) }],
    ['input-widened', { inputSchema: upTo(5) }, {}],
    ['output-narrowed', {}, { outputSchema: upTo(5) }],
    ['output-widened', { outputSchema: upTo(5) }, {}],
    ['output-widened', { outputSchema: { total: 'number' } }, {}],
  ])('is %s when a whole schema comes or goes', (rule, before, after) => {
    expect(changes(card([skill('pay', before)]), card([skill('pay', after)]))).toMatchObject([{ rule }]);
  });

  it('has one finding for a schema that 1,000 skills share', () => {
    const skills = range(1000, (index) => skill(`pay${index}`, { inputSchema: { $ref: '#/schemas/payment' } }));
    const [base, head] = [10, 5].map((maximum) => card(skills, { schemas: { payment: upTo(maximum) } }));
    expect(changes(base, head).filter(({ rule }) => rule === 'input-narrowed')).toHaveLength(1);
  });

  it('has an example for each of 1,000 skills with a schema of its own', () => {
    const [base, head] = [2000, 0].map((offset) =>
      card(range(1000, (index) => skill(`pay${index}`, { inputSchema: upTo(index + offset) }))),
    );
    expect(new Set(changes(base, head).map(({ example }) => example.amount)).size).toBe(1000);
  });
});
