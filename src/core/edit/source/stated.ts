import { loadRevisions } from '../../card/load.js';
import type { LoadedCard } from '../../card/loaded.js';
import type { StatedVersion } from '../../input.js';
import { versionOf } from '../../unread/version.js';

/** The version that `versionFrom` states, if it counts: only a card whose own is stamped is judged by it. */
export const countedVersion = (
  head: LoadedCard | undefined,
  stated: StatedVersion | undefined,
): StatedVersion | undefined => stated && versionOf(loadRevisions([head])[0], stated).stated;
