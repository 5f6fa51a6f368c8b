// One report on a built card and the committed ones, in which no agent's findings are told twice.

import { loadRevisions } from '../../core/card/load.js';
import { idOf } from '../../core/card/loaded.js';
import { checkCard } from '../../core/check.js';
import { runReport } from '../../core/check-all.js';
import type { CardInput, CheckSettings } from '../../core/input.js';
import { isOf } from '../../core/policy/catalogue.js';
import { unmatchedConsumers } from '../../core/policy/consumers.js';
import { waiverProblems } from '../../core/policy/waivers.js';
import type { CardReport, Report, RunProblem } from '../../core/report/types.js';

interface BuiltInput {
  input: CardInput;
  settings: CheckSettings;
  command?: string;
  /** Its base is a file or a URL, and not the change's. */
  ownBase: boolean;
}

const findingsOf = ({ changes, problems }: Pick<CardReport, 'changes' | 'problems'>): string[] => [
  ...changes.map(({ rule, subject, bump }) => `${bump} ${rule} ${subject}`),
  ...problems.map(({ rule, subject, severity }) => `${severity} ${rule} ${subject}`),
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
      : !isOf('waiver-unused')(problem) && !isOf('waiver-ambiguous')(problem);
  const kept = committed?.problems.filter(stillHolds) ?? [];
  const compared = cards.some(({ status }) => status !== 'added');
  const problems = [...kept, ...(compared ? waiverProblems(waivers, cards, kept) : [])];
  return runReport(cards, settings, {
    ...committed,
    problems,
    configChanges,
    notes: [...notes, ...(committed?.notes ?? [])],
  });
}
