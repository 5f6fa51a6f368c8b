// One report on a built card and the committed ones, in which no agent's findings are told twice.

import { posix } from 'node:path';
import { loadRevisions } from '../../core/card/load.js';
import { idOf } from '../../core/card/loaded.js';
import { checkCard } from '../../core/check.js';
import { runReport } from '../../core/check-all.js';
import type { CardInput, CheckSettings } from '../../core/input.js';
import { hasTrait, isOf } from '../../core/policy/catalogue.js';
import { unmatchedConsumers } from '../../core/policy/consumers.js';
import { waiverProblems } from '../../core/policy/waivers.js';
import type { CardReport, Report, RunProblem } from '../../core/report/types.js';

interface BuiltInput {
  input: CardInput;
  settings: CheckSettings;
  /** What the user wrote to build it: a command, or a file's path. */
  recipe: string;
  /** Its base is a file or a URL, and not the change's. */
  ownBase: boolean;
}

/** Problems that the built card may clear, so the committed cards' report cannot settle them. */
const OF_THE_WHOLE_RUN = [isOf('no-cards-found'), isOf('waiver-unused'), isOf('waiver-ambiguous')];

/** A card's findings, without those on unread source, since the built card shows those parts. */
const findingsOf = ({ changes, problems }: Pick<CardReport, 'changes' | 'problems'>): string[] => [
  ...changes.map(({ rule, subject, bump }) => `${bump} ${rule} ${subject}`),
  ...problems
    .filter((problem) => !hasTrait('unread')(problem))
    .map(({ rule, subject, severity }) => `${severity} ${rule} ${subject}`),
];

/**
 * The committed cards that are the built one again. One with a finding of its own is another promise, and stays,
 * unless the user has named another base for the agent.
 */
function doublesOf({ input, settings, ownBase }: BuiltInput, committed: CardReport[], names: unknown[]): CardReport[] {
  const namesakes = committed.filter(({ path, name }) => path === input.path || (name && names.includes(name)));
  if (ownBase || namesakes.length === 0) return namesakes;
  const waivedOrNot = [settings.config, { ...settings.config, waivers: [] }];
  const twins = namesakes.map(idOf);
  const told = new Set(
    waivedOrNot.flatMap((config) => findingsOf(checkCard({ ...input, twins, ...settings, config }))),
  );
  const isCompared = (card: CardReport): boolean =>
    card.path === input.path ||
    (card.status === 'removed' && input.base !== undefined && idOf(card) === idOf(input.base));
  return namesakes.filter((card) => isCompared(card) || findingsOf(card).every((finding) => told.has(finding)));
}

/**
 * A built card stands for one agent that cannot be read: the one in the folder that its recipe or its name points to,
 * or else the only one.
 */
function builtAgent(unguarded: RunProblem[], { recipe, input }: BuiltInput): RunProblem | undefined {
  const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const clues = new Set(wordsIn(`${recipe} ${input.path}`));
  const fit = ({ path = '' }: RunProblem): number =>
    wordsIn(posix.dirname(path)).filter((word) => clues.has(word)).length;
  const [best, next] = unguarded.toSorted((a, b) => fit(b) - fit(a));
  return best && next && fit(best) === fit(next) ? undefined : best;
}

export function joinBuilt(
  built: BuiltInput,
  committed: Report | undefined,
  { configChanges, notes }: Pick<Report, 'configChanges' | 'notes'>,
): Report {
  const { input, settings } = built;
  const { waivers = [], consumers = [] } = settings.config ?? {};
  const revisions = loadRevisions([input.base, input.head]).flatMap((revision) => revision?.card ?? []);
  const doubles = doublesOf(
    built,
    committed?.cards ?? [],
    revisions.map(({ name }) => name),
  );
  // A waiver that names a double covers the built card too.
  const own = checkCard({ ...input, twins: doubles.map(idOf).filter((id) => id !== input.path), ...settings });
  const cards = [own, ...(committed?.cards ?? []).filter((card) => !doubles.includes(card))];

  const unmatched = new Set(unmatchedConsumers(consumers, revisions).map(({ subject }) => subject));
  const stillHolds = (problem: RunProblem): boolean =>
    isOf('consumer-unmatched')(problem)
      ? unmatched.has(problem.subject)
      : !OF_THE_WHOLE_RUN.some((isIt) => isIt(problem));
  const found = committed?.problems ?? [];
  const ownAgent = builtAgent(found.filter(isOf('agent-not-guarded')), built);
  const kept = found.filter((problem) => problem !== ownAgent && stillHolds(problem));
  const compared = cards.some(({ status }) => status !== 'added');
  const problems = [...kept, ...(compared ? waiverProblems(waivers, cards, kept) : [])];
  return runReport(cards, settings, {
    ...committed,
    problems,
    configChanges,
    notes: [...notes, ...(committed?.notes ?? [])],
  });
}
