import { type Json, type Path } from '../../../util/json.js';
import type { Card } from '../model.js';
export declare const GENERATIONS: readonly ["0.x", "1.x"];
export type Generation = (typeof GENERATIONS)[number];
/** The clients of one generation of A2A, with one card before them. */
export interface Client {
    generation: Generation;
    /** What they find under a key in camelCase. `null` is absent. */
    field: (holder: Json | undefined, key: string | number) => Json | undefined;
    /** The same for a path from the card's top. */
    read: (path: Path) => Json | undefined;
}
/** Something that a card means, and that a generation of its clients does not read from it. */
export interface Misreading {
    generation: Generation;
    /** Names the thing, however it is spelt. */
    subject: string;
    /** For a sentence: "scheme `key`". */
    label: string;
    skill?: string;
    at: Path;
    /** What the clients get, to follow "Clients of A2A 1.x". */
    outcome: string;
    fix: string;
    /** How validation tells it. Absent when a rule about the card's structure does, or the dialect allows it. */
    told?: 'error' | 'warning';
    /** For a standard binding under another name, that name. */
    misspeltBinding?: string;
    /** Whether another revision of the card means the same thing. */
    isIn: (other: Card) => boolean;
}
/** Clients of 0.x read `url`, whatever version stands beside it, and those of 1.x read `supportedInterfaces`. */
export declare function generationsOf({ endpoints }: Card): Generation[];
export declare function clientOf(card: Card, generation: Generation): Client;
/** Makes an index of each card once, since every misreading of a large card may consult it. */
export declare function perCard<T>(index: (card: Card) => T): (card: Card) => T;
