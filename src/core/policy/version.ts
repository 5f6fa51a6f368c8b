import { quote } from '../../util/quote.js';
import type { Card } from '../card/model.js';
import { rules as structureRules } from '../card/validate/structure.js';
import { problemRules } from '../rules/define.js';
import type { FoundProblem } from '../rules/findings.js';
import type { Bump, Level } from '../rules/types.js';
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

export const rules = problemRules({
  'version-not-bumped': {
    level: 'error',
    traits: ['version', 'wrong-version', 'missing-bump'],
    why: 'The version did not rise as far as the changes need, so clients that pin a range get them unawares. When only a patch bump is missing, this is a warning.',
    fix: 'Set the version that the message names, or run `agent-card-guard fix`.',
    example: 'Streaming is turned off, and 1.4.2 becomes 1.5.0 in place of 2.0.0.',
  },
  'version-lowered': {
    level: 'error',
    traits: ['version', 'wrong-version'],
    why: 'The version went down. Caches and registries keep the highest one that they have seen.',
    fix: 'Go forward, for a revert too, to the version that the message names.',
    example: '2.0.0 becomes 1.4.2.',
  },
  'version-not-comparable': {
    level: 'error',
    traits: ['version', 'wrong-version', 'missing-bump'],
    topic: 'version-scheme',
    why: 'The changes need a major or minor bump, but the version is not semver and so cannot show one.',
    fix: 'Use semver, or set `"versioning": "increasing"` in the config for a calendar scheme.',
    example: 'A skill is added and the version stays `latest`.',
  },
  'version-not-semver': {
    level: 'warning',
    traits: ['version'],
    topic: 'version-scheme',
    why: 'The version, or the one before it, is not semver, so a bump cannot be checked.',
    fix: 'Use semver, or set `"versioning": "increasing"` in the config for a calendar scheme.',
    example: '`"version": "2027.01.15"`.',
  },
});

export interface VersionQuestion {
  base: string | undefined;
  head: string | undefined;
  needed: Bump;
  versioning: Versioning;
  today: string;
  title?: string;
  /** The version where the branch forked. */
  branchVersion?: string;
}

export interface VersionVerdict {
  suggested?: string;
  problem?: FoundProblem;
}

const AT = { subject: 'version', at: ['version'] };
const NEEDS: Record<Level, string> = { major: 'a breaking change', minor: 'an addition', patch: 'a change' };
const HEADERS: Record<Level, string> = { major: '`feat!:`', minor: '`feat:`', patch: '`fix:`' };
const USE_SEMVER = 'Use a semver version such as `1.0.0`, or merge `"versioning": "increasing"` into the config first';

const setVersion = (version: string): Pick<FoundProblem, 'fix' | 'remedy'> => ({
  fix: `Set ${quote(`"version": ${JSON.stringify(version)}`)}`,
  remedy: { kind: 'set-version', version },
});

/** For a card that has lost its version, validation's sample would be a step back. */
export const advisingVersion =
  (suggested: string | undefined) =>
  (problem: FoundProblem): FoundProblem =>
    suggested !== undefined && problem.rule === structureRules['missing-field'] && problem.subject === AT.subject
      ? { ...problem, ...setVersion(suggested) }
      : problem;

export function versionStyleProblem({ version }: Card, versioning: Versioning): FoundProblem | undefined {
  if (!version || versioning !== 'semver' || readSemver(version.value)) return undefined;
  const message = `The version ${quote(version.value)} is not semver, so no bump can be checked`;
  return { ...AT, rule: rules['version-not-semver'], message, fix: USE_SEMVER };
}

function nextVersion(base: string, { needed, today }: VersionQuestion): string | undefined {
  if (needed === 'none') return base;
  const semver = readSemver(base);
  return semver ? (/^v/i.exec(base)?.[0] ?? '') + nextSemver(semver, needed) : nextInScheme(base, today);
}

