import { compact } from '../../util/json.js';
import { nearest } from '../../util/nearest.js';
import { quote } from '../../util/quote.js';
import type { Card } from '../card/model.js';
import type { Comparison } from '../changes/matching.js';
import { problemRules } from '../rules/define.js';
import { type FoundChange, runProblem } from '../rules/findings.js';
import type { RunProblem } from '../rules/types.js';
import type { AffectedConsumer, Consumer } from './config-types.js';
import { type Harm, harmTo, skillsOf } from './harm.js';
import { mentionOf } from './owners.js';

export const rules = problemRules({
  'consumer-unmatched': {
    level: 'warning',
    why: 'A consumer in the config names an agent or a skill that no card has, so it would never be told of a break.',
    fix: "Write the card's `name` as `agent`, and its skill ids in `skills`, or remove the consumer.",
    example: 'The agent was renamed and the config was not.',
  },
});

/** The declared consumers that a change harms. With no comparison, the card is deleted. */
export function affectedConsumers(
  consumers: Consumer[],
  base: Card,
  comparison: Comparison | undefined,
  changes: FoundChange[],
): AffectedConsumer[] {
  return consumers
    .filter(({ agent }) => agent === base.name)
    .flatMap((consumer) => {
      const reasons: Harm[] = comparison
        ? harmTo({ skills: [], ...consumer }, comparison, changes)
        : [{ kind: 'break', text: 'the card is deleted' }];
      if (reasons.length === 0) return [];
      return compact({
        name: consumer.name,
        broken: reasons.some(({ kind }) => kind === 'break' || kind === 'out-of-range'),
        reasons: reasons.map(({ text }) => text),
        owner: mentionOf(consumer.owner),
      });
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
