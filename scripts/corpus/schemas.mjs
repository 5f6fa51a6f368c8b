// Pairs the schemas of the corpus with strangers and near neighbours, with ajv as the judge.
import { readFileSync } from 'node:fs';
import { validator } from '../../../shared/acceptance/oracle.mjs';
import { compareSchemas } from '../../dist/library/index.js';
import { conclude } from '../shared-cards.mjs';

const OFFSETS = [2, 3, 7, 19, 257, 613];

const lines = readFileSync('../shared/schema-pairs/strict.jsonl', 'utf8').trim().split('\n');
const pairs = lines.map((line) => JSON.parse(line));
const distinct = (values) => [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
const values = distinct(pairs.filter(({ subset }) => !subset).map(({ witness }) => witness));
const schemas = distinct(pairs.flatMap((pair) => [pair.old, pair.new])).map((schema) => ({
  schema,
  accepts: validator(schema),
}));

function faultOf(old, next) {
  const { verdict, example } = compareSchemas(old.schema, next.schema, { direction: 'input', strict: true });
  const separates = (value) => old.accepts(value) && !next.accepts(value);
  const isRight = verdict === 'breaking' ? separates(example) : verdict === 'compatible' && !values.some(separates);
  return isRight ? undefined : `${verdict}: ${JSON.stringify({ old: old.schema, new: next.schema, example })}`;
}

conclude(schemas.flatMap((old, at) => OFFSETS.map((by) => faultOf(old, schemas[(at + by) % schemas.length]))));
