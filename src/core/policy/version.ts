// Whether a version answers for the changes, and if not, which one would.
import { quote } from '../../util/quote.js';
import type { Card } from '../card/model.js';
import { rules as structureRules } from '../card/validate/structure.js';
import type { FoundProblem } from '../rules/findings.js';
import type { Bump, Level } from '../rules/types.js';
import { isStamped } from '../unread/version.js';
import type { Versioning } from './config-types.js';
import {
  atLeast,
  compareVersions,
  declaredLevel,
  isCalendar,
  nextInScheme,
  nextSemver,
  reaches,
  readSemver,
} from './version-arithmetic.js';
import { rules } from './version-rules.js';

export interface VersionQuestion {
  base: string | undefined;
  head: string | undefined;
  needed: Bump;
  versioning: Versioning;
  today: string;
  title?: string;
  /** The version where the branch forked. */
  branchVersion?: string;
  /** The build stamps the version on one side or both. */
  unread?: boolean;
  /** This change sets a new version, so no later release will answer for it. */
  renumbered?: boolean;
  /** The least version that covers the earlier, unreleased changes as well. */
  releaseVersion?: string;
}

export interface VersionVerdict {
  suggested?: string;
  problem?: FoundProblem;
  /** The problem's message without the version that it asks for. */
  shortfall?: string;
}

type Edit = Pick<FoundProblem, 'fix' | 'remedy'>;

const AT = { subject: 'version', at: ['version'] };
const NEEDS: Record<Level, string> = { major: 'a breaking change', minor: 'an addition', patch: 'a change' };
const HEADERS: Record<Level, string> = { major: '`feat!:`', minor: '`feat:`', patch: '`fix:`' };
const FIRST_VERSION = '1.0.0';
const OR_INCREASING = 'or merge `"versioning": "increasing"` into the config first';
const USE_SEMVER = `Use a semver version such as ${quote(FIRST_VERSION)}, ${OR_INCREASING}`;
const SEMVER_FIRST = `Take the breaking changes out and move to a semver version such as ${quote(FIRST_VERSION)}, then make them with a major bump; ${OR_INCREASING}`;

const setVersion = (version: string): Edit => ({
  fix: `Set ${quote(`"version": ${JSON.stringify(version)}`)}`,
  remedy: { kind: 'set-version', version },
});

/** For a card that has lost its version, validation's sample would be a step back. */
export const advisingVersion =
  (suggested: string | undefined) =>
  <P extends FoundProblem>(problem: P): P =>
    suggested !== undefined && problem.rule === structureRules['missing-field'] && problem.subject === AT.subject
      ? { ...problem, ...setVersion(suggested) }
      : problem;

export function versionStyleProblem({ version }: Card, versioning: Versioning): FoundProblem | undefined {
  if (!version || versioning !== 'semver' || readSemver(version.value) || isStamped(version.value)) return undefined;
  const message = `The version ${quote(version.value)} is not semver, so no bump can be checked`;
  return { ...AT, rule: rules['version-not-semver'], message, fix: USE_SEMVER };
}

const hasNumber = (version: string): boolean => /\d/.test(version);

function nextVersion(base: string, { needed, today }: VersionQuestion): string | undefined {
  if (needed === 'none') return base;
  if (!hasNumber(base)) return FIRST_VERSION;
  const semver = readSemver(base);
  return semver ? (/^v/i.exec(base)?.[0] ?? '') + nextSemver(semver, needed) : nextInScheme(base, today);
}

const raise = (base: string, suggested: string | undefined): Edit =>
  suggested === undefined ? { fix: `Set a version above ${quote(base)}` } : setVersion(suggested);

const isDeclared = ({ title = '', needed }: VersionQuestion): boolean => atLeast(declaredLevel(title), needed);

const startTitle = (needed: Level): string => `Start the pull request's title with ${HEADERS[needed]}`;

function lowered(
  base: string,
  head: string,
  suggested: string | undefined,
  { branchVersion }: VersionQuestion,
): VersionVerdict {
  const isOvertaken = branchVersion !== undefined && compareVersions(head, branchVersion) > 0;
  const next = suggested === undefined ? 'a higher one' : quote(suggested);
  const requirement =
    suggested === base
      ? `nothing else changed, so keep ${next} or go forward from it`
      : `${isOvertaken ? 'go' : 'a revert also goes'} forward, to ${next}`;
  const shortfall = isOvertaken
    ? `The base has already taken ${quote(base)}, which is above this branch's ${quote(head)}`
    : `The version went down from ${quote(base)} to ${quote(head)}`;
  const problem = { ...AT, rule: rules['version-lowered'], message: `${shortfall}; ${requirement}` };
  return { suggested, shortfall, problem: { ...problem, ...raise(base, suggested) } };
}

