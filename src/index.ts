import { refuseBadFiles, refuseBadSchema } from './core/arguments.js';
import type { LoadedCard } from './core/card/loaded.js';
import { checkCard as check } from './core/check.js';
import type { CheckSettings } from './core/input.js';
import { findConfigFault } from './core/policy/config-faults.js';
import type { Config } from './core/policy/config-types.js';
import type { CardReport } from './core/report/types.js';
import { compareSchemas as compare } from './core/schema/index.js';
import type { CompareOptions, Files, SchemaComparison } from './core/schema/types.js';
import type { CardListing, ListedCard } from './features/list/types.js';
import { currentDay } from './io/clock.js';
import { groupBy } from './util/collections.js';
import { readDay } from './util/dates.js';
import { GuardError } from './util/errors.js';
import { quote } from './util/quote.js';

export type * from './core/policy/config-types.js';
export type * from './core/report/types.js';
export type { CompareOptions, Files, SchemaComparison, SchemaFinding } from './core/schema/types.js';
export type { CardListing, ListedCard } from './features/list/types.js';
export type { CardQuery } from './features/resolve/resolve.js';
export { type Resolution, type Resolved, resolveCard } from './features/resolve/resolve-card.js';
export { GuardError } from './util/errors.js';
export type { Json } from './util/json.js';

/** What `readCards` read each of its cards from, so that `checkCard` can place its findings. */
const origins = new WeakMap<object, LoadedCard>();

/**
 * Finds the cards in a repository's files, in JSON, YAML or source code, and runs none of them.
 * `files` holds their texts by their paths from its top folder. Of `config`, `cards` and `ignore` apply.
 */
export async function readCards(
  files: Readonly<Record<string, string>> | ReadonlyMap<string, string>,
  { config = {} }: { config?: Config } = {},
): Promise<CardListing> {
  const entries: [string, string][] = files instanceof Map ? [...files] : Object.entries(files ?? {});
  if (typeof files !== 'object' || Array.isArray(files) || entries.some(([, text]) => typeof text !== 'string'))
    throw new GuardError('`files` must be an object or a Map of texts, by their paths');
  refuseBadConfig(config);
  const { listing, loaded } = await (await import('./features/list/supplied.js')).readSupplied(entries, config);
  const byPlace = groupBy(loaded, ({ path, map }) => `${path}:${map?.start.line ?? 1}`);
  for (const card of listing.cards) origins.set(card, byPlace.get(`${card.path}:${card.line}`)?.shift() as LoadedCard);
  return listing;
}

function refuseBadConfig(config: Config | undefined): void {
  const fault = config && findConfigFault(config);
  if (fault) throw new GuardError(`The config is not valid: ${fault.cause}`);
}

export interface CheckCardOptions extends Partial<CheckSettings> {
  /** JSON text, or a card from `readCards`. With no base the head is validated as a new card; with no head the card is deleted. */
  base?: string | ListedCard;
  head?: string | ListedCard;
  files?: { base?: Files; head?: Files };
  /** Names the card in the report, and selects its overrides and waivers. */
  path?: string;
}

/**
 * Validates the head, compares it with the base, and applies the version and deprecation rules.
 * A faulty card is a failed report. It throws `GuardError` only when it cannot check: bad options, a base that
 * is no card, or a card past a limit.
 */
export function checkCard({
  base,
  head,
  files,
  path = 'agent-card.json',
  today = currentDay(),
  config,
  title,
}: CheckCardOptions): CardReport {
  for (const [name, text] of Object.entries({ base, head })) {
    if (text !== undefined && text !== null && typeof text !== 'string' && !origins.has(text))
      throw new GuardError(`\`${name}\` must be JSON text, not a parsed card`);
  }
  if ((base ?? head ?? undefined) === undefined) throw new GuardError('Give a `base`, a `head` or both');
  refuseBadFiles(files);
  const date = readDay(String(today));
  if ('fault' in date)
    throw new GuardError(`\`today\` must be \`YYYY-MM-DD\`, and ${quote(String(today))} ${date.fault}`);
  refuseBadConfig(config);
  const side = (text: CheckCardOptions['base'], schemas: Files | undefined): LoadedCard | undefined =>
    typeof text === 'string' ? { path, text, files: schemas } : origins.get(text ?? {});
  return check({ base: side(base, files?.base), head: side(head, files?.head), today: date.day, config, title });
}

/** Whether a client written against `old` still works against `next`. It throws `GuardError` for a bad argument. */
export function compareSchemas(old: unknown, next: unknown, options: CompareOptions): SchemaComparison {
  if (options?.direction !== 'input' && options?.direction !== 'output') {
    throw new GuardError('`direction` must be `input` or `output`');
  }
  refuseBadSchema('old', old);
  refuseBadSchema('new', next);
  return compare(old, next, options);
}
