import type { LoadedCard } from '../../core/card/loaded.js';
import type { Card } from '../../core/card/model.js';
export interface CardQuery {
    /** The agent's `name`, exactly. */
    name: string;
    /** An npm range, or one version in any scheme. With none, every version but a prerelease. */
    range?: string;
    /** The id of a skill that the card must have, and not have deprecated. */
    skill?: string;
}
/** A card as the index knows it. Only those that a query reaches are read in full. */
export interface Listed {
    name?: string;
    version?: string;
    text: string;
    /** It is written in code or YAML, where `deprecate --agent` marks every skill in place of the card. */
    inSource?: boolean;
}
interface Miss<Entry> {
    entry: Entry;
    version?: string;
    /** A sentence: "Version `2.0.0` has no skill `refund`". */
    reason: string;
}
export type Choice<Entry> = {
    entry: Entry;
    card: Card;
} | {
    message: string;
    nearest: Miss<Entry>[];
};
export declare function listCard({ text, path, map }: LoadedCard): Listed | {
    fault: string;
};
/** Of several entries with one name and version, the last speaks for that version. */
export declare function choose<Entry extends Listed>(entries: readonly Entry[], query: CardQuery): Choice<Entry>;
export {};