export function notBumped(base: string, head: string, needed: Level, question: VersionQuestion): VersionVerdict {
  const { branchVersion, versioning, renumbered, releaseVersion } = question;
  const own = nextVersion(base, question);
  const isShort = own !== undefined && releaseVersion !== undefined && compareVersions(own, releaseVersion) < 0;
  const suggested = isShort ? releaseVersion : own;
  const taken = base === head && branchVersion !== undefined && branchVersion !== head;
  const unmoved =
    compareVersions(base, head) === 0 ? `is still ${quote(head)}` : `went from ${quote(base)} to ${quote(head)}`;
  const state = taken
    ? `The base has already taken ${quote(head)}, the version that this branch bumps to`
    : `The version ${unmoved}`;
  const next = suggested === undefined ? 'a greater version' : quote(suggested);
  const edit = raise(base, suggested);
  const problem: FoundProblem = {
    rule: rules['version-not-bumped'],
    severity: needed === 'patch' ? 'warning' : undefined,
    message: `${state}, but ${NEEDS[needed]} needs ${next}`,
    ...AT,
    ...edit,
  };
  if (versioning === 'release' && renumbered) {
    problem.message += '. A new version answers for all that changed since the last one, whatever the title says';
  } else if (versioning === 'release') {
    problem.message += `, or a title that starts with ${HEADERS[needed]}`;
    if (isShort) problem.message += '. That version also covers what was merged since the last one';
    problem.fix = `${startTitle(needed)}, or s${edit.fix?.slice(1)}`;
  } else if (needed === 'major' && !taken && /^v?(?:[2-9]|\d\d+)\.0\.0$/.test(base) && base === head) {
    problem.message += `. Clients may already hold ${quote(base)}; if it is not released yet, set \`base\` to the last release to bump once per release`;
  }
  return { suggested, problem, shortfall: `${state}, which is too little for ${NEEDS[needed]}` };
}

const notComparable = (message: string, edit: Edit): FoundProblem => ({
  ...AT,
  ...edit,
  rule: rules['version-not-comparable'],
  message,
});

const cannotShow = (needed: Level): string => `so it cannot show the ${needed} bump that ${NEEDS[needed]} needs`;

function judgeUnread(question: VersionQuestion): VersionVerdict {
  if (question.needed !== 'major' || isDeclared(question)) return {};
  const message = `The version cannot be read, so ${NEEDS.major} needs a title that declares it`;
  const orFile =
    question.base === undefined
      ? ', or name the file that has the version as `versionFrom` in the config, if the base has it too'
      : '';
  return { problem: { ...AT, rule: rules['version-not-bumped'], message, fix: startTitle('major') + orFile } };
}

/** A first version may be any, as no client can have pinned a range. */
function judgeWithNoBase(question: VersionQuestion): VersionVerdict {
  const { head, needed, versioning } = question;
  if (head !== undefined || needed === 'none' || needed === 'patch') return { suggested: head };
  if (versioning === 'release' && isDeclared(question)) return {};
  const message = `The card has no \`version\`, ${cannotShow(needed)}`;
  return { suggested: FIRST_VERSION, problem: notComparable(message, setVersion(FIRST_VERSION)) };
}

/** Under `release` the old version comes back as it was, since a new one would answer for earlier changes too. */
function judgeLost(base: string, next: string | undefined, edit: Edit, question: VersionQuestion): VersionVerdict {
  const { needed, versioning } = question;
  const byTitle = versioning === 'release';
  const suggested = byTitle ? base : next;
  if (needed === 'none' || needed === 'patch' || (byTitle && isDeclared(question))) return { suggested };
  const message = `The card has lost its \`version\`, ${cannotShow(needed)}`;
  return { suggested, problem: notComparable(message, byTitle ? { fix: startTitle(needed) } : edit) };
}

function judgeMoveToSemver(base: string, head: string, { needed, versioning, today }: VersionQuestion): VersionVerdict {
  const moved = `The version moved to semver from ${quote(base)}`;
  if (needed !== 'major' || !hasNumber(base)) {
    const message = `${moved}, so this one bump could not be checked`;
    return { suggested: head, problem: { ...AT, rule: rules['version-not-semver'], message } };
  }
  const fix = `Take the breaking changes out and merge the move to ${quote(head)}, then make them with a major bump`;
  // Under `release` the breaks may be merged already, and any greater version in the old scheme announces them.
  const suggested = versioning === 'release' ? nextInScheme(base, today) : undefined;
  const edit = suggested === undefined ? { fix } : setVersion(suggested);
  return { suggested, problem: notComparable(`${moved}, and a change of scheme cannot announce ${NEEDS.major}`, edit) };
}

export function judgeVersion(question: VersionQuestion): VersionVerdict {
  const { base, head, needed, versioning, renumbered } = question;
  if (question.unread) return judgeUnread(question);
  if (base === undefined) return judgeWithNoBase(question);
  const [from, to] = [readSemver(base), readSemver(head)];
  const anyScheme = versioning === 'increasing' || (versioning === 'release' && !from && !to);
  const suggested = from || anyScheme ? nextVersion(base, question) : undefined;
  // The bump is left to the release, which is told the version.
  const leftToRelease = versioning === 'release' && !renumbered && isDeclared(question);
  const numbered = hasNumber(base);
  const toSemver = { fix: numbered && needed === 'major' ? SEMVER_FIRST : USE_SEMVER };
  const showBump = suggested === undefined ? toSemver : setVersion(suggested);
  if (head === undefined) return judgeLost(base, suggested, showBump, question);

  // A word such as `latest` is neither above nor below a number.
  if (to && !from && (!anyScheme || !numbered)) return judgeMoveToSemver(base, head, question);
  if (anyScheme && !numbered && hasNumber(head)) return { suggested: head };
  const ordered = anyScheme || to || (isCalendar(base) && isCalendar(head));
  if (ordered && compareVersions(head, base) < 0) return lowered(base, head, suggested, question);
  if (needed === 'none') return { suggested: head };
  const bumped = anyScheme ? compareVersions(head, base) > 0 : from && to && reaches(from, to, needed);
  if (bumped) return { suggested: head };
  if (leftToRelease) return { suggested };
  if (anyScheme || to) return notBumped(base, head, needed, question);
  if (needed === 'patch') return { suggested };

  const message = `The version ${quote(head)} is not semver, ${cannotShow(needed)}; see \`versioning\` in the config`;
  return { suggested, problem: notComparable(message, showBump) };
}
