import { loadRevisions, type Revision } from './card/load.js';
import { cardRemoval } from './changes/card.js';
import { compare, findChanges } from './changes/index.js';
import type { Comparison } from './changes/matching.js';
import { GuardError, PastLimit } from './errors.js';
import type { CardInput, CheckSettings } from './input.js';
import { compact, sameJson } from './json.js';
import { type BumpVerdict, bumpJudge } from './policy/bump.js';
import { affectedConsumers } from './policy/consumers.js';
import { blocks, judgeChanges, judgeProblems, neededBump } from './policy/judge.js';
import { type Policy, policyFor } from './policy/policy.js';
import { findProblems, withoutEchoes } from './policy/problems.js';
import { stepsToPass, waivable } from './policy/steps.js';
import { advisingVersion } from './policy/version.js';
import { type Judged, locateFindings } from './report/locate.js';
import type { CardReport, CardStatus } from './report/types.js';
import { quote } from './text/quote.js';

type Revisions = Record<'base' | 'head' | 'released', Revision | undefined>;

interface Verdict extends Judged, Pick<CardReport, 'requiredBump' | 'version'> {
  comparison?: Comparison;
  waivable: { rule: string; subject: string }[];
}

/** Applies the rules of one occasion, such as a pull request or a deployment, to a card's revisions. */
export type Judge = (revisions: Revisions, input: CardInput & CheckSettings, policy: Policy) => Verdict;

/** The whole pipeline for one card. It does no I/O and reads no clock. */
export function checkCard(input: CardInput & CheckSettings, judge: Judge = judgeProposal): CardReport {
  try {
    return reportOn(input, judge);
  } catch (error) {
    throw error instanceof PastLimit && input.path ? new GuardError(`${quote(input.path)} has ${error.excess}`) : error;
  }
}

function judgeProposal({ base, head, released }: Revisions, input: CardInput & CheckSettings, policy: Policy): Verdict {
  const { release, today } = input;
  const [old, next] = [base?.card, head?.card];

  const comparison = old && next && compare(old, next, today);
  const removal = old && !head ? [cardRemoval(old, today)] : [];
  const changes = judgeChanges(comparison ? findChanges(comparison) : removal, policy);

  const against = release ? released?.card : old;
  const judgeBump = bumpJudge(against, input, policy);
  const bump: BumpVerdict = next ? judgeBump(next, changes) : { needed: neededBump(changes), problems: [] };
  const placement = input.placement?.map((problem) => ({ ...problem, at: [] })) ?? [];
  const found = findProblems({ base, head, comparison }, today, policy).map(advisingVersion(bump.suggested));
  const problems = withoutEchoes(judgeProblems([...found, ...placement], policy), bump.problems);
  const others = problems.slice(bump.problems.length);
  const steps = stepsToPass(
    { version: bump.problems, others, changes: release ? [] : changes },
    { base: old, head: next },
    (card) => judgeBump(card).problems,
  );
  const version = { base: against?.version?.value, head: next?.version?.value, suggested: bump.suggested };
  return {
    comparison,
    changes,
    problems,
    steps,
    requiredBump: bump.needed,
    version,
    waivable: waivable(changes, problems),
  };
}

function reportOn(input: CardInput & CheckSettings, judge: Judge): CardReport {
  const { path = 'agent-card.json', basePath = path, twins = [], files, release, config = {} } = input;
  const policy = policyFor(config, basePath, [path, basePath, ...twins]);
  const [base, head, released] = loadRevisions([
    { path: basePath, text: input.base, files: files?.base },
    { path, text: input.head, files: files?.head },
    { path: basePath, text: release?.text, files: release?.files },
  ]);
  const [old, next] = [base?.card, head?.card];
  const verdict = judge({ base, head, released }, input, policy);
  const { comparison, changes, problems } = verdict;

  return compact({
    path,
    movedFrom: basePath === path ? undefined : basePath,
    twins: unlessEmpty(twins),
    name: (next ?? old)?.name,
    status: statusOf(input),
    dialect: (head ?? base)?.card?.dialect,
    passed: !problems.some(blocks),
    requiredBump: verdict.requiredBump,
    version: compact(verdict.version),
    ...locateFindings(verdict, input),
    waivable: verdict.waivable.map((waiver) => ({ ...waiver, card: path })),
    consumers:
      old && (next || !head)
        ? unlessEmpty(affectedConsumers(config.consumers ?? [], old, comparison, changes))
        : undefined,
    notes: unlessEmpty(notesOn(input, base, released)),
  });
}

const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

function statusOf({ base, head, files, path, basePath }: CardInput): CardStatus {
  if (base === undefined || head === undefined) return base === undefined ? 'added' : 'removed';
  if (basePath !== undefined && basePath !== path) return 'moved';
  return base === head && sameJson(files?.base ?? {}, files?.head ?? {}) ? 'unchanged' : 'changed';
}

function notesOn(
  { head, notes = [], release }: CardInput,
  base: Revision | undefined,
  released: Revision | undefined,
): string[] {
  if (base && !base.card) {
    const reading = head === undefined ? 'its removal breaks no client' : 'the head is checked as a new card';
    return [...notes, `The base cannot be parsed as a card, so ${reading}`];
  }
  if (!base || !release) return notes;
  const ref = quote(release.ref);
  return [
    ...notes,
    released?.card ? `The version is judged against ${ref}` : `The card is new since ${ref}, so it needs no bump`,
  ];
}
