import satisfies from 'semver/functions/satisfies.js';
import { type Json, valueAt } from '../../util/json.js';
import { nearest } from '../../util/nearest.js';
import { quote, quoteJson } from '../../util/quote.js';
import type { Card, Skill } from '../card/model.js';
import { locksEveryoneOut } from '../changes/authentication.js';
import { pairEndpoints } from '../changes/endpoint-pairing.js';
import { rules as endpointRules } from '../changes/endpoints.js';
import type { Comparison } from '../changes/matching.js';
import { rules as schemaRules } from '../changes/schemas.js';
import { problemRules, ruleHas } from '../rules/define.js';
import { runProblem } from '../rules/findings.js';
import type { RunProblem } from '../rules/types.js';
import { rejection } from '../schema/index.js';
import type { AffectedConsumer, Consumer } from './config-types.js';
import type { JudgedChange } from './levels.js';
import { readSemver } from './version-arithmetic.js';

export const rules = problemRules({
  'consumer-unmatched': {
    level: 'warning',
    why: 'A consumer in the config names an agent or a skill that no card has, so it would never be told of a break.',
    fix: "Write the card's `name` as `agent`, and its skill ids in `skills`, or remove the consumer.",
    example: 'The agent was renamed and the config was not.',
  },
});

interface Reason {
  /** False when the consumer only has to prepare, or when the config says too little to be sure. */
  broken: boolean;
  text: string;
}

const skillsOf = ({ skills = [], requests = [] }: Consumer): Set<string> =>
  new Set([...skills, ...requests.map(({ skill }) => skill)]);

function inRange({ version }: Card, range: string): boolean {
  const semver = readSemver(version?.value);
  return semver !== undefined && satisfies(semver.version, range, { includePrerelease: true });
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

function* skillReasons(consumer: Consumer, comparison: Comparison, breaks: JudgedChange[]): Iterable<Reason> {
  const { base, head, skills } = comparison;
  const called = skillsOf(consumer);
  for (const { id } of skills.removed)
    if (called.has(id)) yield { broken: true, text: `it calls ${quote(id)}, which is gone` };

  for (const { old, next } of skills.shared.filter((pair) => called.has(pair.old.id))) {
    const calls = `it calls ${quote(old.id)}`;
    const sunset = next.lifecycle.sunset?.value;
    if (next.lifecycle.deprecated && (!old.lifecycle.deprecated || sunset !== old.lifecycle.sunset?.value)) {
      yield { broken: false, text: `${calls}, which is deprecated${sunset ? ` and ends on ${sunset}` : ''}` };
    }
    if (locksEveryoneOut(comparison, { old, next })) yield { broken: true, text: `${calls}, and ${LOCKED_OUT}` };
    const requests = consumer.requests?.filter(({ skill }) => skill === old.id) ?? [];
    for (const { input } of requests) {
      const cause = refusal(next, head, input);
      if (cause && !refusal(old, base, input)) {
        yield { broken: true, text: `its request ${quoteJson(input)} to ${quote(old.id)} is now invalid: ${cause}` };
      }
    }
    for (const { rule, skill, skills: reached, what, example, property, direction } of breaks) {
      if (skill !== next.id && !reached?.includes(next.id)) continue;
      const onInput = direction === 'input' && requests.length > 0;
      // A break with no example leaves a request valid: its property is ignored, or the change could not be decided.
      const touched = example === undefined && requests.some(({ input }) => sends(input, stepsOf(property)));
      if (onInput && !touched) continue;
      yield {
        broken: (onInput && rule === schemaRules['input-narrowed']) || rule === schemaRules['output-widened'],
        text: `${calls}: ${what}`,
      };
    }
  }
}

function* cardReasons(consumer: Consumer, comparison: Comparison, breaks: JudgedChange[]): Iterable<Reason> {
  const [{ range }, { base, head }] = [consumer, comparison];
  if (range && inRange(base, range) && !inRange(head, range)) {
    yield {
      broken: true,
      text: `the version ${quote(head.version?.value ?? '')} is outside its range ${quote(range)}`,
    };
  }
  if (head.lifecycle.deprecated && !base.lifecycle.deprecated) yield { broken: false, text: 'the agent is deprecated' };
  if (skillsOf(consumer).size === 0 && locksEveryoneOut(comparison)) yield { broken: true, text: LOCKED_OUT };
  const unreachable =
    breaks.some(({ rule }) => rule === endpointRules['interface-removed']) &&
    pairEndpoints(base, head).kept.length === 0;
  for (const { rule, where, what } of breaks) {
    const shutsAllOut = (rule === endpointRules['interface-removed'] && unreachable) || ruleHas(rule, 'shuts-all-out');
    if (shutsAllOut) yield { broken: true, text: `${where}: ${what}` };
  }
}

/** The declared consumers that a change harms. With no comparison, the card is deleted. */
export function affectedConsumers(
  consumers: Consumer[],
  base: Card,
  comparison: Comparison | undefined,
  changes: JudgedChange[],
): AffectedConsumer[] {
  const breaks = changes.filter(({ rule }) => rule.level === 'major');
  return consumers
    .filter(({ agent }) => agent === base.name)
    .flatMap((consumer) => {
      const reasons = comparison
        ? [...skillReasons(consumer, comparison, breaks), ...cardReasons(consumer, comparison, breaks)]
        : [{ broken: true, text: 'the card is deleted' }];
      if (reasons.length === 0) return [];
      return {
        name: consumer.name,
        broken: reasons.some(({ broken }) => broken),
        reasons: reasons.map(({ text }) => text),
      };
    });
}

/** `cards` are all those of the repository, in both revisions. */
export function unmatchedConsumers(consumers: Consumer[], cards: Card[]): RunProblem[] {
  const offered = new Map<string, Set<string>>();
  for (const { name = '', skills } of cards)
    offered.set(name, new Set([...(offered.get(name) ?? []), ...skills.keys()]));

  return consumers.flatMap((consumer) => {
    const { name, agent } = consumer;
    const skills = offered.get(agent);
    const missing = skills ? [...skillsOf(consumer)].find((id) => !skills.has(id)) : agent;
    if (missing === undefined) return [];
    const slip = nearest(missing, skills ?? offered.keys());
    const lack = skills
      ? `the skill ${quote(missing)}, which ${quote(agent)} lacks`
      : `the agent ${quote(agent)}, but no card has that name`;
    const fix = slip ? `Change it to ${quote(slip)}` : 'Correct it, or remove it from the config';
    const message = `The consumer ${quote(name)} names ${lack}`;
    return runProblem(rules['consumer-unmatched'], { subject: `${name} ${agent}`, message, fix });
  });
}
