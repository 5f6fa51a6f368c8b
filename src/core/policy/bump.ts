import type { Card } from '../card/model.js';
import { compare, findChanges } from '../changes/index.js';
import type { Bump } from '../rules/types.js';
import type { Waiver } from './config-types.js';
import { type JudgedChange, type JudgedProblem, judgeChanges, judgeProblems, neededBump } from './levels.js';
import { type Policy, waiversFor } from './policy.js';
import { judgeVersion, type VersionQuestion } from './version.js';

type Occasion = Pick<VersionQuestion, 'today' | 'title' | 'branchVersion'> & { release?: { waivers?: Waiver[] } };

export interface BumpVerdict {
  needed: Bump;
  suggested?: string;
  problems: JudgedProblem[];
}

/**
 * Makes the function that judges a head's version against an earlier card: the last release if the input names one,
 * else the base. `changes` are those since the base, when the caller has them already. `moves` are changes of the
 * card's place, which comparing the two does not show.
 */
export function bumpJudge(
  against: Card | undefined,
  { release, today, title, branchVersion }: Occasion,
  policy: Policy,
  moves: JudgedChange[],
): (head: Card, changes?: JudgedChange[]) => BumpVerdict {
  const since = release ? { ...policy, waivers: waiversFor(release.waivers, policy.paths) } : policy;
  return (head, changes) => {
    if (!against) return { needed: 'none', suggested: head.version?.value, problems: [] };
    const own = (!release && changes) || judgeChanges(findChanges(compare(against, head, today)), since);
    const needed = neededBump([...own, ...moves]);
    const versions = { base: against.version?.value, head: head.version?.value, branchVersion };
    const { suggested, problem } = judgeVersion({ ...versions, needed, versioning: policy.versioning, today, title });
    return { needed, suggested, problems: judgeProblems(problem ? [problem] : [], policy) };
  };
}
