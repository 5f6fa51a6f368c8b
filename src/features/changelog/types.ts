import type { LoadedCard } from '../../core/card/loaded.js';
import type { CardLanguage } from '../../core/card/source-map.js';
import type { StatedVersion } from '../../core/input.js';
import type { Bump, Change, Problem, Waiver } from '../../core/report/types.js';
import type { Commit } from '../../sources/history/log.js';

/** A card as one commit left it. */
export interface Snapshot {
  /** Absent for the working tree. */
  commit?: Commit;
  path: string;
  movedFrom?: string;
  /** Absent when the commit deleted it. */
  card?: LoadedCard;
  /** What the file that `versionFrom` names said then. */
  stated?: StatedVersion;
  /** Why it could not be read in full. */
  fault?: string;
  /** Those that the commit added. */
  waivers?: Waiver[];
}

export interface CardHistory {
  path: string;
  id?: string;
  twins: string[];
  /** Oldest first. */
  snapshots: Snapshot[];
}

/** What one commit did to a card. */
export interface HistoryStep {
  /** Absent for what is not committed yet. */
  commit?: string;
  date: string;
  subject?: string;
  path: string;
  movedFrom?: string;
  event: 'added' | 'changed' | 'unreadable' | 'deleted' | 'restored';
  /** Why an unreadable revision is so. */
  fault?: string;
  /** As the card had it then. */
  version?: string;
  requiredBump: Bump;
  /** The version that it should have had, when it had another. */
  neededVersion?: string;
  /** It broke clients without the bump, or deleted the card without notice. */
  unannounced: boolean;
  /** The version went down. */
  lowered: boolean;
  changes: Change[];
  /** The errors that would have failed its check, but for those that the step before had too. */
  problems: Problem[];
}

export interface Release {
  /** Absent for a card with no version, a deletion, and changes that wait for a release bot. */
  version?: string;
  status: 'released' | 'unreleased' | 'deleted';
  previousVersion?: string;
  /** Of the step that set the version. */
  date: string;
  commit?: string;
  /** The highest that its steps need. */
  requiredBump: Bump;
  /** These two hold when they hold for any of its steps. */
  unannounced: boolean;
  lowered: boolean;
  /** Oldest first. */
  steps: HistoryStep[];
}

export interface CardChangelog {
  path: string;
  /** `path#name`, for a card whose file may hold several. */
  id?: string;
  /** Absent for a card that is a JSON file of its own. */
  language?: CardLanguage;
  twins?: string[];
  name?: string;
  /** Newest first. */
  releases: Release[];
}

export interface Changelog {
  cards: CardChangelog[];
  /** The last paths, or `path#name`, of cards that are gone, and so are not listed. */
  deleted: string[];
}
