import { memo } from '../../util/collections.js';
import { type Path, sameJson } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import { type Card, DIRECTIONS, type Modes, type Skill } from '../card/model.js';
import { changeRules } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';
import type { Direction } from '../schema/types.js';
import { rules as detailRules } from './details.js';
import { type Comparison, match, type Pair, reordered } from './matching.js';

export const rules = changeRules({
  'mode-removed': {
    level: 'major',
    why: "A skill, or the agent as a whole, lost an input or output mode. A skill's modes are its own list, or else the card's defaults, or else `text/plain`.",
    fix: 'Keep the mode, or raise the major number.',
    example: '`text/plain` is dropped from `defaultInputModes`.',
  },
  'mode-added': {
    level: 'minor',
    why: 'A skill, or the agent as a whole, gained an input or output mode.',
    fix: 'Raise the minor number.',
    example: '`image/png` becomes `image/*`.',
  },
});

const PLAIN_TEXT: Modes = { value: new Map([['text/plain', { value: 'text/plain', path: [] }]]), path: [] };

export function covers(modes: { has: (mode: string) => boolean }, mode: string): boolean {
  const [bare = mode] = mode.split(';');
  return [mode, bare, `${bare.split('/')[0]}/*`, '*/*'].some((wider) => modes.has(wider));
}

const beyond = (modes: Modes, other: Modes): string[] =>
  [...modes.value.keys()].filter((mode) => !covers(other.value, mode));

interface Difference {
  lost: string[];
  gained: string[];
  moved: boolean;
}

const differenceOf = (old: Modes, next: Modes): Difference => ({
  lost: beyond(old, next),
  gained: beyond(next, old),
  moved: reordered(match(old.value.keys(), next.value.keys(), String).shared, next.value.keys()),
});

interface Scope {
  subject: string;
  where: string;
  skill?: string;
  skills?: string[];
  at: Path;
}

/** Whether to report a mode that one side's list lacks. */
type Counts = (mode: string, lacking: 'base' | 'head') => boolean;

function* listChanges(
  old: Modes,
  { lost, gained, moved }: Difference,
  direction: Direction,
  scope: Scope,
  counts: Counts,
): Iterable<FoundChange> {
  const verb = direction === 'input' ? 'accepts' : 'produces';
  for (const mode of lost.filter((each) => counts(each, 'head'))) {
    const was = old.value.get(mode)?.path;
    yield {
      ...scope,
      rule: rules['mode-removed'],
      subject: `${scope.subject} ${mode}`,
      what: `no longer ${verb} ${quote(mode)}`,
      breaks: `clients that ${direction === 'input' ? 'send' : 'ask for'} it`,
      was: was?.length ? was : undefined,
    };
  }
  for (const mode of gained.filter((each) => counts(each, 'base'))) {
    yield {
      ...scope,
      rule: rules['mode-added'],
      subject: `${scope.subject} ${mode}`,
      what: `now ${verb} ${quote(mode)}`,
    };
  }
  if (moved) {
    yield {
      ...scope,
      rule: detailRules['detail-changed'],
      subject: `${scope.subject} mode order`,
      what: 'modes reordered',
    };
  }
}

function* directionChanges(
  { base, head, skills: { shared } }: Comparison,
  direction: Direction,
): Iterable<FoundChange> {
  const [oldDefaults, nextDefaults] = [base.modes[direction] ?? PLAIN_TEXT, head.modes[direction] ?? PLAIN_TEXT];
  const own = (skill: Skill): Modes | undefined => skill.modes[direction];
  const heirs = shared.filter(({ old, next }) => !own(old) && !own(next)).map(({ next }) => next.id);
  const listedBySkills = (card: Card): Set<string> =>
    new Set([...card.skills.values()].flatMap((skill) => [...(own(skill)?.value.keys() ?? [])]));
  const listed = { base: listedBySkills(base), head: listedBySkills(head) };

  const matters: Counts = (mode, side) => heirs.length > 0 || !covers(listed[side], mode);
  const skills = shared.filter(({ next }) => !own(next)).map(({ next }) => next.id);
  const scope = { subject: direction, where: `default ${direction} modes`, skills, at: nextDefaults.path };
  yield* listChanges(oldDefaults, differenceOf(oldDefaults, nextDefaults), direction, scope, matters);

  // A skill that falls back on the defaults shares the findings made of them.
  const apart: Counts = (mode, side) =>
    !matters(mode, side) || covers(oldDefaults.value, mode) === covers(nextDefaults.value, mode);
  const known = new Map<string, Difference>();
  for (const { old, next } of shared) {
    if (!own(old) && !own(next)) continue;
    const where = `skill ${quote(next.id)}, ${direction}`;
    const skillScope = { subject: `${next.id} ${direction}`, where, skill: next.id, at: own(next)?.path ?? next.path };
    const counts = own(next) ? () => true : apart;
    // Many skills have equal lists, and the defaults can be long.
    const key = JSON.stringify([old, next].map((skill) => [...(own(skill)?.value.keys() ?? [])]));
    const difference = memo(known, key, () => differenceOf(own(old) ?? oldDefaults, own(next) ?? nextDefaults));
    yield* listChanges(own(old) ?? oldDefaults, difference, direction, skillScope, counts);
  }
}

function sameModes(old: Modes | undefined, next: Modes | undefined): boolean {
  return old && next ? sameJson([...old.value.keys()], [...next.value.keys()]) : old === next;
}

export function* modeChanges(comparison: Comparison): Iterable<FoundChange> {
  const { base, head, skills } = comparison;
  for (const direction of DIRECTIONS) {
    const kept = ({ old, next }: Pair<Card | Skill>): boolean => sameModes(old.modes[direction], next.modes[direction]);
    if (!kept({ old: base, next: head }) || !skills.shared.every(kept)) yield* directionChanges(comparison, direction);
  }
}
