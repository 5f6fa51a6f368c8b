// RFC 5545.
import { oneLine, withoutCommands } from '../../core/report/log-safe.js';
import { placeOfSunset, type Schedule, type Sunset, successorOf, whatRetires } from './schedule.js';

const LINE_BYTES = 75;

/** A calendar must hold some component, even when it has no event. */
const UTC_ZONE = [
  ['BEGIN:VTIMEZONE', 'TZID:UTC'],
  ['BEGIN:STANDARD', 'DTSTART:19700101T000000', 'TZOFFSETFROM:+0000', 'TZOFFSETTO:+0000', 'END:STANDARD'],
  'END:VTIMEZONE',
].flat();

const basicDate = (day: string): string => day.replaceAll('-', '');

const textValue = (text: string): string =>
  withoutCommands(text.split(/\r?\n/).map(oneLine).join('\n'))
    .replace(/[\s:]{17,}/g, (run) => run.replaceAll(':', '\\u003a'))
    .replace(/[\\;,]/g, '\\$&')
    .replaceAll('\n', '\\n');

/** No character is split. Colons stay with what precedes them, since CI runners obey a line that starts with `::`. */
function fold(line: string): string {
  let folded = '';
  let bytes = 0;
  for (const [piece] of line.matchAll(/[^\s:][\s:]{0,16}|./gsu)) {
    const size = Buffer.byteLength(piece);
    if (bytes + size > LINE_BYTES) [folded, bytes] = [`${folded}\r\n `, 1];
    folded += piece;
    bytes += size;
  }
  return `${folded}\r\n`;
}

function event(entry: Sunset, day: string, today: string): string[] {
  const { id, replacedBy, fault } = entry;
  const what = whatRetires(entry, String);
  const successor = replacedBy === undefined ? [] : `Use skill ${replacedBy} in its place.`;
  const description = [
    `From this day on, ${what} may be removed.`,
    successor,
    `Card: ${placeOfSunset(entry)}`,
    fault ?? [],
  ].flat();
  return [
    'BEGIN:VEVENT',
    `UID:${id}@agent-card-guard`,
    `DTSTAMP:${basicDate(today)}T000000Z`,
    // A start that is a date, with no end, lasts that whole day.
    `DTSTART;VALUE=DATE:${basicDate(day)}`,
    `SUMMARY:${textValue(`Sunset of ${what}${successorOf(entry, String)}`)}`,
    `DESCRIPTION:${textValue(description.join('\n'))}`,
    'TRANSP:TRANSPARENT',
    'END:VEVENT',
  ];
}

/** An all-day event for each sunset. */
export function scheduleCalendar({ sunsets, today }: Schedule): string {
  const events = sunsets.flatMap((entry) => (entry.sunset ? event(entry, entry.sunset, today) : []));
  const head = ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//agent-card-guard//sunsets//EN'];
  return [...head, 'X-WR-CALNAME:Agent sunsets', ...(events.length > 0 ? events : UTC_ZONE), 'END:VCALENDAR']
    .map(fold)
    .join('');
}
