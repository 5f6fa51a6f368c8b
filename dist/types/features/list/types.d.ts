import type { CardLanguage } from '../../core/card/source-map.js';
import type { JsonObject } from '../../util/json.js';
export interface ListedCard {
    path: string;
    /** `path#name`, for a card whose file may hold several. */
    id?: string;
    /** Identical copies that it also stands for. */
    twins?: string[];
    line: number;
    language: CardLanguage;
    /** The agent's name, unless that is unread. */
    name?: string;
    /** In A2A's JSON spelling, less what is unread, and with secrets masked. */
    card: JsonObject;
    /** JSON pointers. A list that is here and in `card` too may have more entries. */
    unread: string[];
}
export interface CardListing {
    cards: ListedCard[];
    /** Agents whose cards are made at run time, or in a language that is not read. */
    unguarded: {
        path: string;
        line: number;
        reason: string;
    }[];
    skipped: {
        path: string;
        reason: string;
    }[];
}