const raise = (base: string, suggested: string | undefined): Pick<FoundProblem, 'fix' | 'remedy'> =>
  suggested === undefined ? { fix: `Set a version above ${quote(base)}` } : setVersion(suggested);

function lowered(base: string, head: string, suggested: string | undefined): VersionVerdict {
  const next = suggested === undefined ? 'a higher one' : quote(suggested);
  const requirement =
    suggested === base
      ? `nothing else changed, so keep ${next} or go forward from it`
      : `a revert also goes forward, to ${next}`;
  const message = `The version went down from ${quote(base)} to ${quote(head)}; ${requirement}`;
  const edit = raise(base, suggested);
  return { suggested, problem: { ...AT, rule: rules['version-lowered'], message, ...edit } };
}

function notBumped(
  base: string,
  head: string,
  needed: Level,
  suggested: string | undefined,
  question: VersionQuestion,
): VersionVerdict {
  const { branchVersion, versioning } = question;
  const taken = base === head && branchVersion !== undefined && branchVersion !== head;
  const unmoved =
    compareVersions(base, head) === 0 ? `is still ${quote(head)}` : `went from ${quote(base)} to ${quote(head)}`;
  const state = taken
    ? `The base has already taken ${quote(head)}, the version that this branch bumps to`
    : `The version ${unmoved}`;
  const next = suggested === undefined ? 'a greater version' : quote(suggested);
  const edit = raise(base, suggested);
  const problem: FoundProblem = {
    ...AT,
    ...edit,
    rule: rules['version-not-bumped'],
    severity: needed === 'patch' ? 'warning' : undefined,
    message: `${state}, but ${NEEDS[needed]} needs ${next}`,
  };
  if (versioning === 'release') {
    problem.message += `, or a title that starts with ${HEADERS[needed]}`;
    problem.fix = `Start the pull request's title with ${HEADERS[needed]}, or s${edit.fix?.slice(1)}`;
  } else if (needed === 'major' && !taken && /^v?(?:[2-9]|\d\d+)\.0\.0$/.test(base) && base === head) {
    problem.message += `. Clients may already hold ${quote(base)}; if it is not released yet, set \`base\` to the last release to bump once per release`;
  }
  return { suggested, problem };
}

export function judgeVersion(question: VersionQuestion): VersionVerdict {
  const { base, head, needed, versioning, title } = question;
  // A missing version is validation's to report.
  if (base === undefined) return { suggested: head };
  const [from, to] = [readSemver(base), readSemver(head)];
  const anyScheme = versioning === 'increasing' || (versioning === 'release' && !from && !to);
  const suggested = from || anyScheme ? nextVersion(base, question) : undefined;
  if (head === undefined) return { suggested };

  // A word such as `latest` is neither above nor below a number.
  if (to && !from && (!anyScheme || !/\d/.test(base))) {
    const message = `The version moved to semver from ${quote(base)}, so this one bump could not be checked`;
    return { suggested: head, problem: { ...AT, rule: rules['version-not-semver'], message } };
  }
  const ordered = anyScheme || to || (isCalendar(base) && isCalendar(head));
  if (ordered && compareVersions(head, base) < 0) return lowered(base, head, suggested);
  if (needed === 'none') return { suggested: head };
  const bumped = anyScheme ? compareVersions(head, base) > 0 : from && to && reaches(from, to, needed);
  if (bumped) return { suggested: head };
  // The bump is left to the release, which is told the version.
  if (versioning === 'release' && atLeast(declaredLevel(title ?? ''), needed)) return { suggested };
  if (anyScheme || to) return notBumped(base, head, needed, suggested, question);
  if (needed === 'patch') return { suggested };

  const message = `The version ${quote(head)} is not semver, so it cannot show the ${needed} bump that ${NEEDS[needed]} needs; see \`versioning\` in the config`;
  const edit = suggested === undefined ? { fix: USE_SEMVER } : setVersion(suggested);
  return { suggested, problem: { ...AT, rule: rules['version-not-comparable'], message, ...edit } };
}
