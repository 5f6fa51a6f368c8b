import { loadRevisions, type Revision } from './card/load.js';
import type { Card } from './card/model.js';
import { cardRemoval } from './changes/card.js';
import { compare, findChanges } from './changes/index.js';
import type { CardInput, CheckSettings } from './input.js';
import { sameJson } from './json.js';
import { removalProblem } from './policy/deprecation.js';
import { blocks, type JudgedChange, judgeChanges, judgeProblems, neededBump } from './policy/judge.js';
import { type Policy, policyFor, waiversFor } from './policy/policy.js';
import { cardProblems, changeProblems, withoutEchoes } from './policy/problems.js';
import { mended, waivable } from './policy/steps.js';
import { judgeVersion, type VersionVerdict } from './policy/version.js';
import { compact, locateFindings } from './report/locate.js';
import type { Bump, CardReport, CardStatus } from './report/types.js';
import type { FoundProblem } from './rules/findings.js';
import { quote } from './text/quote.js';

export type { CardInput, CheckSettings, Files } from './input.js';

type Input = CardInput & CheckSettings;

function statusOf({ base, head, files, path, basePath }: Input): CardStatus {
  if (base === undefined || head === undefined) return base === undefined ? 'added' : 'removed';
  if (basePath !== undefined && basePath !== path) return 'moved';
  return base === head && sameJson(files?.base ?? {}, files?.head ?? {}) ? 'unchanged' : 'changed';
}

function notesOn({ notes = [], release }: Input, base: Revision | undefined, released: Revision | undefined): string[] {
  const unread = base && !base.card && 'The base is not a readable card, so nothing was compared with it';
  const ref = release && quote(release.ref);
  const judged = released?.card
    ? `The version is judged against ${ref}`
    : `The card is new since ${ref}, so it needs no bump`;
  return [...notes, unread, ref && base?.card && judged].filter((note) => typeof note === 'string');
}

/** Makes the function that judges a head's version: against the release if there is one, else against the base. */
function versionJudge(input: Input, policy: Policy, paths: string[], against: Card | undefined) {
  const { release, today, title, branchVersion } = input;
  const sinceRelease = { ...policy, waivers: release ? waiversFor(release.waivers, paths) : policy.waivers };
  return (head: Card, known?: JudgedChange[]): VersionVerdict & { needed: Bump } => {
    if (!against) return { needed: 'none', suggested: head.version?.value };
    const needed = neededBump(
      (!release && known) || judgeChanges(findChanges(compare(against, head, today)), sinceRelease),
    );
    const versions = { base: against.version?.value, head: head.version?.value, branchVersion };
    return { needed, ...judgeVersion({ ...versions, needed, versioning: policy.versioning, today, title }) };
  };
}

/** The whole pipeline for one card. It does no I/O and reads no clock. */
export function checkCard(input: Input): CardReport {
  const { path = 'agent-card.json', basePath = path, twins = [], files, release, today, config = {} } = input;
  const paths = [path, basePath, ...twins];
  const policy = policyFor(config, basePath, paths);
  const [base, head, released] = loadRevisions([
    { path: basePath, text: input.base, files: files?.base },
    { path, text: input.head, files: files?.head },
    { path: basePath, text: release?.text, files: release?.files },
  ]);
  const against = release ? released?.card : base?.card;
  const judge = versionJudge(input, policy, paths, against);

  const comparison = base?.card && head?.card && compare(base.card, head.card, today);
  const deleted = head ? undefined : base?.card;
  const changes = judgeChanges(
    comparison ? findChanges(comparison) : deleted ? [cardRemoval(deleted, today)] : [],
    policy,
  );
  const version = head?.card && judge(head.card, changes);
  const found: FoundProblem[] = [
    ...withoutEchoes(
      head ? cardProblems(base, head, today, policy) : [],
      comparison ? changeProblems(comparison, policy) : [],
    ),
    (deleted && removalProblem(deleted, [], today, policy)) ?? [],
    ...(input.placement ?? []).map((problem) => ({ ...problem, at: [] })),
  ].flat();
  const others = judgeProblems(found, policy);
  const ofVersion = (verdict?: VersionVerdict) => judgeProblems(verdict?.problem ? [verdict.problem] : [], policy);
  const problems = [...ofVersion(version), ...others];
  const passed = !problems.some(blocks);

  // The other remedies can change what the version must be, so it is judged again with them applied.
  const errors = others.filter(blocks);
  const remedies = errors.flatMap(({ remedy }) => remedy ?? []);
  const card = head?.card ?? deleted;
  const finalVersion = base?.card && card && remedies.length > 0 ? judge(mended(base.card, card, remedies)) : version;
  const bump = ofVersion(finalVersion).filter(
    (problem) => problem.waived === undefined && (blocks(problem) || problem.remedy),
  );
  const steps = passed ? [] : deleted ? [...errors, ...bump] : [...bump, ...errors];

  const notes = notesOn(input, base, released);
  return compact({
    path,
    movedFrom: basePath === path ? undefined : basePath,
    twins: twins.length > 0 ? twins : undefined,
    name: (card ?? base?.card)?.name,
    status: statusOf(input),
    dialect: card?.dialect,
    passed,
    requiredBump: version?.needed ?? neededBump(changes),
    version: compact({
      base: against?.version?.value,
      head: head?.card?.version?.value,
      suggested: version?.suggested,
    }),
    ...locateFindings({ changes, problems, steps }, input),
    waivable: waivable(changes, problems).map((waiver) => ({ ...waiver, card: path })),
    notes: notes.length > 0 ? notes : undefined,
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
