// What is deprecated over a set of cards, and when each part may go.
import { createHash } from 'node:crypto';
import { readDocument } from '../../core/card/document.js';
import { loadCard } from '../../core/card/load.js';
import { idOf, type LoadedCard, positionsIn } from '../../core/card/loaded.js';
import { type CardPart, isMarked, markedParts } from '../../core/card/marked-parts.js';
import type { Card, Lifecycle } from '../../core/card/model.js';
import { showPlace } from '../../core/edit/source/literal.js';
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
  /** `path#name`, for a card whose file may hold several. */
  card?: string;
  /** In code or YAML, where the deprecated part is written. */
  file?: string;
  line?: number;
  /** The agent's name. */
  name?: string;
  /** With neither `skill` nor `part`, the whole card is deprecated. */
  skill?: string;
  part?: Pick<CardPart, 'kind' | 'name'>;
  /** The id of the skill that takes over. */
  replacedBy?: string;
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
  /** Cards in source with skills or tags that depend on the run, and so may have more sunsets. */
  partlyRead: Report['skipped'];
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

type Entry = Omit<Sunset, 'id'>;

function entriesOf(loaded: LoadedCard, card: Card, today: string, dueDays: number): Entry[] {
  const holders: (Pick<CardPart, 'lifecycle' | 'path'> & Pick<Sunset, 'skill' | 'part'>)[] = [
    { lifecycle: card.lifecycle, path: [] },
    ...Array.from(card.skills.values(), ({ id, lifecycle, path }) => ({ lifecycle, path, skill: id })),
    ...markedParts(card).map(({ kind, name, lifecycle, path }) => ({ lifecycle, path, part: { kind, name } })),
  ];
  return holders.filter(isMarked).map(({ lifecycle, path, skill, part }) => {
    const { file, line } = loaded.map ? positionsIn(loaded, [path])(path) : ({} as Partial<Entry>);
    const what = { name: card.name, skill, part, replacedBy: lifecycle.replacedBy?.value };
    return compact({ path: loaded.path, card: loaded.id, file, line, ...what, ...standing(lifecycle, today, dueDays) });
  });
}

/** The parts of a card in source that may hold a sunset and cannot be read. */
function unreadSkills({ map }: LoadedCard): string | undefined {
  const part = map?.unread.find(({ path: [list, , key = 'tags'] }) => list === 'skills' && key === 'tags');
  return part && `Some skills or tags are only known when it runs, at ${showPlace(part.at)}`;
}

/** With `within`, only what is due in that many days. What cannot be read stays, since it may be due. */
export function scheduleOf(
  found: { cards: LoadedCard[] } & Pick<Schedule, 'unreadableCards' | 'skipped'>,
  today: string,
  within?: number,
): Schedule {
  const dueDays = within ?? DUE_DAYS;
  const unreadableCards = [...found.unreadableCards];
  const partlyRead: Schedule['partlyRead'] = [];
  const all: Entry[] = [];
  const cardsByName = new Map<string | undefined, number>();
  for (const loaded of found.cards) {
    const { path, text } = loaded;
    const read = loaded.map ? undefined : readDocument(text, path);
    if (read && 'fault' in read) {
      unreadableCards.push({ path, reason: read.fault });
      continue;
    }
    const card = loadCard(text, path) as Card;
    cardsByName.set(card.name, (cardsByName.get(card.name) ?? 0) + 1);
    for (const entry of entriesOf(loaded, card, today, dueDays)) all.push(entry);
    const reason = unreadSkills(loaded);
    if (reason) partlyRead.push({ path: idOf(loaded), reason });
  }
  const uidOf = ({ name, path, card, skill, part }: Entry): string => {
    const agent = name && cardsByName.get(name) === 1 ? name : [name, card ?? path];
    return createHash('sha256')
      .update(JSON.stringify([agent, part ?? skill]))
      .digest('hex')
      .slice(0, 32);
  };
  const sunsets = all
    .map((entry) => ({ id: uidOf(entry), ...entry }))
    .filter(({ status, fault }) => within === undefined || fault || (status !== 'scheduled' && status !== 'undated'))
    .sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || (a.daysLeft ?? 0) - (b.daysLeft ?? 0));
  const leftOut = all.length - sunsets.length;
  const { cards, skipped } = found;
  return { today, dueDays, cardCount: cards.length, sunsets, leftOut, unreadableCards, partlyRead, skipped };
}

/** Whether a sunset could be missing from the schedule. */
export const hasGaps = ({ sunsets, unreadableCards }: Schedule): boolean =>
  unreadableCards.length > 0 || sunsets.some(({ status }) => status === 'unreadable');

/** "skill `refund` of `billing-agent`" */
export function whatRetires({ skill, part, name, path }: Sunset, show = (text: string) => quote(text)): string {
  const agent = show(name || path);
  if (part) return `${part.kind} ${show(part.name)} of ${agent}`;
  return skill === undefined ? `agent ${agent}` : `skill ${show(skill)} of ${agent}`;
}

/** ", replaced by `refund-v2`", or nothing. */
export const successorOf = ({ replacedBy }: Sunset, show = (text: string) => quote(text)): string =>
  replacedBy === undefined ? '' : `, replaced by ${show(replacedBy)}`;

/** The card's file, or for code and YAML the file and line of what retires. */
export const placeOfSunset = ({ path, file, line }: Sunset): string => (file === undefined ? path : `${file}:${line}`);

/** "in 3 days" */
export function timeLeft({ daysLeft }: Sunset): string {
  if (daysLeft === undefined) return '';
  if (daysLeft === 0) return 'today';
  return daysLeft > 0 ? `in ${plural(daysLeft, 'day')}` : `${plural(-daysLeft, 'day')} ago`;
}
