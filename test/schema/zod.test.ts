import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { compareSchemas } from '../../src/core/schema/index.js';
import { DRAFTS } from './rewrites.js';
import { said } from './said.js';
import { field, integer, object, string } from './shapes.js';

const emitted = (type, io) => z.toJSONSchema(type, { io });
const saidOf = (old, next, io) => said(emitted(old, io), emitted(next, io), io);
const text = z.string();

describe('an output that Zod has closed', () => {
  const tagged = (card) =>
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('card'), ...card }),
      z.object({ kind: z.literal('iou') }),
    ]);
  function tree(more) {
    const node = z.object({ name: text, ...more, kids: z.array(z.lazy(() => node)) });
    return node;
  }
  const holders = {
    'at the top': (more) => z.object({ id: text, ...more }),
    'in a list that may be null': (more) => z.array(z.object({ id: text, ...more })).nullable(),
    'in a record': (more) => z.record(text, z.object({ id: text, ...more })),
    'in a tagged union': tagged,
    'in a plain union': (more) => z.union([z.object({ id: text, ...more }), z.object({ error: text })]),
    'in a recursive type': tree,
  };

  describe.each(Object.entries(holders))('%s', (_, holder) => {
    it.each([
      ['a required', z.int()],
      ['an optional', z.int().optional()],
    ])('may gain %s property', (_, fee) =>
      expect(saidOf(holder({}), holder({ fee }), 'output')).toEqual([
        expect.stringMatching(/^compatible: .*was added/),
      ]),
    );

    it('hides no break behind a new required property', () => {
      const [old, next] = [holder({ total: z.int() }), holder({ total: z.number(), fee: z.int() })];
      const [before, after] = [emitted(old, 'output'), emitted(next, 'output')];
      const { verdict, example } = compareSchemas(before, after, { direction: 'output' });
      expect([verdict, next.safeParse(example).success, old.safeParse(example).success]).toEqual([
        'breaking',
        true,
        false,
      ]);
    });
  });

  it('still breaks when it is opened, and in strict mode', () => {
    const [old, gained, opened] = [z.object({}), z.object({ fee: text }), z.looseObject({ fee: text })].map((type) =>
      emitted(type, 'output'),
    );
    expect(compareSchemas(old, opened, { direction: 'output' }).verdict).toBe('breaking');
    expect(compareSchemas(old, gained, { direction: 'output', strict: true }).verdict).toBe('breaking');
  });
});

describe('the bounds that Zod gives every integer', () => {
  const safe = emitted(z.int(), 'input');

  it.each(['input', 'output'])('are no change to an %s from Zod 3', (io) => {
    const old = object({ count: integer, day: { ...string, format: 'date' } }, { $schema: DRAFTS[7] });
    const next = emitted(z.looseObject({ count: z.int(), day: z.iso.date() }).partial(), io);
    expect([said(old, next, io), said(next, old, io)]).toEqual([[], []]);
  });

  it.each([
    ['compatible', safe, { ...integer, maximum: 2 ** 63 }, false],
    ['breaking', { ...integer, maximum: 1e20 }, { ...integer, maximum: 1e18 }, false],
    ['breaking', safe, { ...safe, maximum: safe.maximum - 1 }, false],
    ['breaking', { type: 'number' }, { type: 'number', maximum: safe.maximum }, false],
    ['breaking', integer, safe, true],
  ])('leave other bounds %s: %j to %j, strict %s', (verdict, old, next, strict) =>
    expect(compareSchemas(old, next, { direction: 'input', strict }).verdict).toBe(verdict),
  );
});

describe("Zod's string formats", () => {
  const verdictOn = (old, next) => {
    const { verdict, example } = compareSchemas(emitted(old, 'input'), emitted(next, 'input'), { direction: 'input' });
    if (verdict === 'breaking')
      expect([old, next].map((type) => type.safeParse(example).success)).toEqual([true, false]);
    return verdict;
  };

  it.each([
    ['breaking', 'a hostname gets 100 characters', z.hostname(), z.hostname().max(100)],
    ['breaking', 'a hostname gets 253 characters', z.hostname(), z.hostname().max(253)],
    ['compatible', 'a hostname gets 255 characters', z.hostname(), z.hostname().max(255)],
    ['breaking', 'base64 gets 100,000 characters', z.base64(), z.base64().max(100_000)],
    ['compatible', 'base64 loses one character that it cannot use', z.base64().max(101), z.base64().max(100)],
    ['breaking', 'base64 becomes base64url', z.base64(), z.base64url()],
    ['compatible', 'a digest becomes hex', z.hash('sha256'), z.hex()],
    ['compatible', 'a pattern gets its name', text.regex(/^[0-9a-z]+$/), z.cuid2()],
    ['breaking', 'a ULID becomes a nanoid', z.ulid(), z.nanoid()],
    ['breaking', 'text becomes a JWT', text, z.jwt()],
  ])('are %s when %s', (verdict, _, old, next) => expect(verdictOn(old, next)).toBe(verdict));

  it('count beside a pattern that says less', () => {
    const code = { ...string, pattern: '^.{1,30}$' };
    expect(said(field(code), field({ ...code, format: 'ulid' }))).toEqual([
      'breaking: `x` must now be in the format `ulid`',
    ]);
  });
});
