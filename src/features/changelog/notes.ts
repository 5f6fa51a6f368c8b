// The wording of a changelog, which text and Markdown share. Each string is a sentence as in a report.
import { idOf } from '../../core/card/loaded.js';
import { withReason, withVictims } from '../../core/report/findings.js';
import type { Change, Problem } from '../../core/report/types.js';
import { showVersion } from '../../core/report/verdict.js';
import { plural, quote, quoteList } from '../../util/quote.js';
import { isEarlyRemoval, isVersionFault } from './steps.js';
import type { CardChangelog, Changelog, HistoryStep, Release } from './types.js';

export interface Note {
  label: 'breaking' | 'minor' | 'patch' | 'waived' | 'error' | 'note';
  text: string;
}

export interface NotesPassage {
  /** Which commit it is about. Absent when the release's heading says so. */
  heading?: string;
  /** What was wrong with the version. */
  alarm?: string;
  notes: Note[];
}

const MOST_ERRORS = 5;

const origin = ({ date, commit }: HistoryStep | Release): string =>
  commit ? `${date}, ${commit}` : 'not committed yet';

export function releaseTitle(release: Release): string {
  const { status, version } = release;
  if (status === 'unreleased') return 'Unreleased';
  const name = status === 'deleted' ? 'Deleted' : version === undefined ? 'No version' : showVersion(version);
  return `${name} (${origin(release)})`;
}

function alarmOf(step: HistoryStep, before: string | undefined): string | undefined {
  const { unannounced, lowered, version, neededVersion, event, problems } = step;
  if (event === 'deleted') return unannounced ? 'Broke clients unannounced: the card went without notice' : undefined;
  if (!unannounced && !lowered && !problems.some(isVersionFault)) {
    return problems.some(isEarlyRemoval)
      ? 'Removed without notice: a bump does not take the place of a deprecation'
      : undefined;
  }
  const from = before === undefined ? 'none' : showVersion(before);
  const what =
    version === undefined
      ? 'the card has no version that can be read'
      : version === before
        ? `the version stayed ${from}`
        : `the version went ${lowered ? 'down ' : ''}from ${from} to ${showVersion(version)}`;
  const needed =
    neededVersion === undefined || neededVersion === before ? '' : `; it needed ${showVersion(neededVersion)}`;
  const title = unannounced ? 'Broke clients without the bump' : lowered ? 'Version lowered' : 'Missing bump';
  return `${title}: ${what}${needed}`;
}

function changeNote(change: Change): Note {
  const { bump, message, waived } = change;
  if (waived !== undefined) return { label: 'waived', text: withReason(change) };
  if (bump !== 'major') return { label: bump, text: message };
  return { label: 'breaking', text: withVictims(change) };
}

const EVENTS: Partial<Record<HistoryStep['event'], string>> = {
  added: 'First version',
  restored: 'The card is back, and is compared with what was deleted',
};

/** The alarm tells of the version, and a removal's own line says what notice it had. */
const isToldAlready = (problem: Problem): boolean => isVersionFault(problem) || isEarlyRemoval(problem);

function notesOn({ event, fault, movedFrom, path, changes, problems }: HistoryStep): Note[] {
  const errors = problems.filter((problem) => !isToldAlready(problem)).map(({ message }) => message);
  const shown =
    errors.length > MOST_ERRORS + 1
      ? [...errors.slice(0, MOST_ERRORS), `And ${errors.length - MOST_ERRORS} more errors`]
      : errors;
  const labelled = (label: Note['label'], texts: (string | undefined)[]): Note[] =>
    texts.flatMap((text) => (text ? { label, text } : []));
  return [
    ...labelled('note', [EVENTS[event], movedFrom && `Moved from ${quote(movedFrom)} to ${quote(path)}`]),
    ...changes.map(changeNote),
    ...labelled('error', [fault && `The card could not be read. ${fault}`, ...shown]),
  ];
}

export function passagesOf(release: Release): NotesPassage[] {
  const { steps, previousVersion } = release;
  let before = previousVersion;
  return steps.flatMap((step, index) => {
    const [alarm, notes] = [alarmOf(step, before), notesOn(step)];
    before = step.version ?? before;
    const isLead = step.commit === release.commit && release.status !== 'unreleased';
    if (isLead && index === 0) {
      return { alarm, notes: notes.length > 0 ? notes : [{ label: 'note', text: 'Only the version changed' }] };
    }
    const kept = release.version !== undefined && step.version === release.version && !isLead;
    const subject = step.subject ? ` ${quote(step.subject, 72)}` : '';
    const heading = `${kept ? 'Later, under the same version' : 'Change'}: ${origin(step)}${subject}`;
    return alarm || notes.length > 0 ? { heading, alarm, notes } : [];
  });
}

export function cardSummary(card: CardChangelog): string {
  const { twins, releases } = card;
  const broke = releases.filter(({ unannounced }) => unannounced).length;
  const lowered = releases.filter((release) => release.lowered).length;
  const counts = [
    plural(releases.filter(({ status }) => status === 'released').length, 'release'),
    `${broke || 'none'} broke clients unannounced`,
    ...(lowered > 0 ? [`${lowered} lowered the version`] : []),
  ];
  return `${quoteList([idOf(card), ...(twins ?? [])])}: ${counts.join(', ')}`;
}

function total(cards: CardChangelog[]): string[] {
  if (cards.length < 2) return cards.length === 0 ? ['No agent card was found'] : [];
  const broke = cards.filter(({ releases }) => releases.some(({ unannounced }) => unannounced)).length;
  return [`Of ${plural(cards.length, 'card')}, ${broke || 'none'} broke clients unannounced`];
}

export function closingNotes({ cards, deleted }: Changelog): string[] {
  const gone = `Deleted, and so not listed: ${quoteList(deleted, 20)}. Name a file to see its history`;
  return [...total(cards), ...(deleted.length > 0 ? [gone] : [])];
}
