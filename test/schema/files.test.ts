import { describe, expect, it } from 'vitest';
import { referencedFiles } from '../../src/core/schema/references.js';
import { checkCard } from '../../src/index.js';
import { cards, json, TODAY } from '../support/cards.js';
import { field } from './shapes.js';

const card = (inputSchema, version = '1.0.0') =>
  json({
    ...cards.v03(),
    version,
    skills: [{ id: 'pay', name: 'Pay', description: 'Pays.', tags: ['pay'], inputSchema }],
  });
const upTo = (maximum) => json(field({ maximum }));
const check = (base, head, files) => checkCard({ base, head, files, today: TODAY });
const missing = ({ problems }) => problems.filter(({ rule }) => rule === 'schema-file-missing');

it.each([
  [{ inputSchema: '../r.json', output_schema: './s.yml#/a', iconUrl: 'icon.json' }, undefined, ['../r.json', 's.yml']],
  [{ inputSchema: 'Refund', outputSchema: 'https://shop.example/r.json' }, undefined, []],
  [[{ $ref: '/a/../r.json' }, { $ref: '//shop.example/r.json' }], 'deep/s.json', ['/r.json']],
  [[{ $ref: 'money.yaml' }, { $ref: '../../up.json' }], '/schemas/r.json', ['/schemas/money.yaml', '/up.json']],
])('%j in %s refers to %j', (document, path, files) => expect(referencedFiles(document, path)).toEqual(files));

describe('a schema file', () => {
  it.each([
    ['../r.json', '../r.json'],
    [{ $ref: 'r.yaml' }, 'r.yaml'],
    [{ $ref: '/schemas/r.json' }, '/schemas/r.json'],
  ])('named by %j is compared', (schema, file) => {
    const report = check(card(schema), card(schema, '2.0.0'), { base: { [file]: upTo(9) }, head: { [file]: upTo(5) } });
    expect(report).toMatchObject({ passed: true, changes: [{ rule: 'input-narrowed', example: { x: 6 } }] });
  });

  it.each([
    ['goes', 'r.json', { 'r.json': upTo(9) }],
    ['gives way to another that is not there', 'old.json', {}],
  ])('that %s blocks whatever the bump', (_, before, base) => {
    const report = check(card(before), card('r.json', '2.0.0'), { base, head: {} });
    expect(report.passed).toBe(false);
    expect(missing(report)).toMatchObject([
      { subject: 'pay input r.json', message: expect.stringMatching(/not found/) },
    ]);
  });

  it('that was missing before is reported, and does not block', () => {
    const report = check(card('r.json'), card('r.json', '1.0.1'), { base: {}, head: {} });
    expect([report.passed, missing(report).length]).toEqual([true, 1]);
  });

  it.each([
    ['no file was looked for', 'r.json', undefined],
    ['an `$id` makes it remote', { $id: 'https://shop.example/pay', $ref: 'r.json' }, { head: {} }],
    ['it may be a route', { $ref: '/schemas/pay' }, { head: {} }],
  ])('is not missed when %s', (_, schema, files) => expect(check(undefined, card(schema), files).passed).toBe(true));

  it('that cannot be parsed is undecided once it changes', () => {
    const files = { base: { 'r.json': '{maximum: 9' }, head: { 'r.json': '{maximum: 5' } };
    expect(check(card('r.json'), card('r.json'), files).changes).toMatchObject([{ rule: 'schema-undecided' }]);
  });
});
