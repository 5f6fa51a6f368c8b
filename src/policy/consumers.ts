import satisfies from 'semver/functions/satisfies.js';
import type { Card, Skill } from '../card/model.js';
import { pairEndpoints } from '../changes/endpoint-pairing.js';
import type { Comparison } from '../changes/matching.js';
import type { Json } from '../json.js';
import type { AffectedConsumer, RunProblem } from '../report/types.js';
import { problemRules } from '../rules/define.js';
import { rejection } from '../schema/index.js';
import { nearest } from '../text/nearest.js';
import { quote, quoteJson } from '../text/quote.js';
import type { Consumer } from './config-types.js';
import type { JudgedChange } from './judge.js';
import { readSemver } from './versions.js';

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
  return semver !== undefined && satisfies(semver, range, { includePrerelease: true });
}

function refusal({ schemas }: Skill, { schemaContext }: Card, input: Json): string | undefined {
  return schemas.input && rejection(schemas.input.value, input, schemaContext);
}

/** Whether a request holds a property written as `lines[].sku`. */
function sends(input: Json | undefined, [step, ...rest]: string[]): boolean {
  if (step === undefined) return input !== undefined;
  if (typeof input !== 'object' || input === null) return false;
  if (Array.isArray(input)) return step === '[]' && input.some((item) => sends(item, rest));
  return Object.hasOwn(input, step) && sends(input[step], rest);
}

function* skillReasons(
  consumer: Consumer,
  { base, head, skills }: Comparison,
  breaks: JudgedChange[],
): Iterable<Reason> {
  const called = skillsOf(consumer);
  for (const { id } of skills.removed)
    if (called.has(id)) yield { broken: true, text: `it calls ${quote(id)}, which is gone` };

  for (const { old, next } of skills.shared.filter((pair) => called.has(pair.old.id))) {
    const calls = `it calls ${quote(old.id)}`;
    const sunset = next.lifecycle.sunset?.value;
    if (next.lifecycle.deprecated && (!old.lifecycle.deprecated || sunset !== old.lifecycle.sunset?.value)) {
      yield { broken: false, text: `${calls}, which is deprecated${sunset ? ` and ends on ${sunset}` : ''}` };
    }
    const requests = consumer.requests?.filter(({ skill }) => skill === old.id) ?? [];
    for (const { input } of requests) {
      const cause = refusal(next, head, input);
      if (cause && !refusal(old, base, input)) {
        yield { broken: true, text: `its request ${quoteJson(input)} to ${quote(old.id)} is now invalid: ${cause}` };
      }
    }
    for (const { rule, skill, skills: reached, what, example, property } of breaks) {
      if (skill !== next.id && !reached?.includes(next.id)) continue;
      const onInput = rule.id === 'input-narrowed' && requests.length > 0;
      // With no example, the property is still accepted but no longer declared, so it would be ignored.
      const ignored =
        example === undefined && requests.some(({ input }) => sends(input, property?.match(/\[\]|[^.[\]]+/g) ?? ['']));
      if (onInput && !ignored) continue;
      yield {
        broken: onInput || rule.id === 'output-widened' || rule.id === 'authentication-required',
        text: `${calls}: ${what}`,
      };
    }
  }
}

function* cardReasons({ range }: Consumer, { base, head }: Comparison, breaks: JudgedChange[]): Iterable<Reason> {
  if (range && inRange(base, range) && !inRange(head, range)) {
    yield {
      broken: true,
      text: `the version ${quote(head.version?.value ?? '')} is outside its range ${quote(range)}`,
    };
  }
  if (head.lifecycle.deprecated && !base.lifecycle.deprecated) yield { broken: false, text: 'the agent is deprecated' };
  for (const { rule, skill, where, what } of breaks) {
    const shutsAllOut =
      (rule.id === 'interface-removed' && pairEndpoints(base, head).kept.length === 0) ||
      (rule.id === 'authentication-required' && skill === undefined) ||
      rule.id === 'extension-required';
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
    const { id: rule, level: severity } = rules['consumer-unmatched'];
    const fix = slip ? `Change it to ${quote(slip)}` : 'Correct it, or remove it from the config';
    return { rule, severity, subject: `${name} ${agent}`, message: `The consumer ${quote(name)} names ${lack}`, fix };
  });
}
