// Finds the commit at which a built card's version was set. Only a build shows a commit's version, so it bisects.
import { loadCard } from '../../core/card/load.js';
import type { LoadedCard } from '../../core/card/loaded.js';
import type { Changeset } from '../../io/trees/change.js';
import { GuardError } from '../../util/errors.js';

/** Each step back is this much longer than the last. */
const STRIDE = 4;
/** More commits in a row that do not build end the search. */
const MOST_BROKEN = 3;

/** The card at a commit: undefined where there was none yet, and an error where the command fails. */
export type BuildAt = (commit: string) => Promise<LoadedCard | GuardError | undefined>;

export const versionIn = ({ text, path }: LoadedCard): string | undefined => loadCard(text, path)?.version?.value;

/** Gives the commit that lies so many first parents before the base, if there is one. */
function ancestry({ baseCommit, mainLine }: Changeset): (steps: number) => Promise<string | undefined> {
  const line: (string | undefined)[] = [baseCommit];
  return async (steps) => {
    for (let last = line.at(-1); last && line.length <= steps; last = line.at(-1))
      line.push((await mainLine.lastChange(last, []))?.parent);
    return line[steps];
  };
}

/** The earliest card with the base's version, or the failure that hides whether there is an earlier one. */
export async function lastBuiltRelease(
  base: LoadedCard,
  change: Changeset,
  buildAt: BuildAt,
): Promise<{ commit: string; card: LoadedCard } | GuardError> {
  const [version, commitAt] = [versionIn(base), ancestry(change)];
  const builds = new Map<number, Awaited<ReturnType<BuildAt>>>();

  async function firstThatBuilds(from: number) {
    for (let steps = from; ; steps++) {
      const commit = await commitAt(steps);
      if (commit && !builds.has(steps)) builds.set(steps, await buildAt(commit));
      const card = builds.get(steps);
      if (!(card instanceof GuardError) || steps - from === MOST_BROKEN) return { steps, commit, card };
    }
  }

  let release = { steps: 0, commit: change.baseCommit, card: base };
  // The nearest commit that is not known to have the version.
  let limit: { steps: number; failure?: GuardError } = { steps: Infinity };
  while (release.steps + 1 < limit.steps) {
    const from = Math.min(release.steps * STRIDE || 1, Math.floor((release.steps + limit.steps) / 2));
    const { steps, commit, card } = await firstThatBuilds(from);
    if (card instanceof GuardError) limit = { steps: from, failure: card };
    else if (!commit || !card || versionIn(card) !== version) limit = { steps: from };
    else {
      release = { steps, commit, card };
      if (steps >= limit.steps) limit = { steps: Infinity };
    }
  }
  return limit.failure ?? release;
}
