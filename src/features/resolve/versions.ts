// How a registry orders versions, and matches them with a range.
import Range from 'semver/classes/range.js';
import type SemVer from 'semver/classes/semver.js';
import parse from 'semver/functions/parse.js';
import minVersion from 'semver/ranges/min-version.js';
import validRange from 'semver/ranges/valid.js';
import { compareVersions, readSemver } from '../../core/policy/version-arithmetic.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';

export interface Version {
  /** Empty for a card with no version. */
  written: string;
  /** The same for all spellings of one version. */
  key: string;
  semver?: SemVer;
}

/** A calendar version shows no bump, but a range such as `2027.x` can still select it. */
export function readVersion(written: string): Version {
  const semver = readSemver(written) ?? parse(written, { loose: true }) ?? undefined;
  return { written, key: semver?.version ?? written, semver };
}

const isNumbered = ({ written }: Version): boolean => /^\s*v?\d/i.test(written);

/** A word such as `latest` says nothing of its place, so it ranks below every number. */
export const byVersion = (a: Version, b: Version): number =>
  a.semver && b.semver
    ? a.semver.compare(b.semver)
    : Number(isNumbered(a)) - Number(isNumbered(b)) || compareVersions(a.written, b.written);

export const isRange = (text: string): boolean => text === 'latest' || validRange(text) !== null;

const isPrerelease = ({ semver }: Version): boolean => Boolean(semver?.prerelease.length);

export interface Filter {
  /** Why the version is not asked for, as the rest of a sentence. Undefined when it is. */
  objection(version: Version): string | undefined;
  /** The lowest version that the range could take. */
  floor?: Version;
}

const NOT_ASKED_FOR = 'is a prerelease, which only a range that names a prerelease takes';

/** As in npm, a prerelease must be asked for, unless the agent has nothing else. */
function anyVersion(known: Version[]): Filter {
  const hasRelease = !known.every(isPrerelease);
  return { objection: (version) => (hasRelease && isPrerelease(version) ? NOT_ASKED_FOR : undefined) };
}

/** `range` is an npm range, or a version in another scheme exactly as one of `known` has it. */
export function filterFor(range: string, known: Version[]): Filter {
  const exact = known.find(({ written }) => written === range && range !== '');
  if (exact && !(exact.semver && isRange(range))) {
    return { objection: (version) => (version === exact ? undefined : `is not ${quote(range)}`) };
  }
  if (['', '*', 'latest'].includes(range)) return anyVersion(known);
  if (!isRange(range)) {
    throw new GuardError(`${quote(range)} is not a version range, such as \`^1.2\`, \`1.x\` or \`>=1.4 <3\``);
  }
  const [strict, wide] = [new Range(range), new Range(range, { includePrerelease: true })];
  return {
    objection({ semver }) {
      if (!semver) return 'is not semver, so no range takes it';
      if (strict.test(semver)) return undefined;
      return wide.test(semver) ? NOT_ASKED_FOR : `is outside ${quote(range)}`;
    },
    floor: readVersion(minVersion(strict)?.version ?? ''),
  };
}
