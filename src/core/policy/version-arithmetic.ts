// Orders and raises version strings. version.ts turns that into findings.
import SemVer from 'semver/classes/semver.js';
import parse from 'semver/functions/parse.js';
import type { Bump, Level } from '../rules/types.js';

const RANK: Record<Bump, number> = { none: 0, patch: 1, minor: 2, major: 3 };
const FIRST_CALENDAR_YEAR = 2000;

export const atLeast = (bump: Bump, other: Bump): boolean => RANK[bump] >= RANK[other];

export const highest = (bumps: readonly Bump[]): Bump =>
  bumps.reduce<Bump>((top, bump) => (atLeast(top, bump) ? top : bump), 'none');

export const isCalendar = (version: string): boolean => Number(/^v?(\d{4})/i.exec(version)?.[1]) >= FIRST_CALENDAR_YEAR;

/** Also reads `v1.2.3` and `1.2`. A calendar version is not semver, though it may look like it. */
export function readSemver(written: string | undefined): SemVer | undefined {
  const version = parse(
    written
      ?.trim()
      .replace(/^v?(\d+\.\d+)(?=$|[-+])/i, '$1.0')
      .replace(/^V/, ''),
  );
  return version && version.major < FIRST_CALENDAR_YEAR ? version : undefined;
}

/** Below 1.0.0 each level moves one place to the right. */
function shifted(base: SemVer, level: Level): Level {
  if (base.major > 0) return level;
  return base.minor > 0 && level === 'major' ? 'minor' : 'patch';
}

const target = (base: SemVer, level: Level): SemVer => new SemVer(base.version).inc(shifted(base, level));

export const reaches = (base: SemVer, head: SemVer, level: Level): boolean =>
  head.compare(base) > 0 && head.compareMain(target(base, level)) >= 0;

/** The lowest natural version that reaches the level. A prerelease that may stay one does. */
export function nextSemver(base: SemVer, level: Level): string {
  const next = target(base, level);
  return (base.compareMain(next) >= 0 ? new SemVer(base.version).inc('prerelease') : next).version;
}

/** Orders versions of any scheme by their numbers, then as text. Build metadata does not count. */
export function compareVersions(a: string, b: string): number {
  if (a === b) return 0;
  const [left, right] = [readSemver(a), readSemver(b)];
  if (left && right) return left.compare(right);
  const [first = [], second = []] = [a, b].map(
    (version) =>
      version
        .split('+')[0]
        ?.match(/\d+|[a-z]+/gi)
        ?.filter((part) => !/^v$/i.test(part)) ?? [],
  );
  for (let index = 0; index < Math.max(first.length, second.length); index++) {
    const [x = '', y = ''] = [first[index], second[index]];
    // As in semver, a word after the numbers marks a prerelease.
    if (x === '' || y === '') return (x === '') === /^\d/.test(x || y) ? -1 : 1;
    const order = Number(x) - Number(y);
    if (Number.isNaN(order) ? x !== y : order !== 0) return Number.isNaN(order) ? (x < y ? -1 : 1) : order;
  }
  return 0;
}

/** A greater version in the same scheme: today's date for a date, else the last number raised. */
export function nextInScheme(base: string, today: string): string | undefined {
  const dated = base.replace(
    /^(v?)\d{4}([-.]?)\d\d\2\d\d$/,
    (_, prefix: string, mark: string) => prefix + today.replaceAll('-', mark),
  );
  if (compareVersions(dated, base) > 0) return dated;
  if (base.length > 256) return undefined;
  const [core = base] = base.split('+');
  const raised = core.replace(/\d+(?=\D*$)/, (number) => String(BigInt(number) + 1n).padStart(number.length, '0'));
  return compareVersions(raised, base) > 0 ? raised : undefined;
}

/** The level that conventional-commit text declares. Each paragraph may start a message, as in a squashed commit. */
export function declaredLevel(text: string): Bump {
  if (/^BREAKING[ -]CHANGE: *\S/m.test(text)) return 'major';
  const headers = text
    .split(/\r?\n[ \t]*\r?\n/)
    .map((paragraph) => /^(?:\* )?([a-z]+)(?:\([^)\n]*\))?(!?): *\S/i.exec(paragraph.trim()));
  return highest(
    headers.map((header) =>
      !header ? 'none' : header[2] ? 'major' : /^feat$/i.test(header[1] ?? '') ? 'minor' : 'patch',
    ),
  );
}

/** `1.4`, `v1.4.0` and `1.4.0+build` are one version. */
export const sameVersion = (a: string | undefined, b: string | undefined): boolean =>
  a === undefined || b === undefined ? a === b : compareVersions(a, b) === 0;
