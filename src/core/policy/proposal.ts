// The rules of a proposed change to a card: a pull request, or two files.
import { compact } from '../../util/json.js';
import type { Card } from '../card/model.js';
import { cardRemoval } from '../changes/card.js';
import { compare, findChanges } from '../changes/index.js';
import type { Judge } from '../check.js';
import { asRead, harmonised, isHiding } from '../unread/revisions.js';
import { type BumpVerdict, bumpJudge, versionsOf } from './bump.js';
import { asPromised } from './deprecation.js';
import { blocks, type JudgedChange, judgeChanges, judgeProblems, neededBump } from './levels.js';
import { waiversFor } from './policy.js';
import { findProblems, withoutEchoes } from './problems.js';
import { changesOnceMended, stepsToPass, waivable, withOneVersion } from './steps.js';
import { advisingVersion } from './version.js';

export const judgeProposal: Judge = (revisions, input, policy) => {
  const { base, head, released, unreadProblems } = revisions;
  const { release, today } = input;
  const [old, next] = [base?.card, head?.card];
  const placement = input.placement?.map((finding) => ({ ...finding, at: [] })) ?? [];
  const moves = judgeChanges(
    placement.filter((finding) => 'what' in finding),
    policy,
  );
  const comparison = old && next && compare(old, next, today);
  const removal = base && old && !head ? [cardRemoval({ ...old, lifecycle: asPromised(base, old) }, today)] : [];
  const changes = [...judgeChanges(comparison ? findChanges(comparison) : removal, policy), ...moves];
  const found = [
    ...findProblems({ base, head, comparison }, today, policy),
    ...unreadProblems.filter((problem) => !(input.hasSnapshot && isHiding(problem))),
    ...placement.filter((finding) => 'message' in finding),
  ];
  const judged = judgeProblems(found, policy);
  const errors = judged.filter(blocks);

  // With a release, the version answers for the changes since then, less those waived since.
  const span = release ? harmonised(released, head && asRead(head)) : revisions;
  const since = release ? { ...policy, waivers: waiversFor(release.waivers, policy.paths) } : policy;
  const [against, latest] = [span.base?.card, span.head?.card];
  const changesIn = (card: Card): JudgedChange[] =>
    against ? [...judgeChanges(findChanges(compare(against, card, today)), since), ...moves] : [];
  const owed = release && latest ? changesIn(latest) : changes;

  const versions = versionsOf({ base, head: head ?? base, released }, input);
  const judgeBump = bumpJudge(versions, input, policy);
  const unjudged: BumpVerdict = { needed: 'none', suggested: versions.head.value, problems: [] };
  const now: BumpVerdict = !next ? { needed: neededBump(changes), problems: [] } : against ? judgeBump(owed) : unjudged;
  const left = changesOnceMended(latest ? owed : [], errors, { base: old, head: latest }, changesIn);
  const isRestored = !head && errors.some(({ remedy }) => remedy);
  const then: BumpVerdict = against && (next || isRestored) && left !== owed ? judgeBump(left) : now;

  const ofVersion = withOneVersion(now, then, errors, versions.head.value);
  const problems = withoutEchoes(judged.map(advisingVersion(then.suggested)), ofVersion);
  const others = problems.slice(ofVersion.length).filter(blocks);
  return {
    comparison,
    changes,
    problems,
    steps: problems.some(blocks) ? stepsToPass(then.problems, others, left, { base: old, head: next }) : [],
    requiredBump: now.needed,
    version: compact({
      base: versions.against.value,
      head: head && versions.head.value,
      suggested: now.suggested,
      enough: then.suggested === now.suggested ? undefined : then.suggested,
    }),
    statedVersion: versions.head.stated,
    waivable: waivable(changes, problems),
  };
};
