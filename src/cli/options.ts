// Options that several commands share. FORMAT is in print-report.ts.
import type { Option } from './command.js';

export const TODAY = {
  value: 'YYYY-MM-DD',
  help: 'The day that sunsets are judged against (default: today in UTC)',
} as const satisfies Option;

export const CONFIG = {
  value: 'FILE',
  help: 'A config file to take as it is, in place of .github/agent-card-guard.json',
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
