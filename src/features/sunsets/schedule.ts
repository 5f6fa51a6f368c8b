// What is deprecated over a set of cards, and when each part may go.
import { createHash } from 'node:crypto';
import { readDocument } from '../../core/card/document.js';
import { loadCard } from '../../core/card/load.js';
import type { Card, Lifecycle } from '../../core/card/model.js';
import type { Report } from '../../core/report/types.js';
import { daysBetween } from '../../util/dates.js';
import { compact } from '../../util/json.js';
import { plural, quote } from '../../util/quote.js';

/** In the order in which they are listed. */
export const STATUSES = ['overdue', 'due', 'scheduled', 'undated', 'unreadable'] as const;

const DUE_DAYS = 30;

export interface Sunset {
  /** It outlives a new date and a moved file, so that a calendar updates its event in place. */
  id: string;
  status: (typeof STATUSES)[number];
  path: string;
  /** The agent's name. */
  name?: string;
  /** Absent when the whole card is deprecated. */
  skill?: string;
  sunset?: string;
  /** Negative once the sunset has passed. */
  daysLeft?: number;
  /** A sentence on what is wrong with its markers. */
  fault?: string;
}

export interface Schedule {
  today: string;
  /** A sunset at most this many days away is due. */
  dueDays: number;
  cardCount: number;
  sunsets: Sunset[];
  /** How many deprecations `within` left out. */
  leftOut: number;
  unreadableCards: Report['skipped'];
  skipped: Report['skipped'];
}

function markerFault({ deprecated, sunset, sunsetMarkers }: Lifecycle): string | undefined {
  const unreadable = sunsetMarkers.find(({ fault }) => fault);
  if (unreadable) return `The sunset ${quote(unreadable.written)} ${unreadable.fault}`;
  const other = sunsetMarkers.find(({ day }) => day !== sunset?.value);
  if (other) return `It has an earlier sunset too, ${other.day}`;
  return deprecated ? undefined : 'It has a sunset but is not marked deprecated';
}

function standing(lifecycle: Lifecycle, today: string, dueDays: number): Omit<Sunset, 'id' | 'path'> {
  const [sunset, fault] = [lifecycle.sunset?.value, markerFault(lifecycle)];
  if (sunset === undefined) return { status: fault ? 'unreadable' : 'undated', fault };
  const daysLeft = daysBetween(today, sunset);
  return { status: daysLeft < 0 ? 'overdue' : daysLeft <= dueDays ? 'due' : 'scheduled', sunset, daysLeft, fault };
}

/** With `within`, only what is due in that many days. What cannot be read stays, since it may be due. */
export function scheduleOf(
  found: { cards: { path: string; text: string }[] } & Pick<Schedule, 'unreadableCards' | 'skipped'>,
  today: string,
  within?: number,
): Schedule {
  const dueDays = within ?? DUE_DAYS;
  const unreadableCards = [...found.unreadableCards];
  const all: Omit<Sunset, 'id'>[] = [];
  const cardsByName = new Map<string | undefined, number>();
  for (const { path, text } of found.cards) {
    const read = readDocument(text, path);
    if ('fault' in read) {
      unreadableCards.push({ path, reason: read.fault });
      continue;
    }
    const { name, skills, lifecycle: own } = loadCard(text, path) as Card;
    cardsByName.set(name, (cardsByName.get(name) ?? 0) + 1);
    for (const { id, lifecycle } of [{ id: undefined, lifecycle: own }, ...skills.values()]) {
      if (!lifecycle.deprecated && lifecycle.sunsetMarkers.length === 0) continue;
      all.push(compact({ path, name, skill: id, ...standing(lifecycle, today, dueDays) }));
    }
  }
  const idOf = ({ name, path, skill }: Omit<Sunset, 'id'>): string => {
    const agent = name && cardsByName.get(name) === 1 ? name : [name, path];
    return createHash('sha256')
      .update(JSON.stringify([agent, skill]))
      .digest('hex')
      .slice(0, 32);
  };
  const sunsets = all
    .map((entry) => ({ id: idOf(entry), ...entry }))
    .filter(({ status, fault }) => within === undefined || fault || (status !== 'scheduled' && status !== 'undated'))
    .sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || (a.daysLeft ?? 0) - (b.daysLeft ?? 0));
  const leftOut = all.length - sunsets.length;
  return { today, dueDays, cardCount: found.cards.length, sunsets, leftOut, unreadableCards, skipped: found.skipped };
}

/** Whether a sunset could be missing from the schedule. */
export const hasGaps = ({ sunsets, unreadableCards }: Schedule): boolean =>
  unreadableCards.length > 0 || sunsets.some(({ status }) => status === 'unreadable');

/** "skill `refund` of `billing-agent`" */
export function whatRetires({ skill, name, path }: Sunset): string {
  const agent = quote(name || path);
  return skill === undefined ? `agent ${agent}` : `skill ${quote(skill)} of ${agent}`;
}

/** "in 3 days" */
export function timeLeft({ daysLeft }: Sunset): string {
  if (daysLeft === undefined) return '';
  if (daysLeft === 0) return 'today';
  return daysLeft > 0 ? `in ${plural(daysLeft, 'day')}` : `${plural(-daysLeft, 'day')} ago`;
}
