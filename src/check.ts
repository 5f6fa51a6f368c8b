import { loadRevisions, type Revision } from './card/load.js';
import { cardRemoval } from './changes/card.js';
import { compare, findChanges } from './changes/index.js';
import type { CardInput, CheckSettings } from './input.js';
import { sameJson } from './json.js';
import { type BumpVerdict, bumpJudge } from './policy/bump.js';
import { affectedConsumers } from './policy/consumers.js';
import { blocks, judgeChanges, judgeProblems, neededBump } from './policy/judge.js';
import { policyFor } from './policy/policy.js';
import { findProblems } from './policy/problems.js';
import { stepsToPass, waivable } from './policy/steps.js';
import { compact, locateFindings } from './report/locate.js';
import type { CardReport, CardStatus } from './report/types.js';
import { TooManyFindings } from './rules/findings.js';
import { quote } from './text/quote.js';

export type { CardInput, CheckSettings, Files } from './input.js';

/** The whole pipeline for one card. It does no I/O and reads no clock. */
export function checkCard(input: CardInput & CheckSettings): CardReport {
  try {
    return reportOn(input);
  } catch (error) {
    throw error instanceof TooManyFindings && input.path ? new TooManyFindings(quote(input.path)) : error;
  }
}

function reportOn(input: CardInput & CheckSettings): CardReport {
  const { path = 'agent-card.json', basePath = path, twins = [], files, release, today, config = {} } = input;
  const policy = policyFor(config, basePath, [path, basePath, ...twins]);
  const [base, head, released] = loadRevisions([
    { path: basePath, text: input.base, files: files?.base },
    { path, text: input.head, files: files?.head },
    { path: basePath, text: release?.text, files: release?.files },
  ]);
  const [old, next] = [base?.card, head?.card];

  const comparison = old && next && compare(old, next, today);
  const removal = old && !head ? [cardRemoval(old, today)] : [];
  const changes = judgeChanges(comparison ? findChanges(comparison) : removal, policy);

  const against = release ? released?.card : old;
  const judgeBump = bumpJudge(against, input, policy);
  const bump: BumpVerdict = next ? judgeBump(next, changes) : { needed: neededBump(changes), problems: [] };
  const placement = input.placement?.map((problem) => ({ ...problem, at: [] })) ?? [];
  const others = judgeProblems([...findProblems({ base, head, comparison }, today, policy), ...placement], policy);
  const problems = [...bump.problems, ...others];
  const steps = stepsToPass(
    { version: bump.problems, others },
    { base: old, head: next },
    (card) => judgeBump(card).problems,
  );

  return compact({
    path,
    movedFrom: basePath === path ? undefined : basePath,
    twins: unlessEmpty(twins),
    name: (next ?? old)?.name,
    status: statusOf(input),
    dialect: (head ?? base)?.card?.dialect,
    passed: !problems.some(blocks),
    requiredBump: bump.needed,
    version: compact({ base: against?.version?.value, head: next?.version?.value, suggested: bump.suggested }),
    ...locateFindings({ changes, problems, steps }, input),
    waivable: waivable(changes, problems).map((waiver) => ({ ...waiver, card: path })),
    consumers:
      old && (next || !head)
        ? unlessEmpty(affectedConsumers(config.consumers ?? [], old, comparison, changes))
        : undefined,
    notes: unlessEmpty(notesOn(input, base, released)),
  });
}

/** Whether two texts are one card: the same version, and no change between them. */
export function sameMeaning(a: string, b: string): boolean {
  if (a === b) return true;
  const [first, second] = loadRevisions([a, b].map((text) => ({ path: 'card', text }))).map(
    (revision) => revision?.card,
  );
  if (!first || !second || first.version?.value !== second.version?.value) return false;
  return findChanges(compare(first, second, '')).length === 0;
}

const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

function statusOf({ base, head, files, path, basePath }: CardInput): CardStatus {
  if (base === undefined || head === undefined) return base === undefined ? 'added' : 'removed';
  if (basePath !== undefined && basePath !== path) return 'moved';
  return base === head && sameJson(files?.base ?? {}, files?.head ?? {}) ? 'unchanged' : 'changed';
}

function notesOn(
  { notes = [], release }: CardInput,
  base: Revision | undefined,
  released: Revision | undefined,
): string[] {
  if (base && !base.card)
    return [...notes, 'The base cannot be parsed as a card, so the head is checked as a new card'];
  if (!base || !release) return notes;
  const ref = quote(release.ref);
  return [
    ...notes,
    released?.card ? `The version is judged against ${ref}` : `The card is new since ${ref}, so it needs no bump`,
  ];
}
