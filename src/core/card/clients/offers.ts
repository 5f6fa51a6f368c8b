// Flags, extensions, skills and modes that clients do not read as they are meant.
import { isObject, type Path, valueAt } from '../../../util/json.js';
import { quote } from '../../../util/quote.js';
import { type Card, DIRECTIONS, type Skill } from '../model.js';
import type { Client, Generation, Misreading } from './client.js';

const inCapabilities = (...names: string[]): [string, Path][] => names.map((name) => [name, ['capabilities', name]]);

const FLAG_PATHS: Record<Generation, [flag: string, path: Path][]> = {
  '0.x': [
    ...inCapabilities('streaming', 'pushNotifications', 'stateTransitionHistory'),
    ['extendedAgentCard', ['supportsAuthenticatedExtendedCard']],
  ],
  '1.x': inCapabilities('streaming', 'pushNotifications', 'extendedAgentCard'),
};

const MODE_KEYS = {
  card: { input: 'defaultInputModes', output: 'defaultOutputModes' },
  skill: { input: 'inputModes', output: 'outputModes' },
};

const isOn = ({ flags }: Card, name: string): boolean => flags.get(name)?.value ?? false;

function* flagMisreadings(card: Card, { generation, read }: Client): Iterable<Misreading> {
  for (const [name, path] of FLAG_PATHS[generation]) {
    const flag = card.flags.get(name);
    if (!flag || flag.value === Boolean(read(path))) continue;
    const elsewhere = flag.path.length !== path.length || /^supports_?extended/i.test(flag.written);
    yield {
      generation,
      subject: name,
      label: quote(flag.written),
      at: flag.path,
      outcome: `read ${quote(path.join('.'))}, so they take it to be ${flag.value ? 'off' : 'on'}`,
      fix: `Write ${quote(`"${path.at(-1)}": ${flag.value}`)} ${path.length > 1 ? 'in the object `capabilities`' : 'at the top level'}`,
      told: name === 'extendedAgentCard' && elsewhere ? 'error' : undefined,
      isIn: (other) => isOn(other, name) === flag.value,
    };
  }
}

function* extensionMisreadings(card: Card, { generation }: Client): Iterable<Misreading> {
  for (const [uri, { required, path }] of card.extensions) {
    const written = valueAt(card.document, path);
    if (isObject(written) && Boolean(written.required) === required) continue;
    yield {
      generation,
      subject: `extension ${uri}`,
      label: `extension ${quote(uri)}`,
      at: path,
      outcome: isObject(written) ? `take it to be ${required ? 'optional' : 'required'}` : 'find no `uri` in it',
      fix: `Write it once, as ${quote(JSON.stringify({ uri, required }))}`,
      isIn: (other) => other.extensions.get(uri)?.required === required,
    };
  }
}

function* modeMisreadings(card: Card, { generation, read }: Client, skill?: Skill): Iterable<Misreading> {
  for (const direction of DIRECTIONS) {
    const modes = (skill ?? card).modes[direction];
    const key = MODE_KEYS[skill ? 'skill' : 'card'][direction];
    if (!modes || Array.isArray(read([...(skill?.path ?? []), key]))) continue;
    yield {
      generation,
      subject: `${skill?.id ?? ''} ${direction} modes`.trim(),
      label: skill ? `skill ${quote(skill.id)}, ${direction} modes` : `default ${direction} modes`,
      skill: skill?.id,
      at: modes.path,
      outcome: `find no list under ${quote(key)}`,
      fix: `Write the modes as a list under ${quote(key)}`,
      isIn: (other) => (skill ? other.skills.get(skill.id) : other)?.modes[direction] !== undefined,
    };
  }
}

const isListed = ({ path, idPath }: Skill): boolean =>
  path[0] === 'skills' && typeof path[1] === 'number' && idPath?.length === 3;

export function* offerMisreadings(card: Card, client: Client): Iterable<Misreading> {
  yield* flagMisreadings(card, client);
  yield* extensionMisreadings(card, client);
  yield* modeMisreadings(card, client);
  for (const skill of card.skills.values()) {
    const { id, path, modes } = skill;
    if (!isListed(skill)) {
      yield {
        generation: client.generation,
        subject: `skill ${id}`,
        label: `skill ${quote(id)}`,
        skill: id,
        at: path,
        outcome: 'find no such `id` in the list `skills`',
        fix: `Write it in the list \`skills\`, as an object with ${quote(`"id": ${JSON.stringify(id)}`)}`,
        isIn: (other) => other.skills.has(id),
      };
    } else if (modes.input || modes.output) yield* modeMisreadings(card, client, skill);
  }
}
