// Judges a card's version against the base's, or against the last release's.
import { quote, quoteList } from '../../util/quote.js';
import type { Revision } from '../card/load.js';
import type { CardInput, CheckSettings } from '../input.js';
import type { FoundProblem } from '../rules/findings.js';
import type { Bump } from '../rules/types.js';
import { type KnownVersion, versionOf } from '../unread/version.js';
import { blocks, isBreak, type JudgedChange, type JudgedProblem, judgeProblems, neededBump } from './levels.js';
import type { Policy } from './policy.js';
import { judgeVersion, notBumped, type VersionQuestion, type VersionVerdict } from './version.js';
import { compareVersions, readSemver } from './version-arithmetic.js';
import { rules } from './version-rules.js';

export interface BumpVerdict extends Pick<VersionVerdict, 'suggested' | 'shortfall'> {
  needed: Bump;
  problems: JudgedProblem[];
}

export interface Versions {
  /** The last release's if the input names one, else the base's. */
  against: KnownVersion;
  head: KnownVersion;
  base: KnownVersion;
}

export function versionsOf(
  { base, head, released }: Partial<Record<'base' | 'head' | 'released', Revision>>,
  { release, versionFrom = {} }: CardInput,
): Versions {
  const inBase = versionOf(base, versionFrom.base);
  const against = release ? versionOf(released, versionFrom.release) : inBase;
  return { against, base: inBase, head: versionOf(head, against.stated && versionFrom.head) };
}

function questionOf({ against, head, base }: Versions, input: CardInput & CheckSettings, { versioning }: Policy) {
  const { today, title, branchVersion, takenVersion, releaseVersion } = input;
  const renumbered =
    base.value !== undefined && head.value !== undefined && compareVersions(head.value, base.value) !== 0;
  const sides = takenVersion
    ? { base: takenVersion, branchVersion: against.value }
    : { base: against.value, branchVersion };
  const unread = against.unread || head.unread;
  return { head: head.value, unread, renumbered, releaseVersion, versioning, today, title, ...sides };
}

/**
 * A break passes only with its bump or a waiver of its own. So no waiver of the version's error covers it, and nor does
 * a config that lets a lowered or odd version through.
 */
function judgeFirmly(question: VersionQuestion, policy: Policy): Omit<BumpVerdict, 'needed'> {
  const { base, head, needed } = question;
  const judged = ({ problem, suggested, shortfall }: VersionVerdict): Omit<BumpVerdict, 'needed'> => {
    const firmAgainst = needed === 'major' && problem?.rule.level === 'error' ? 'waiver' : undefined;
    return { suggested, shortfall, problems: judgeProblems(problem ? [{ firmAgainst, ...problem }] : [], policy) };
  };
  const verdict = judgeVersion(question);
  const first = judged(verdict);
  const excused =
    verdict.problem && verdict.problem.rule !== rules['version-not-bumped'] && !first.problems.some(blocks);
  if (!excused || needed !== 'major' || base === undefined || !readSemver(base)) return first;
  const second = judged(notBumped(base, head ?? base, needed, question));
  return { ...second, problems: [...second.problems, ...first.problems] };
}

/** Makes the function that judges the head's version by a list of changes. */
export function bumpJudge(
  versions: Versions,
  input: CardInput & CheckSettings,
  policy: Policy,
): (changes: JudgedChange[]) => BumpVerdict {
  const question = questionOf(versions, input, policy);
  const { release } = input;
  const waivedRules = new Set(policy.waivers.map(({ rule }) => rule));
  const remarks = ({ rule }: FoundProblem, breaks: JudgedChange[]): string[] =>
    breaks.length === 0 || rule.level !== 'error'
      ? []
      : [
          ...(release
            ? [`Broken since ${quote(release.ref)}: ${quoteList(breaks.map(({ subject }) => subject))}`]
            : []),
          ...(waivedRules.has(rule.id) ? [`A waiver of ${quote(rule.id)} covers no break: each needs its own`] : []),
        ];
  return (changes) => {
    const needed = neededBump(changes);
    const verdict = judgeFirmly({ needed, ...question }, policy);
    for (const problem of verdict.problems)
      problem.message = [problem.message, ...remarks(problem, changes.filter(isBreak))].join('. ');
    return { needed, ...verdict };
  };
}
