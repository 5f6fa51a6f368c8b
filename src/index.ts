import { refuseBadFiles, refuseBadSchema } from './arguments.js';
import { checkCard as check } from './check.js';
import { GuardError } from './errors.js';
import type { CardInput, CheckSettings } from './input.js';
import { findConfigFault } from './policy/config-faults.js';
import type { CardReport } from './report/types.js';
import { compareSchemas as compare } from './schema/index.js';
import type { CompareOptions, SchemaComparison } from './schema/types.js';
import { currentDay, readDay } from './text/dates.js';
import { quote } from './text/quote.js';

export { GuardError } from './errors.js';

export type { Json } from './json.js';
export type * from './policy/config-types.js';
export type { CardQuery } from './registry/resolve.js';
export { type Resolution, type Resolved, resolveCard } from './registry/resolve-card.js';
export type * from './report/types.js';
export type { CompareOptions, Files, SchemaComparison, SchemaFinding } from './schema/types.js';

export type CheckCardOptions = Pick<CardInput, 'base' | 'head' | 'files' | 'path'> & Partial<CheckSettings>;

/**
 * Validates the head, compares it with the base, and applies the version and deprecation rules.
 * A faulty card is a failed report. It throws `GuardError` only when it cannot check: bad options, or a card past a limit.
 */
export function checkCard({
  base,
  head,
  files,
  path,
  today = currentDay(),
  config,
  title,
}: CheckCardOptions): CardReport {
  for (const [name, text] of Object.entries({ base, head })) {
    if (text !== undefined && text !== null && typeof text !== 'string')
      throw new GuardError(`\`${name}\` must be JSON text, not a parsed card`);
  }
  if ((base ?? head ?? undefined) === undefined) throw new GuardError('Give a `base`, a `head` or both');
  refuseBadFiles(files);
  const date = readDay(String(today));
  if ('fault' in date)
    throw new GuardError(`\`today\` must be \`YYYY-MM-DD\`, and ${quote(String(today))} ${date.fault}`);
  const fault = config && findConfigFault(config);
  if (fault) throw new GuardError(`The config is not valid: ${fault.cause}`);
  return check({ base: base ?? undefined, head: head ?? undefined, files, path, today: date.day, config, title });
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
