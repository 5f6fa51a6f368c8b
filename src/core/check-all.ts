import { loadRevisions, type Precedent } from './card/load.js';
import type { LoadedCard } from './card/loaded.js';
import { checkCard } from './check.js';
import type { CardInput, CheckSettings } from './input.js';
import type { Consumer } from './policy/config-types.js';
import { unmatchedConsumers } from './policy/consumers.js';
import { blocks, judgeRunProblems } from './policy/levels.js';
import { judgeProposal } from './policy/proposal.js';
import { highest } from './policy/version-arithmetic.js';
import { waiverProblems } from './policy/waivers.js';
import type { CardReport, Report, RunProblem } from './report/types.js';
import { hasUnreadSkills, unreadIn } from './unread/revisions.js';

/** What the caller found while gathering the cards. */
export interface Surroundings extends Partial<Pick<Report, 'skipped' | 'problems' | 'configChanges' | 'notes'>> {
  /** The cards that the change leaves alone. Without them, nobody can say that a consumer matches no card. */
  unchanged?: LoadedCard[];
}

function consumerProblems(consumers: Consumer[], inputs: CardInput[], { unchanged }: Surroundings): RunProblem[] {
  if (consumers.length === 0 || !unchanged) return [];
  const sources = [...inputs.flatMap(({ base, head }) => [base, head]), ...unchanged];
  const revisions = sources.flatMap((source) => loadRevisions([source])[0] ?? []);
  const cards = revisions.flatMap(({ card }) => card ?? []);
  // What is unread may be the very agent or skill that a consumer names.
  const hasUnreadName = revisions.some((revision) => unreadIn(revision).some(({ path }) => path[0] === 'name'));
  const names = new Set(cards.map(({ name }) => name));
  const open = new Set(revisions.filter(hasUnreadSkills).map(({ card }) => card?.name));
  const decidable = consumers.filter(({ agent }) => (names.has(agent) ? !open.has(agent) : !hasUnreadName));
  return unmatchedConsumers(decidable, cards);
}

export function checkAll(inputs: CardInput[], settings: CheckSettings, surroundings: Surroundings = {}): Report {
  const { waivers = [], consumers = [] } = settings.config ?? {};
  const precedent: Precedent = {};
  const cards = inputs.map((input) => checkCard(Object.assign({}, input, settings), judgeProposal, precedent));
  const compared = inputs.length === 0 || inputs.some(({ base }) => base !== undefined);
  const found = [
    ...(surroundings.problems ?? []),
    ...(compared ? waiverProblems(waivers, cards, surroundings.problems ?? []) : []),
    ...consumerProblems(consumers, inputs, surroundings),
  ];
  return runReport(cards, settings, { ...surroundings, problems: found });
}

/** The verdict on checked cards and on the problems that concern none of them. */
export function runReport(cards: CardReport[], { config }: CheckSettings, surroundings: Surroundings): Report {
  const { problems: found = [], skipped = [], configChanges = [], notes = [] } = surroundings;
  const problems = judgeRunProblems(found, config ?? {});
  return {
    passed: cards.every(({ passed }) => passed) && !problems.some(blocks),
    requiredBump: highest(cards.map(({ requiredBump }) => requiredBump)),
    cards,
    skipped,
    problems,
    configChanges,
    notes,
  };
}
