// These files are made from the rule catalogue. `npm run docs` writes them again.
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { configSchema } from '../../scripts/config-schema.mjs';
import { ruleReference } from '../../scripts/rule-reference.mjs';
import { AREAS, RULES } from '../../src/core/policy/catalogue.js';

test('docs/rules.md is current', async () => {
  await expect(ruleReference(AREAS)).toMatchFileSnapshot('../../docs/rules.md');
});

test('config.schema.json is current', async () => {
  await expect(`${JSON.stringify(configSchema(RULES), null, 2)}\n`).toMatchFileSnapshot('../../config.schema.json');
});

test('the published schema knows the level of each kind of rule', () => {
  const validate = new Ajv().compile(configSchema(RULES));
  const levels = [{ 'skill-removed': 'minor', secret: 'off' }, { 'skill-removed': 'off' }, { unknown: 'off' }];
  expect(levels.map((rules) => validate({ rules }))).toEqual([true, false, false]);
});

test('no two rules share an id', () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
});
