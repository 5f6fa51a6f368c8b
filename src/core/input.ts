import type { LoadedCard } from './card/loaded.js';
import type { Config, Waiver } from './policy/config-types.js';
import type { ProblemRule } from './rules/define.js';

export interface CardInput {
  /** With no base the head is validated as a new card; with no head the card is deleted. */
  base?: LoadedCard;
  head?: LoadedCard;
  /**
   * For sides that come from apart, as two files do: the one path that names the card in the report,
   * and selects its overrides and waivers. Without it each side goes by its own, and a difference is a move.
   */
  path?: string;
  /** The card that the version is judged against in place of the base, and the waivers added since. */
  release?: { ref: string; card?: LoadedCard; waivers?: Waiver[] };
  /** The version where the branch forked. */
  branchVersion?: string;
  twins?: string[];
  notes?: string[];
  /** Problems with where the card is kept or served. */
  placement?: { rule: ProblemRule; subject: string; message: string; fix?: string }[];
}

export interface CheckSettings {
  /** `YYYY-MM-DD`, in UTC. */
  today: string;
  config?: Config;
  /** For `release` versioning: the title, then the body or the commit messages. */
  title?: string;
}
