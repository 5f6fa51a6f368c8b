import type { LoadedCard } from './card/loaded.js';
import type { Origin, Position } from './card/source-map.js';
import type { Config, Waiver } from './policy/config-types.js';
import type { FoundChange, FoundProblem } from './rules/findings.js';
/** A version that a file other than the card states. */
export interface StatedVersion {
    version: string;
    origin: Origin;
    /** That whole file, as saved. */
    text: string;
}
/** A problem with where a card is kept or served, or a change of that place that needs a bump. */
export type PlacementFinding = (Pick<FoundProblem, 'rule' | 'subject' | 'message' | 'fix'> & {
    position?: Position;
}) | Pick<FoundChange, 'rule' | 'subject' | 'where' | 'what' | 'breaks' | 'notable'>;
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
    release?: {
        ref: string;
        card?: LoadedCard;
        waivers?: Waiver[];
    };
    /** The version where the branch forked. */
    branchVersion?: string;
    /** The head's version, when the base's branch has taken it since the fork. The head must then rise above it. */
    takenVersion?: string;
    /** Under `release`: the least version that covers the earlier, unreleased changes as well. */
    releaseVersion?: string;
    /** Another card of this agent is compared with the base, so what the head no longer shows is no error. */
    hasSnapshot?: boolean;
    twins?: string[];
    notes?: string[];
    placement?: PlacementFinding[];
    /** From the file that the config's `versionFrom` names. It counts only where the base's own version is unread. */
    versionFrom?: {
        base?: StatedVersion;
        head?: StatedVersion;
        release?: StatedVersion;
    };
    /** Advises the tags as deprecation markers, for a JSON card that an SDK writes. A card in code always gets them. */
    markers?: 'tags';
}
export interface CheckSettings {
    /** `YYYY-MM-DD`, in UTC. */
    today: string;
    config?: Config;
    /** For `release` versioning: the title, then the body or the commit messages. */
    title?: string;
}
