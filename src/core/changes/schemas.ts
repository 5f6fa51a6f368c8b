import { append, memo } from '../../util/collections.js';
import { isObject, type Json } from '../../util/json.js';
import { quote, quoteJson, quoteList } from '../../util/quote.js';
import { DIRECTIONS, type Skill } from '../card/model.js';
import { placeInCard } from '../card/validate/schemas.js';
import { type ChangeRule, changeRules } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';
import { Reserve, schemaBreaks, schemaChanges } from '../schema/index.js';
import { asSchema } from '../schema/references.js';
import type { CompareOptions, Direction, SchemaFinding } from '../schema/types.js';
import type { Comparison, Pair } from './matching.js';

export const rules = changeRules({
  'input-narrowed': {
    level: 'major',
    traits: ['outlasts-restore'],
    why: "A skill's input schema refuses a request that it accepted, or no longer declares a property that callers send.",
    fix: 'Keep accepting the old requests, or raise the major number.',
    example: '`amount` goes from `"maximum": 1000` to `500`.',
  },
  'output-widened': {
    level: 'major',
    traits: ['outlasts-restore'],
    why: "A skill's output schema allows a reply that it ruled out, or no longer declares a property that callers read.",
    fix: 'Keep the old promise, or raise the major number.',
    example: '`status` gains the value `failed`.',
  },
  'schema-undecided': {
    level: 'major',
    why: 'A schema changed, and it could be neither proved compatible nor shown to break. The guard never passes on a guess.',
    fix: 'Raise the major number, or waive the finding if you know that it is compatible.',
    example: 'A remote `$ref` changes its address.',
  },
  'input-widened': {
    level: 'minor',
    traits: ['outlasts-restore'],
    why: 'A skill accepts more than it did, or declares a new optional input.',
    fix: 'Raise the minor number.',
    example: 'An input is no longer required.',
  },
  'output-narrowed': {
    level: 'minor',
    traits: ['outlasts-restore'],
    why: 'A skill promises more about its replies than it did.',
    fix: 'Raise the minor number.',
    example: 'An output property is added.',
  },
  'schema-annotation-changed': {
    level: 'patch',
    why: "A schema's titles, descriptions, examples or defaults changed. A changed input default is shown as worth a look.",
    fix: 'Raise the patch number.',
    example: 'A property gains a description.',
  },
});

function ruleFor(kind: SchemaFinding['kind'], direction: Direction): ChangeRule {
  if (kind === 'breaking') return rules[direction === 'input' ? 'input-narrowed' : 'output-widened'];
  if (kind === 'compatible') return rules[direction === 'input' ? 'input-widened' : 'output-narrowed'];
  return rules[kind === 'unknown' ? 'schema-undecided' : 'schema-annotation-changed'];
}

function whoBreaks({ example, kind }: SchemaFinding, direction: Direction): string {
  if (example !== undefined)
    return direction === 'input'
      ? `callers that send ${quoteJson(example)}, which was valid`
      : `callers that cannot take ${quoteJson(example)}, which may now come back`;
  if (kind === 'unknown') return 'possibly its callers';
  return direction === 'input' ? 'callers that send it' : 'callers that read it';
}

/** A whole schema comes or goes. No schema allows anything, so this is one finding, or none for an empty schema. */
function presenceFindings(
  schema: Json,
  side: 'old' | 'new',
  options: Required<Omit<CompareOptions, 'strict'>>,
  reserve: Reserve,
): SchemaFinding[] {
  const contexts = { old: {}, new: options.contexts[side] };
  const reasonsIn = (strict: boolean) => schemaBreaks({}, schema, { direction: 'input', strict, contexts }, reserve);
  const reasons = reasonsIn(true);
  // Strict mode takes a shorthand such as `{"order": "string"}` for an empty schema.
  if (reasons.length === 0 && reasonsIn(false).length === 0) return [];
  const breaking = (side === 'new') === (options.direction === 'input');
  const examples = reasons.map(({ example }) => example).filter((example) => example !== undefined);
  return [
    {
      kind: breaking ? 'breaking' : 'compatible',
      property: '',
      keyword: 'schema',
      message: side === 'new' ? 'now has a schema, where anything was allowed' : 'its schema is removed',
      example: breaking ? (examples.find(isObject) ?? examples[0]) : undefined,
      place: { document: 'schema', path: [] },
      side: side === 'old' ? side : undefined,
    },
  ];
}

function findingsFor(
  { base, head }: Comparison,
  { old, next }: Pair<Skill>,
  direction: Direction,
  reserve: Reserve,
): SchemaFinding[] {
  const [before, after] = [old.schemas[direction], next.schemas[direction]];
  const options = { direction, contexts: { old: base.schemaContext, new: head.schemaContext } };
  if (before && after) return schemaChanges(asSchema(before.value), asSchema(after.value), options, reserve);
  const only = before ?? after;
  return only ? presenceFindings(asSchema(only.value), before ? 'old' : 'new', options, reserve) : [];
}

function toChange(finding: SchemaFinding, { old, next }: Pair<Skill>, direction: Direction): FoundChange {
  const { kind, property, keyword, message, example, place, side } = finding;
  const holder = next.schemas[direction]?.path ?? next.path;
  const found = placeInCard(place, side ? (old.schemas[direction]?.path ?? old.path) : holder);
  return {
    rule: ruleFor(kind, direction),
    subject: [next.id, direction, property, keyword].filter(Boolean).join(' '),
    skill: next.id,
    where: `skill ${quote(next.id)}, ${direction}`,
    what: message,
    breaks: whoBreaks(finding, direction),
    example,
    property,
    direction,
    notable: kind === 'default' && direction === 'input',
    ...(side ? { at: holder, was: found.at, file: found.file } : found),
  };
}

/** An edit to a schema that several skills share is one finding, filed under the first of them by id. */
function merge(changes: FoundChange[], direction: Direction): FoundChange {
  const skills = changes.flatMap(({ skill }) => skill ?? []).sort();
  const first = changes.find(({ skill }) => skill === skills[0]) as FoundChange;
  return skills.length === 1 ? first : { ...first, skills, where: `skills ${quoteList(skills, 3)}, ${direction}` };
}

const hasSchema = ({ schemas }: Skill): boolean => Boolean(schemas.input ?? schemas.output);

export function* skillSchemaChanges(comparison: Comparison): Iterable<FoundChange> {
  if (!comparison.skills.shared.some(({ old, next }) => hasSchema(old) || hasSchema(next))) return;
  const reserve = new Reserve();
  for (const direction of DIRECTIONS) {
    const compared = new Map<string, SchemaFinding[]>();
    const shared = new Map<string, FoundChange[]>();
    for (const pair of comparison.skills.shared) {
      if (!pair.old.schemas[direction] && !pair.next.schemas[direction]) continue;
      // Many skills may refer to one large schema.
      const written = JSON.stringify([pair.old, pair.next].map(({ schemas }) => [schemas[direction]?.value]));
      for (const finding of memo(compared, written, () => findingsFor(comparison, pair, direction, reserve))) {
        const change = toChange(finding, pair, direction);
        const key = JSON.stringify([finding.place, finding.kind, finding.message]);
        if (finding.place.document === 'schema') yield change;
        else append(shared, key, change);
      }
    }
    for (const changes of shared.values()) yield merge(changes, direction);
  }
}
