import { oneLine } from '../../core/report/log-safe.js';
import { code, prose, tableHead, tableRow } from '../../core/report/markdown/text.js';
import { type Paint, paintFor } from '../../core/report/text.js';
import { plural, printable, quote } from '../../util/quote.js';
import { placeOfSunset, type Schedule, STATUSES, type Sunset, successorOf, timeLeft, whatRetires } from './schedule.js';

const HUES = { overdue: 'red', due: 'yellow', scheduled: 'green', undated: 'cyan', unreadable: 'red' } as const;

const dueSpan = ({ dueDays }: Schedule): string => (dueDays === 0 ? 'today' : `within ${plural(dueDays, 'day')}`);

function groupsOf(schedule: Schedule): { status: Sunset['status']; title: string; rows: Sunset[] }[] {
  const titles = {
    overdue: 'Overdue',
    due: `Due ${dueSpan(schedule)}`,
    scheduled: 'Later',
    undated: 'Deprecated with no sunset',
    unreadable: 'Unreadable sunset',
  };
  return STATUSES.map((status) => ({
    status,
    title: titles[status],
    rows: schedule.sunsets.filter((sunset) => sunset.status === status),
  })).filter(({ rows }) => rows.length > 0);
}

function summary(schedule: Schedule): string {
  const { sunsets, leftOut, cardCount, today, unreadableCards } = schedule;
  if (cardCount === 0) return 'No agent card was found';
  const total = sunsets.length + leftOut;
  const found = total === 0 ? 'No deprecation' : plural(total, 'deprecation');
  const hidden = leftOut > 0 ? `; ${leftOut} not shown, as not due ${dueSpan(schedule)}` : '';
  const unread = unreadableCards.length > 0 ? `; ${plural(unreadableCards.length, 'card')} could not be read` : '';
  return `${found} in ${plural(cardCount, 'card')}, as of ${today}${hidden}${unread}`;
}

const fileLists = ({ unreadableCards, partlyRead, skipped }: Schedule): { title: string; items: string[] }[] =>
  Object.entries({ 'Unreadable cards': unreadableCards, 'Read in part': partlyRead, 'Skipped files': skipped })
    .filter(([, files]) => files.length > 0)
    .map(([title, files]) => ({ title, items: files.map(({ path, reason }) => `${quote(path)}: ${reason}`) }));

function textRow(row: Sunset, paint: Paint): string {
  const when = row.sunset ? `${row.sunset}  ${timeLeft(row).padEnd(12)}  ` : '';
  const line = `  ${when}${whatRetires(row)}${successorOf(row)}  ${paint.dim(printable(placeOfSunset(row)))}`;
  return row.fault ? `${line}\n    ${oneLine(row.fault)}` : line;
}

export function scheduleText(schedule: Schedule, { colour }: { colour: boolean }): string {
  const paint = paintFor(colour);
  const groups = groupsOf(schedule).map(({ status, title, rows }) =>
    [paint.bold(paint[HUES[status]](title)), ...rows.map((row) => textRow(row, paint))].join('\n'),
  );
  const files = fileLists(schedule).map(({ title, items }) =>
    [paint.bold(title), ...items.map((item) => `  ${oneLine(item)}`)].join('\n'),
  );
  return `${[...groups, ...files, summary(schedule)].join('\n\n')}\n`;
}

function markdownRow(row: Sunset): string {
  const when = row.sunset ? `${row.sunset} (${timeLeft(row)})` : 'none';
  return tableRow(
    when,
    prose([whatRetires(row) + successorOf(row), row.fault].filter(Boolean).join('. ')),
    code(placeOfSunset(row)),
  );
}

export function scheduleMarkdown(schedule: Schedule): string {
  const groups = groupsOf(schedule).map(
    ({ title, rows }) => `## ${title}\n\n${tableHead('Sunset', 'What', 'Card')}${rows.map(markdownRow).join('\n')}`,
  );
  const files = fileLists(schedule).map(
    ({ title, items }) => `## ${title}\n\n${items.map((item) => `- ${prose(item)}`).join('\n')}`,
  );
  return `${['# Sunsets', `${summary(schedule)}.`, ...groups, ...files].join('\n\n')}\n`;
}
