// A first requests file, from a card's examples and schemas.
import type { Card, Skill } from '../../../core/card/model.js';
import { fitOf, schemaBreaks } from '../../../core/schema/index.js';
import { jsonIn } from '../../../sources/schema-files.js';
import { isObject, type Json, valueAt } from '../../../util/json.js';
import type { SkillRequest } from './schema.js';

const listAt = (holder: Json | undefined, key: string): Json[] => {
  const list = valueAt(holder, [key]);
  return Array.isArray(list) ? list : [];
};

/** A value that the schema accepts is what shows that refusing all would break its callers. */
function sampleOf(schema: Json, { schemaContext }: Card): Json | undefined {
  const contexts = { old: schemaContext, new: schemaContext };
  return schemaBreaks(schema, false, { direction: 'input', contexts }).find(({ example }) => example !== undefined)
    ?.example;
}

function draftFor({ id, path, schemas }: Skill, card: Card): SkillRequest {
  const examples = listAt(valueAt(card.document, path), 'examples');
  const values = examples.map((example) => (typeof example === 'string' ? jsonIn(example) : example)).filter(isObject);
  const schema = schemas.input?.value;
  const fits = (value: Json): boolean =>
    schema === undefined || fitOf(schema, value, card.schemaContext, 'input') === true;
  const data =
    [...values, ...listAt(schema, 'examples')].find(fits) ??
    (schema === undefined ? undefined : sampleOf(schema, card));
  if (data !== undefined) return { skill: id, data };
  const text = examples.find((example): example is string => typeof example === 'string' && example.trim() !== '');
  return text ? { skill: id, text } : { skill: id, skip: 'The card has no example for it' };
}

export const draftRequests = (card: Card): { requests: SkillRequest[] } => ({
  requests: [...card.skills.values()].map((skill) => draftFor(skill, card)),
});
