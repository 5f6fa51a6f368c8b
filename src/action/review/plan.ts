// The review comments that a report calls for, each where GitHub will accept it.

import { posix } from 'node:path';
import { idOf } from '../../core/card/loaded.js';
import { redact } from '../../core/card/secrets.js';
import { applyEdits } from '../../core/edit/edits.js';
import { mend } from '../../core/edit/remedies.js';
import { prose } from '../../core/report/markdown/text.js';
import type { CardReport, Remedy } from '../../core/report/types.js';
import type { CardTexts } from '../../features/check/types.js';
import { digest } from '../comment/identity.js';
import { type Hunk, readHunks, removedLine, showsLines } from './hunks.js';
import { type Suggestion, suggest, suggestionBlock } from './suggestion.js';
import { type Topic, topicsOf } from './topics.js';

const MOST_REVIEW_COMMENTS = 10;
const MOST_SENTENCES = 10;

interface Lines {
  side: 'LEFT' | 'RIGHT';
  first: number;
  last: number;
}

export interface PlannedComment {
  /** The same on the next push, unless the comment has to be made anew. */
  id: string;
  path: string;
  /** Absent for a comment on the whole file. */
  lines?: Lines;
  text: string;
  suggestion?: string;
}

export interface ChangedFile {
  sha: string | null;
  patch?: string;
}

interface Placed extends Topic {
  path: string;
  lines?: Lines;
  suggestion?: Suggestion;
}

/** Where a card's comments may go. */
export function pathsOf(card: CardReport, texts: CardTexts = {}): string[] {
  if (card.passed || texts.built) return [];
  const own = texts.realPath ?? card.path;
  const schemas = [...card.problems, ...card.changes].flatMap(({ file }) => (file ? schemaPath(own, file) : []));
  return [own, ...(card.twins ?? []), ...schemas];
}

const schemaPath = (cardPath: string, file: string): string => posix.join(posix.dirname(cardPath), file);

const overlap = (a: Placed, b: Placed): boolean =>
  a.path === b.path &&
  (a.lines && b.lines
    ? a.lines.side === b.lines.side && a.lines.first <= b.lines.last && b.lines.first <= a.lines.last
    : a.lines === b.lines);

/** GitHub shows a comment, and mails it, with the lines around it. */
function hunksWithoutSecrets(file: ChangedFile | undefined, cardTexts: string[]): Hunk[] {
  const patch = file?.patch ?? '';
  const clean = new Set(readHunks(redact(patch, ...cardTexts)).map(({ text }) => text));
  return readHunks(patch).filter(({ text }) => clean.has(text));
}

function placeTopics(card: CardReport, texts: CardTexts, files: Map<string, ChangedFile>): Placed[] {
  const { base, head, headCommit = head, realPath: path = card.path } = texts;
  const sources = [base, head, headCommit].filter((text) => text !== undefined);
  const holdsSecret = (text: string): boolean => redact(text, ...sources) !== text;
  const hunks = hunksWithoutSecrets(files.get(path), sources);
  const baseLines = base?.split('\n') ?? [];
  const hasFile = (file: string): boolean => !texts.lostFiles?.includes(file);

  /** The suggestion that makes these edits, or else the reasons why they need a person. */
  function offer(remedies: Remedy[]): { suggestion?: Suggestion; obstacles: string[] } {
    if (headCommit === undefined || remedies.length === 0 || hunks.length === 0) return { obstacles: [] };
    const { edits, refused } = mend(remedies, { head: headCommit, base, hasFile });
    if (refused.size > 0) return { obstacles: [...refused.values()].map((reason) => `${reason}.`) };
    const suggestion = suggest(headCommit, applyEdits(headCommit, edits), hunks);
    return {
      suggestion: suggestion && !holdsSecret(suggestion.lines.join('\n')) ? suggestion : undefined,
      obstacles: [],
    };
  }

  function place(topic: Topic): Placed {
    const { line, baseLine, file, remedies } = topic;
    if (file && files.has(schemaPath(path, file))) return { ...topic, path: schemaPath(path, file) };
    if (card.status === 'removed') return { ...topic, path };
    const { suggestion, obstacles } = offer(remedies);
    const onFile = { ...topic, path, sentences: [...topic.sentences, ...obstacles] };
    const on = (side: Lines['side'], first: number, last = first): Placed => ({
      ...onFile,
      lines: { side, first, last },
    });
    if (suggestion) return { ...on('RIGHT', suggestion.first, suggestion.last), suggestion };
    const removed = baseLine && removedLine(hunks, baseLines[baseLine - 1] ?? '', baseLine);
    if (removed) return on('LEFT', removed);
    return line && showsLines(hunks, line) ? on('RIGHT', line) : onFile;
  }

  const placed: Placed[] = [];
  for (const topic of topicsOf(card, MOST_REVIEW_COMMENTS).slice(0, MOST_REVIEW_COMMENTS * MOST_SENTENCES)) {
    const next = place(topic);
    if (!files.has(next.path)) continue;
    const first = placed.find((earlier) => overlap(earlier, next));
    if (!first) placed.push(next);
    else {
      first.sentences.push(...next.sentences);
      // GitHub applies one suggestion to a line, so two on the same lines become one.
      const remedies = [...first.remedies, ...next.remedies];
      if (next.suggestion) Object.assign(first, { suggestion: undefined }, place({ ...topic, ...first, remedies }));
    }
  }
  const twins = (card.twins ?? []).filter((twin) => files.has(twin) && files.get(twin)?.sha === files.get(path)?.sha);
  // A suggestion taken on one twin alone would set them apart.
  const mirrored = twins.flatMap((twin) => {
    const itsHunks = hunksWithoutSecrets(files.get(twin), sources);
    return placed
      .filter(({ suggestion }) => suggestion && showsLines(itsHunks, suggestion.first, suggestion.last))
      .map((comment) => ({ ...comment, path: twin }));
  });
  const suggests = (comment: Placed): number => Number(comment.suggestion !== undefined);
  return [...placed, ...mirrored].sort((a, b) => suggests(b) - suggests(a));
}

function wording(sentences: string[]): string {
  const left = sentences.length - MOST_SENTENCES;
  const shown = sentences.slice(0, MOST_SENTENCES).map((sentence) => prose(sentence));
  return [...shown, ...(left > 0 ? ['The report has more.'] : [])].join('\n\n');
}

export function planReview(
  cards: CardReport[],
  texts: Map<string, CardTexts>,
  files: Map<string, ChangedFile>,
): PlannedComment[] {
  const commentable = cards.filter((card) => pathsOf(card, texts.get(idOf(card))).some((path) => files.has(path)));
  const byCard = commentable
    .slice(0, MOST_REVIEW_COMMENTS)
    .map((card) => placeTopics(card, texts.get(idOf(card)) ?? {}, files));
  // Each card gets its first comment before any gets a second.
  const inTurn = byCard.flatMap((comments) => comments.map((comment, turn) => ({ comment, turn })));
  const planned = new Map<string, PlannedComment>();
  for (const { comment } of inTurn.sort((a, b) => a.turn - b.turn)) {
    const { path, name, lines, sentences, suggestion } = comment;
    const id = digest(path, lines && name, suggestion?.old);
    const text = wording([...new Set(sentences)]);
    if (!planned.has(id))
      planned.set(id, { id, path, lines, text, suggestion: suggestion && suggestionBlock(suggestion) });
  }
  return [...planned.values()].slice(0, MOST_REVIEW_COMMENTS);
}
