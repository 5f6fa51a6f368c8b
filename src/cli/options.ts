// Options that several commands share. FORMAT is in print-report.ts.

import { DEFAULT_CONFIG_PATH } from '../core/policy/config-path.js';
import { currentDay } from '../io/clock.js';
import { readDay } from '../util/dates.js';
import { quote } from '../util/quote.js';
import { type Option, UsageError } from './command.js';

export const TODAY = {
  value: 'YYYY-MM-DD',
  help: 'The day that sunsets are judged against (default: today in UTC)',
} as const satisfies Option;

/** The day that an option gives, as YYYY-MM-DD. */
export function dayOption(name: string, text: string): string {
  const read = readDay(text);
  if ('fault' in read)
    throw new UsageError(`\`--${name}\` needs a date as YYYY-MM-DD, and ${quote(text)} ${read.fault}`);
  return read.day;
}

export const todayFrom = (text: string | undefined): string =>
  text === undefined ? currentDay() : dayOption('today', text);

export const CONFIG = {
  value: 'FILE',
  help: `A config file to take as it is, in place of ${DEFAULT_CONFIG_PATH}`,
} as const satisfies Option;

export const BASE = {
  value: 'REF',
  help: 'The branch, tag or commit to compare with (default: the default branch)',
} as const satisfies Option;

export const TITLE = {
  value: 'TEXT',
  help: 'The pull request title, which may declare the bump under "versioning": "release"',
} as const satisfies Option;

export const CARDS = {
  value: 'GLOB',
  multiple: true,
  help: "Cards to check in place of those discovered, from the repository's top folder",
} as const satisfies Option;

export const ALLOW_NO_CARDS = { help: 'Pass when the repository has no agent card' } as const satisfies Option;
