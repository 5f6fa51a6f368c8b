// A day is `YYYY-MM-DD` in UTC, so that days compare as strings.

const DAY_MS = 86_400_000;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');

const TIME = /[T ,]+(\d\d?):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?(?:Z|UTC?|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +/i;

export const toDay = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: string, days: number): string => toDay(Date.parse(day) + days * DAY_MS);
export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

const monthNumber = (name: string): number => MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;

/** Year, month and day, or why there is no single reading. */
function readParts(date: string): number[] | string {
  const yearFirst =
    /^(\d{4})(?:[-/.]|年)(\d\d?)(?:[-/.]|月)(\d\d?)日?$/.exec(date) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(date);
  if (yearFirst) return yearFirst.slice(1).map(Number);

  const [first = '', second = '', third = '', ...rest] = date
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/i, '')
    .split(/[-/., ]+/);
  const [year, a, b] = /^\d{4}$/.test(first) ? [first, second, third] : [third, first, second];
  const [name, day] = /^\d/.test(a) ? [b, a] : [a, b];
  if (rest.length > 0 || !/^\d{4}$/.test(year) || !/^\d\d?$/.test(day)) return 'is not a date';
  if (/^[a-z]{3,}$/i.test(name) && monthNumber(name) > 0) return [Number(year), monthNumber(name), Number(day)];
  if (year === first || !/^\d\d?$/.test(name)) return 'is not a date';

  const [low, high] = [Math.min(Number(a), Number(b)), Math.max(Number(a), Number(b))];
  return high > 12 || low === high ? [Number(year), low, high] : 'is ambiguous: the day or the month could come first';
}

/** Reads any spelling of a date that has one reading. A date-time gives its day in UTC. */
export function readDay(written: string): { day: string } | { fault: string } {
  if (written.length > 64) return { fault: 'is not a date' };
  const text = written.normalize('NFKC').trim().replace(WEEKDAY, '');
  const time = TIME.exec(text);
  const parts = readParts(text.slice(0, time?.index));
  if (typeof parts === 'string') return { fault: parts };

  const [year = 0, month = 0, day = 0] = parts;
  const midnight = new Date(Date.UTC(year, month - 1, day));
  if (midnight.getUTCFullYear() !== year || midnight.getUTCMonth() !== month - 1 || midnight.getUTCDate() !== day) {
    return { fault: 'is not a day of the calendar' };
  }
  const [, hours = 0, minutes = 0, sign = '+', offsetHours = 0, offsetMinutes = 0] = time ?? [];
  if (Number(hours) > 24 || Number(minutes) > 59) return { fault: 'has an impossible time of day' };
  const offset = (Number(offsetHours) * 60 + Number(offsetMinutes)) * (sign === '-' ? -1 : 1);
  return { day: toDay(midnight.getTime() + (Number(hours) * 60 + Number(minutes) - offset) * 60_000) };
}
