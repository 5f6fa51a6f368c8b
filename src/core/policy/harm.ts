// Whether a change harms one caller: a consumer in the config, or a pin of an upstream agent.
import { type Json, valueAt } from '../../util/json.js';
import { quote, quoteJson } from '../../util/quote.js';
import type { Card, Skill } from '../card/model.js';
import { locksEveryoneOut } from '../changes/authentication.js';
import { pairEndpoints } from '../changes/endpoint-pairing.js';
import { rules as endpointRules } from '../changes/endpoints.js';
import type { Comparison } from '../changes/matching.js';
import { rules as schemaRules } from '../changes/schemas.js';
import { rules as skillRules } from '../changes/skills.js';
import { ranges } from '../parts/load.cjs';
import { ruleHas } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';
import { rejection } from '../schema/index.js';
import type { Consumer } from './config-types.js';
import { readSemver } from './version-arithmetic.js';

/** With no `skills` it calls them all, and with an empty list only those of its `requests`. */
export type Caller = Pick<Consumer, 'skills' | 'range' | 'requests'>;

export interface Harm {
  /** A `possible-break` is a break in a skill that it calls, which only its requests could show to miss it. */
  kind: 'break' | 'possible-break' | 'deprecation' | 'out-of-range';
  /** A clause about the caller: "it calls `refund`, which is gone". */
  text: string;
  skill?: string;
  /** The change behind it, where there is a single one. */
  change?: FoundChange;
}

export const skillsOf = ({ skills = [], requests = [] }: Caller): Set<string> =>
  new Set([...skills, ...requests.map(({ skill }) => skill)]);

export function inRange({ version }: Card, range: string): boolean {
  const semver = readSemver(version?.value);
  return semver !== undefined && ranges().satisfies(semver.version, range, { includePrerelease: true });
}

function refusal({ schemas }: Skill, { schemaContext }: Card, input: Json): string | undefined {
  return schemas.input && rejection(schemas.input.value, input, schemaContext);
}

/** Whether a request holds a property written as `lines[].sku`. */
function sends(input: Json | undefined, [step, ...rest]: string[]): boolean {
  if (step === undefined) return input !== undefined;
  if (typeof input !== 'object' || input === null) return false;
  const values = step === '[]' || step === '*' ? Object.values(input) : [valueAt(input, [step])];
  return values.some((value) => sends(value, rest));
}

/** The steps of a property as findings write it: `lines[].sku`, `["a.b"]`. */
const stepsOf = (property = ''): string[] =>
  Array.from(property.matchAll(/\[("(?:[^"\\]|\\.)*")\]|\[(\d+)\]|\[\]|[^.[\]]+/g), ([step, quoted, index]) =>
    quoted ? (JSON.parse(quoted) as string) : (index ?? step),
  );

const LOCKED_OUT = 'no way in that worked before still does';

function* skillHarm(caller: Caller, comparison: Comparison, breaks: FoundChange[]): Iterable<Harm> {
  const { base, head, skills } = comparison;
  const called = skillsOf(caller);
  for (const change of breaks) {
    const { rule, skill = '' } = change;
    if (rule === skillRules['skill-removed'] && called.has(skill))
      yield { kind: 'break', text: `it calls ${quote(skill)}, which is gone`, skill, change };
  }

  for (const { old, next } of skills.shared.filter((pair) => called.has(pair.old.id))) {
    const skill = old.id;
    const calls = `it calls ${quote(old.id)}`;
    const sunset = next.lifecycle.sunset?.value;
    if (next.lifecycle.deprecated && (!old.lifecycle.deprecated || sunset !== old.lifecycle.sunset?.value)) {
      yield {
        kind: 'deprecation',
        skill,
        text: `${calls}, which is deprecated${sunset ? ` and ends on ${sunset}` : ''}`,
      };
    }
    if (locksEveryoneOut(comparison, { old, next }))
      yield { kind: 'break', skill, text: `${calls}, and ${LOCKED_OUT}` };
    const requests = caller.requests?.filter((request) => request.skill === skill) ?? [];
    for (const { input } of requests) {
      const cause = refusal(next, head, input);
      if (cause && !refusal(old, base, input)) {
        yield {
          kind: 'break',
          skill,
          text: `its request ${quoteJson(input)} to ${quote(old.id)} is now invalid: ${cause}`,
        };
      }
    }
    for (const change of breaks) {
      const { rule, skills: reached, what, example, property, direction } = change;
      if (change.skill !== next.id && !reached?.includes(next.id)) continue;
      const onInput = direction === 'input' && requests.length > 0;
      // A break with no example leaves a request valid: its property is ignored, or the change could not be decided.
      const touched = example === undefined && requests.some(({ input }) => sends(input, stepsOf(property)));
      if (onInput && !touched) continue;
      const certain = (onInput && rule === schemaRules['input-narrowed']) || rule === schemaRules['output-widened'];
      yield { kind: certain ? 'break' : 'possible-break', text: `${calls}: ${what}`, skill, change };
    }
  }
}

function* cardHarm(caller: Caller, comparison: Comparison, breaks: FoundChange[]): Iterable<Harm> {
  const [{ range }, { base, head }] = [caller, comparison];
  if (range && inRange(base, range) && !inRange(head, range)) {
    yield {
      kind: 'out-of-range',
      text: `the version ${quote(head.version?.value ?? '')} is outside its range ${quote(range)}`,
    };
  }
  if (head.lifecycle.deprecated && !base.lifecycle.deprecated)
    yield { kind: 'deprecation', text: 'the agent is deprecated' };
  if (skillsOf(caller).size === 0 && locksEveryoneOut(comparison)) yield { kind: 'break', text: LOCKED_OUT };
  const unreachable =
    breaks.some(({ rule }) => rule === endpointRules['interface-removed']) &&
    pairEndpoints(base, head).kept.length === 0;
  for (const change of breaks) {
    const { rule, where, what } = change;
    const shutsAllOut = (rule === endpointRules['interface-removed'] && unreachable) || ruleHas(rule, 'shuts-all-out');
    if (shutsAllOut) yield { kind: 'break', text: `${where}: ${what}`, change };
  }
}

export function harmTo(caller: Caller, comparison: Comparison, changes: FoundChange[]): Harm[] {
  const breaks = changes.filter(({ rule }) => rule.level === 'major');
  const known = { ...caller, skills: caller.skills ?? [...comparison.base.skills.keys()] };
  return [...skillHarm(known, comparison, breaks), ...cardHarm(known, comparison, breaks)];
}
