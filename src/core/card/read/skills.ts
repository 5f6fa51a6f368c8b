import { isObject, type Json } from '../../../util/json.js';
import type { Card, Located, Skill } from '../model.js';
import { asIs, asList, asText, entriesOf, type FieldReader, type Fields } from './fields.js';
import { readLifecycle } from './lifecycle.js';
import { readModes } from './modes.js';
import type { RequirementReader } from './requirements.js';

const JSON_TYPES = new Set<Json>(['object', 'array', 'string', 'number', 'integer', 'boolean', 'null']);

const asId: FieldReader<string> = (value, path) => asText(value, path) || undefined;

const ifSchemaShaped: FieldReader<Json> = (value) => {
  if (!isObject(value)) return undefined;
  const shaped =
    [value.type ?? null].flat().every((type) => JSON_TYPES.has(type)) ||
    isObject(value.properties) ||
    [value.$ref, value.$schema].some((text) => typeof text === 'string') ||
    [value.anyOf, value.oneOf, value.allOf, value.enum].some(Array.isArray);
  return shaped ? value : undefined;
};

function readSkill(
  card: Fields,
  entry: Located<Json>,
  key: string | undefined,
  readRequirements: RequirementReader,
): Skill | undefined {
  const fields = card.child(isObject(entry.value) ? entry.value : {}, entry.path);
  const given = key ?? asText(entry.value, entry.path);
  const id = fields.take('id', asId) ?? (given ? { value: given, path: entry.path } : undefined);
  const name = fields.take('name', asText);
  const description = fields.take('description', asText);
  const identity = id?.value ?? name?.value;
  if (!identity) return undefined;

  fields.keep('name', name);
  fields.keep('description', description);
  fields.describe('examples');
  return {
    id: identity,
    idPath: id?.path,
    name: name?.value,
    description,
    path: entry.path,
    modes: { input: readModes(fields, 'inputModes'), output: readModes(fields, 'outputModes') },
    requirements: readRequirements(fields),
    schemas: {
      input: fields.takeAny(['inputSchema'], asIs) ?? fields.takeAny(['parameters', 'schema', 'input'], ifSchemaShaped),
      output:
        fields.takeAny(['outputSchema'], asIs) ??
        fields.takeAny(['output', 'returns', 'response', 'result'], ifSchemaShaped),
    },
    lifecycle: readLifecycle(fields, { ofSkill: true }),
    details: fields.details(),
  };
}

/** Reads `skills`, and `capabilities` where that is a list of skills. */
export function readSkills(
  card: Fields,
  listed: Located<Json[]> | undefined,
  readRequirements: RequirementReader,
): Pick<Card, 'skills' | 'skillsPath' | 'repeatedSkills'> {
  const declared = card.take('skills', asIs);
  const skills = new Map<string, Skill>();
  const repeatedSkills: Located<string>[] = [];

  for (const list of [declared, listed]) {
    if (!list) continue;
    // The order of an object's keys means nothing.
    const entries = isObject(list.value)
      ? entriesOf(list.value, list.path).sort(([a], [b]) => (a < b ? -1 : 1))
      : asList(list.value, list.path).map((entry) => [undefined, entry] as const);
    const seen = new Set<string>();
    const unread: Json[] = [];
    for (const [key, entry] of entries) {
      const skill = readSkill(card, entry, key, readRequirements);
      const first = skill && skills.get(skill.id);
      if (skill && seen.has(skill.id)) repeatedSkills.push({ value: skill.id, path: skill.idPath ?? skill.path });
      if (skill) seen.add(skill.id);
      if (skill && !first) skills.set(skill.id, skill);
      else unread.push(entry.value);
      // A card in two dialects may describe a skill in one list and give its schemas in the other.
      if (first)
        first.schemas = {
          input: first.schemas.input ?? skill.schemas.input,
          output: first.schemas.output ?? skill.schemas.output,
        };
    }
    card.keep(`${list.path.join('.')} with no id of their own`, { value: unread, path: list.path });
  }
  return { skills, skillsPath: (declared ?? listed)?.path ?? [], repeatedSkills };
}
