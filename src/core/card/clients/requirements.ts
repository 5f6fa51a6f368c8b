// Security requirements that clients do not read as they are meant.
import { isObject, type Json, valueAt } from '../../../util/json.js';
import { quote, quoteJson } from '../../../util/quote.js';
import type { Card, SecurityRequirement, Skill } from '../model.js';
import { camelCase } from '../read/fields.js';
import { asksForCredentials, isNamed, signatureOf } from '../read/requirements.js';
import type { Client, Generation, Misreading } from './client.js';

const KEYS = { '0.x': 'security', '1.x': 'securityRequirements' };

function rightForm({ needs }: SecurityRequirement, generation: Generation): Json {
  const schemes = [...needs].map(([{ label }, list]) => [label, generation === '1.x' ? { list } : list]);
  return generation === '1.x' ? { schemes: Object.fromEntries(schemes) } : Object.fromEntries(schemes);
}

function isReadRightly({ needs }: SecurityRequirement, entry: Json | undefined, generation: Generation): boolean {
  if (!isObject(entry) || (generation === '0.x' && isObject(entry.schemes))) return false;
  for (const [{ label }, scopes] of needs) {
    const written = valueAt(entry, generation === '1.x' ? ['schemes', label] : [label]);
    const list = generation === '0.x' ? written : isObject(written) && (written.list ?? []);
    if (!Array.isArray(list) || list.length < scopes.length) return false;
  }
  return true;
}

/** Those under `security` or `securityRequirements`, as against a 0.1 block. */
const statedBy = (card: Card, skill?: Skill): SecurityRequirement[] =>
  skill
    ? (skill.requirements?.value ?? [])
    : card.authentication.requirements.filter(({ path }) => String(path[0]).startsWith('security'));

function misreadingOf(card: Card, { generation, read }: Client, skill?: Skill): Misreading | undefined {
  const stated = statedBy(card, skill);
  if (!skill && !stated.some(isNamed)) return undefined;
  const key = KEYS[generation];
  const depth = skill?.path.length ?? 0;
  const list = read([...(skill?.path ?? []), key]);
  const isOwn = ({ path }: SecurityRequirement): boolean => camelCase(String(path[depth])) === key;
  const isSound = (each: SecurityRequirement): boolean =>
    Array.isArray(list) && isOwn(each) && isReadRightly(each, valueAt(list, each.path.slice(depth + 1)), generation);
  if (stated.every(isSound)) return undefined;
  const sound = new Set(stated.filter(isSound));
  const seen = new Set([...sound].map(signatureOf));
  const missed = stated.filter((each) => !sound.has(each) && (isOwn(each) || !seen.has(signatureOf(each))));
  const [first] = missed;
  if (!first) return undefined;

  const signatures = new Set(missed.map(signatureOf));
  const meant = [...new Map(stated.map((each) => [signatureOf(each), each])).values()];
  const right = quoteJson({ [key]: meant.slice(0, 10).map((each) => rightForm(each, generation)) }, 400);
  return {
    generation,
    subject: `${skill?.id ?? ''} requirements`.trim(),
    label: skill ? `skill ${quote(skill.id)}, authentication` : 'authentication',
    skill: skill?.id,
    at: isOwn(first) ? first.path : first.path.slice(0, depth + 1),
    outcome: `read only ${quote(key)} in its own form, so they see ${sound.size > 0 ? 'only some of the requirements' : 'no requirement'}`,
    fix: `Give ${skill ? quote(skill.id) : 'the card'} ${right}`,
    // Under a key in snake_case, the key is what is told.
    told: isOwn(first) && list === undefined ? undefined : 'error',
    isIn: (other) => {
      const holder = skill && other.skills.get(skill.id);
      return (
        (!skill || holder !== undefined) && statedBy(other, holder).some((each) => signatures.has(signatureOf(each)))
      );
    },
  };
}

/** Since 0.2, clients do not read the block `authentication`. */
function outdatedBlock(card: Card, generation: Generation): Misreading | undefined {
  const { requirements, schemes, path } = card.authentication;
  if (!asksForCredentials(card) || requirements.some(isNamed)) return undefined;
  const isOfItsTime =
    (card.dialect === 'a2a-0.1' || card.dialect === 'capability-list') && !schemes.some(({ named }) => named);
  return {
    generation,
    subject: 'requirements',
    label: 'authentication',
    at: path,
    outcome: `read only ${quote(KEYS[generation])} since 0.2, so they see no requirement`,
    fix: `Declare the schemes under \`securitySchemes\`, and require them in ${quote(KEYS[generation])}`,
    told: isOfItsTime ? undefined : 'warning',
    isIn: asksForCredentials,
  };
}

export function* requirementMisreadings(card: Card, client: Client): Iterable<Misreading> {
  const ofCard = misreadingOf(card, client) ?? outdatedBlock(card, client.generation);
  if (ofCard) yield ofCard;
  for (const skill of card.skills.values()) {
    const ofSkill = skill.requirements && misreadingOf(card, client, skill);
    if (ofSkill) yield ofSkill;
  }
}
