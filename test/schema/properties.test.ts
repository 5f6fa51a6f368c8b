// For a longer search: SCHEMA_RUNS=20000 SCHEMA_SEED=7 npx vitest run test/schema/properties --testTimeout 0
// It also finds ajv's own faults, a few in 5,000 pairs: with `contains`, and `unevaluated*` beside a failed `if`.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compareSchemas, rejection, schemaChanges } from '../../src/core/schema/index.js';
import { regex, SHORT_TEXTS, schemaPairs, value } from './arbitraries.js';
import { validator } from './oracle.js';
import { DRAFTS, inDraft, objectsIn, refactored } from './rewrites.js';

const numRuns = Number(process.env.SCHEMA_RUNS ?? 250);
const seed = Number(process.env.SCHEMA_SEED ?? 1);
const sample = (arbitrary, runs = numRuns) => fc.sample(arbitrary, { seed, numRuns: runs });
const VALUES = sample(value, 400);
const STRICT = { direction: 'input', strict: true };

const draft = fc.constantFrom(...Object.keys(DRAFTS).map(Number));
const acrossDrafts = fc
  .tuple(schemaPairs(), draft, draft)
  .map(([[old, next], from, to]) => [inDraft(old, from), inDraft(next, to)]);

/** The verdicts, and each pair on which a judge of values contradicts one. */
function audit(pairs, judgeOf = validator, values = VALUES) {
  const verdicts = { compatible: 0, breaking: 0, unknown: 0 };
  const faults = [];
  for (const [old, next] of pairs) {
    const { verdict, reasons } = compareSchemas(old, next, STRICT);
    verdicts[verdict]++;
    const [before, after] = [judgeOf(old), judgeOf(next)];
    const missed =
      verdict === 'compatible' ? values.filter((one) => before(one) === true && after(one) === false).slice(0, 1) : [];
    const examples = reasons.filter(({ kind }) => kind === 'breaking').map(({ example }) => example);
    const untrue = examples.filter((one) => one === undefined || before(one) === false || after(one) === true);
    if (missed.length + untrue.length > 0) faults.push(JSON.stringify({ old, next, missed, untrue }));
  }
  expect(faults.sort((a, b) => a.length - b.length).slice(0, 3)).toEqual([]);
  expect(verdicts.unknown).toBeLessThanOrEqual(pairs.length / 100);
  expect(Math.min(verdicts.compatible, verdicts.breaking)).toBeGreaterThan(pairs.length / 10);
}

describe('no `compatible` is refuted, every example holds, and at most 1% is unknown', () => {
  it.each([
    ['edited schemas', schemaPairs()],
    ['one draft against another', acrossDrafts],
    ['`unevaluated*`', schemaPairs({ unevaluated: true })],
    ['`$defs`, `$anchor` and `$id`', schemaPairs().map((pair) => pair.map(refactored))],
  ])('for %s', (_, pairs) => audit(sample(pairs)));

  it('for one pattern against another', () => {
    const pairs = sample(fc.tuple(regex, regex)).map((pair) => pair.map((pattern) => ({ type: 'string', pattern })));
    const judgeOf = ({ pattern }) => RegExp.prototype.test.bind(new RegExp(pattern, 'u'));
    audit(pairs, judgeOf, SHORT_TEXTS);
  });
});

describe('a generated schema', () => {
  const pairs = sample(schemaPairs());

  it('is no change from itself, or from a refactored copy', () => {
    const changes = sample(schemaPairs({ unevaluated: true })).flatMap(([schema]) =>
      [structuredClone(schema), refactored(schema)].flatMap((copy) =>
        schemaChanges(schema, copy, { direction: 'input' }).map(({ kind, message }) => ({ kind, message, schema })),
      ),
    );
    expect(changes.filter(({ kind }) => kind !== 'unknown').slice(0, 1)).toEqual([]);
    expect(changes.length).toBeLessThanOrEqual(numRuns / 100);
  });

  it('breaks as an output exactly when the reverse edit breaks an input', () => {
    for (const [old, next] of pairs) {
      const verdicts = [
        compareSchemas(old, next, STRICT),
        compareSchemas(next, old, { ...STRICT, direction: 'output' }),
      ];
      expect(verdicts[1].verdict).toBe(verdicts[0].verdict);
    }
  });

  it('departs from strict by default only over a declared property', () => {
    const departures = pairs.flatMap(([old, next]) => {
      const [strict, lenient] = [true, false].map((strict) =>
        compareSchemas(old, next, { direction: 'input', strict }),
      );
      const verdicts = `${strict.verdict} ${lenient.verdict}`;
      const declared = objectsIn(next).flatMap(({ properties = {} }) => Object.keys(properties));
      const sendsDeclared = ({ kind, example }) =>
        kind === 'unknown' || declared.some((name) => JSON.stringify(example).includes(`"${name}":`));
      if (verdicts === 'breaking compatible') return { old, next, isExplained: strict.reasons.every(sendsDeclared) };
      if (verdicts !== 'compatible breaking') return [];
      return { old, next, isExplained: lenient.reasons.every(({ message }) => message.includes('was removed')) };
    });
    expect(departures.length).toBeGreaterThan(0);
    expect(departures.filter(({ isExplained }) => !isExplained).slice(0, 1)).toEqual([]);
  });

  it('passes as a closed output with a new required property exactly when it passes without one', () => {
    const closed = (x, more = {}) => {
      const properties = { x, ...more };
      return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
    };
    const passes = (old, next) => compareSchemas(old, next, { direction: 'output' }).verdict === 'compatible';
    const selfContained = pairs.filter((pair) => !JSON.stringify(pair).includes('$ref'));
    const differing = selfContained.filter(
      ([old, next]) =>
        passes(closed(old), closed(next)) !== passes(closed(old), closed(next, { fee: { type: 'integer' } })),
    );
    expect([selfContained.length > 50, differing.slice(0, 1)]).toEqual([true, []]);
  });

  it('gives a reason for exactly the values that ajv refuses', () => {
    for (const [schema] of pairs) {
      const accepts = validator(schema);
      for (const one of VALUES.slice(0, 8)) {
        const isRefused = rejection(schema, one, {}) !== undefined;
        expect(isRefused, JSON.stringify([schema, one])).toBe(!(accepts(one) ?? !isRefused));
      }
    }
  });
});
