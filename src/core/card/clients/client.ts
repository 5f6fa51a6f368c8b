// How the official SDKs read a card. They know one spelling of each thing, where the guard understands many.
import { memo } from '../../../util/collections.js';
import { isObject, type Json, type JsonObject, type Path } from '../../../util/json.js';
import type { Card } from '../model.js';
import { WELL_KNOWN } from '../read/endpoints.js';
import { snakeCase } from '../read/fields.js';

export const GENERATIONS = ['0.x', '1.x'] as const;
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
export function generationsOf({ endpoints }: Card): Generation[] {
  const generations: Generation[] = endpoints.some(({ legacy }) => legacy) ? ['0.x'] : [];
  if (endpoints.some(({ legacy, binding }) => !legacy && binding !== WELL_KNOWN)) generations.push('1.x');
  return generations;
}

/** The JavaScript SDK reads a card as protobuf, which allows snake_case, only when its first scheme has no `type`. */
function isReadAsProtobuf({ document: { securitySchemes } }: Card): boolean {
  const [first] = isObject(securitySchemes) ? Object.values(securitySchemes) : [];
  return isObject(first) && !('type' in first);
}

const own = (holder: Json | undefined, key: string | number): Json | undefined =>
  typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key)
    ? ((holder as JsonObject)[key] ?? undefined)
    : undefined;

export function clientOf(card: Card, generation: Generation): Client {
  const takesSnakeCase = generation === '1.x' && isReadAsProtobuf(card);
  const field: Client['field'] = (holder, key) => {
    const value = own(holder, key);
    return value ?? (takesSnakeCase && typeof key === 'string' ? own(holder, snakeCase(key)) : undefined);
  };
  return { generation, field, read: (path) => path.reduce<Json | undefined>(field, card.document) };
}

/** Makes an index of each card once, since every misreading of a large card may consult it. */
export function perCard<T>(index: (card: Card) => T): (card: Card) => T {
  const made = new WeakMap<Card, T>();
  return (card) => memo(made, card, () => index(card));
}
