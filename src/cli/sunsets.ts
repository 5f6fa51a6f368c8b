import { safeJson } from '../core/report/log-safe.js';
import { scheduleCalendar } from '../features/sunsets/calendar.js';
import { scheduleMarkdown, scheduleText } from '../features/sunsets/render.js';
import { hasGaps, type Schedule, scheduleOf, whatRetires } from '../features/sunsets/schedule.js';
import { withUnreadable } from '../features/sunsets/unreadable.js';
import { discoverCards } from '../sources/discovery/discover.js';
import { quote } from '../util/quote.js';
import { defineCommand, EXIT, UsageError } from './command.js';
import { CONFIG, TODAY, todayFrom } from './options.js';
import { print, wantsColour, warn } from './output.js';

const RENDERERS = {
  text: (schedule: Schedule) => scheduleText(schedule, { colour: wantsColour() }),
  json: safeJson,
  markdown: scheduleMarkdown,
  ics: scheduleCalendar,
};

function daysFrom(text: string): number {
  if (/^\d{1,6}$/.test(text)) return Number(text);
  throw new UsageError(`\`--within\` needs a whole number of days, not ${quote(text)}`);
}

function warnOfMissingEvents({ sunsets, unreadableCards, partlyRead, cardCount }: Schedule): void {
  if (cardCount === 0) warn('No agent card was found');
  for (const { path, reason } of unreadableCards) warn(`No event for ${quote(path)}. ${reason}`);
  for (const { path, reason } of partlyRead) warn(`Events may be missing for ${quote(path)}. ${reason}`);
  for (const entry of sunsets.filter(({ sunset }) => !sunset)) {
    warn(`No event for ${whatRetires(entry)} in ${quote(entry.path)}. ${entry.fault ?? 'It has no sunset'}`);
  }
}

export default defineCommand({
  operands: [],
  about: [
    'Lists the skills, agents, endpoints, extensions and schemes that are deprecated in the working tree, by the day from which each may be removed: overdue, due within 30 days, later, or with no sunset.',
    'It exits 1 when a card or a sunset cannot be read, since the list may then lack something. An overdue sunset does not fail it.',
  ],
  options: {
    within: { value: 'DAYS', help: 'Only what is overdue, or due within this many days' },
    format: { choices: ['text', 'json', 'markdown', 'ics'], help: 'How to print the list' },
    config: CONFIG,
    today: TODAY,
  },
  examples: ['', '--within 14', '--format ics > sunsets.ics'],
  async run(values) {
    const today = todayFrom(values.today);
    const within = values.within === undefined ? undefined : daysFrom(values.within);
    const found = await discoverCards({ cwd: process.cwd(), configFile: values.config });
    const schedule = scheduleOf(withUnreadable(found), today, within);
    print(RENDERERS[values.format](schedule));
    if (values.format === 'ics') warnOfMissingEvents(schedule);
    return hasGaps(schedule) ? EXIT.failed : EXIT.passed;
  },
});
