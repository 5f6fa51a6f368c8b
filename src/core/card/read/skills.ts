import { isObject, type Json, type JsonObject, type Path } from '../../../util/json.js';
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

/** It has a key where the skills are an object, not a list. */
type Entry = Located<Json> & { key?: string };

/** The order of an object's keys means nothing. */
const byKey = (skills: JsonObject, path: Path): Entry[] =>
  entriesOf(skills, path)
    .map(([key, entry]) => ({ key, ...entry }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));

function readSkill(card: Fields, entry: Entry, readRequirements: RequirementReader): Skill | undefined {
  const fields = card.child(isObject(entry.value) ? entry.value : {}, entry.path);
  const given = entry.key ?? asText(entry.value, entry.path);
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
    const entries = isObject(list.value) ? byKey(list.value, list.path) : asList(list.value, list.path);
    const seen = new Set<string>();
    const unread: Json[] = [];
    for (const entry of entries) {
      const skill = readSkill(card, entry, readRequirements);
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
    if (unread.length > 0)
      card.keep(`${list.path.join('.')} with no id of their own`, { value: unread, path: list.path });
  }
  return { skills, skillsPath: (declared ?? listed)?.path ?? [], repeatedSkills };
}
