// What needs a person, by upstream agent and by card of our own.

import { isOf } from '../../core/policy/catalogue.js';
import type { Severity } from '../../core/rules/types.js';
import { type Schedule, type Sunset, successorOf, whatRetires } from '../../features/sunsets/schedule.js';
import type { PinReport } from '../../features/watch/types.js';
import { groupBy } from '../../util/collections.js';
import { quote } from '../../util/quote.js';

export const REMINDER_DAYS = 14;
/** So that one agent cannot crowd the others out of the issue. */
const MOST_PER_PLACE = 50;

export interface AgendaItem {
  /** An item is new when this differs from all that were told of its place. */
  identity: unknown[];
  severity: Severity;
  /** It counts no days, or every run would edit the issue. */
  message: string;
  fix: string;
}

export interface AgendaPlace {
  /** A pin's URL, or a card's path. */
  place: string;
  /** The agent's name. Raw card text. */
  name?: string;
  items: AgendaItem[];
  /** Why it could not be checked. What was told of it before still stands. */
  error?: string;
}

function withinLimit(items: AgendaItem[], command: string): AgendaItem[] {
  const rest = items.slice(MOST_PER_PLACE);
  if (rest.length === 0) return items;
  const [identity, message] = [rest.map((item) => item.identity), `There are ${rest.length} more`];
  const fix = `Run ${quote(`agent-card-guard ${command}`)} to see them`;
  return [...items.slice(0, MOST_PER_PLACE), { identity, severity: 'warning', message, fix }];
}

function upstreamPlace({ url, name, error, problems }: PinReport): AgendaPlace {
  const items = problems
    // A person has taken that card as the pin, and so has seen what it lacks.
    .filter((problem) => problem.severity === 'error' || !isOf('pin-unmatched')(problem))
    .map(({ rule, subject, sunset, description, severity, message, fix }) => ({
      identity: [rule, subject, sunset, description?.live],
      severity,
      message,
      fix,
    }));
  return { place: url, name, error, items: withinLimit(items, 'watch --format json') };
}

function sunsetItem(entry: Sunset): AgendaItem {
  const { skill, part, name, sunset, daysLeft = 0, fault } = entry;
  const what = whatRetires(entry) + (entry.replacedBy === undefined ? '' : `${successorOf(entry)},`);
  const identity = [name, skill, part, sunset, daysLeft > 0];
  if (sunset === undefined)
    return {
      identity,
      severity: 'warning',
      message: `For our ${whatRetires(entry)}: ${fault}`,
      fix: 'Write the sunset as `YYYY-MM-DD`',
    };
  const removal = skill === undefined && !part ? 'delete the card' : 'remove it with a major bump';
  const [message, step] =
    daysLeft > 0
      ? [`Our ${what} reaches its sunset on ${sunset}`, `Remind its callers. From that day, ${removal}`]
      : [`Our ${what} has reached its sunset of ${sunset}`, `If its callers have moved, ${removal}`];
  return { identity, severity: 'warning', message, fix: `${step}, or else postpone the sunset` };
}

function ownPlaces({ sunsets, unreadableCards }: Schedule): AgendaPlace[] {
  const due = sunsets.filter(({ status }) => status !== 'scheduled' && status !== 'undated');
  const byPath = groupBy(due, ({ path }) => path);
  const errors = new Map(unreadableCards.map(({ path, reason }) => [path, reason]));
  return [...new Set([...due, ...unreadableCards].map(({ path }) => path))].sort().map((place) => ({
    place,
    error: errors.get(place),
    items: withinLimit(byPath.get(place)?.map(sunsetItem) ?? [], 'sunsets'),
  }));
}

export const agendaOf = (pins: PinReport[], schedule: Schedule): AgendaPlace[] =>
  [...pins.map(upstreamPlace), ...ownPlaces(schedule)].filter(({ items, error }) => items.length > 0 || error);
