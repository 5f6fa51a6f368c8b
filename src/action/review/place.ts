// Gives each of a card's topics a place where GitHub will accept a comment.

import { posix } from 'node:path';
import { redact } from '../../core/card/secrets.js';
import type { CardReport } from '../../core/report/types.js';
import type { CardTexts } from '../../features/check/types.js';
import { memo } from '../../util/collections.js';
import { textsOfFile, writtenAt } from '../lines/written.js';
import { type Hunk, readHunks, removedLine, showsLines } from './hunks.js';
import { offer } from './offer.js';
import { type Suggestion, suggest } from './suggestion.js';
import type { Topic } from './topics.js';

export interface Lines {
  side: 'LEFT' | 'RIGHT';
  first: number;
  last: number;
}

export interface ChangedFile {
  sha: string | null;
  patch?: string;
}

export interface Placed extends Topic {
  path: string;
  /** Absent for a comment on the whole file. */
  lines?: Lines;
  suggestion?: Suggestion;
}

/** In a JSON card, a finding's `file` is a schema file, from the card's folder. */
const schemaPath = (cardPath: string, file: string): string => posix.join(posix.dirname(cardPath), file);

/** Where a card's comments may go. */
export function pathsOf(card: CardReport, texts: CardTexts = {}): string[] {
  if (card.passed || texts.built) return [];
  const own = texts.realPath ?? card.path;
  const named = [...card.problems, ...card.changes, ...card.toPass].flatMap(({ file }) => file ?? []);
  const gone = [...card.problems, ...card.changes].flatMap(({ baseFile }) => baseFile ?? []);
  return [own, ...(card.twins ?? []), ...named.map((file) => (card.language ? file : schemaPath(own, file))), ...gone];
}

export const overlap = (a: Placed, b: Placed): boolean =>
  a.path === b.path &&
  (a.lines && b.lines
    ? a.lines.side === b.lines.side && a.lines.first <= b.lines.last && b.lines.first <= a.lines.last
    : a.lines === b.lines);

export function placeTopics(
  card: CardReport,
  texts: CardTexts,
  topics: Topic[],
  files: Map<string, ChangedFile>,
): Placed[] {
  const own = texts.realPath ?? card.path;
  const sources = [texts.base, texts.head, texts.headCommit].filter((text) => text !== undefined);
  const holdsSecret = (text: string): boolean => redact(text, ...sources) !== text;
  const known = new Map<string, Hunk[]>();

  /** Places near a secret are left out: GitHub shows a comment, and mails it, with the lines around it. */
  const hunksOf = (path: string): Hunk[] =>
    memo(known, path, () => {
      const patch = files.get(path)?.patch ?? '';
      const clean = new Set(readHunks(redact(patch, ...sources)).map(({ text }) => text));
      return readHunks(patch).filter(({ text }) => clean.has(text));
    });
  const baseLines = new Map<string, string[]>();

  function onRemovedLine({ baseFile, baseLine }: Topic): Pick<Placed, 'path' | 'lines'> | undefined {
    if (!baseLine) return undefined;
    const path = baseFile === undefined || baseFile === card.path ? own : baseFile;
    const lines = memo(baseLines, path, () => textsOfFile(card, texts, path).base?.split('\n') ?? []);
    const line = removedLine(hunksOf(path), lines[baseLine - 1] ?? '', baseLine);
    return line ? { path, lines: { side: 'LEFT', first: line, last: line } } : undefined;
  }

  function place(topic: Topic): Placed {
    const { file, line, baseFile, remedies } = topic;
    if (!card.language && file && files.has(schemaPath(own, file))) return { ...topic, path: schemaPath(own, file) };
    const path = writtenAt(card, texts, file) ?? own;
    const inFile = [path, baseFile, own].find((other) => other && files.has(other)) ?? path;
    if (card.status === 'removed')
      return {
        ...topic,
        path: inFile,
        ...(card.language && onRemovedLine({ ...topic, baseFile: file, baseLine: line })),
      };
    const { edit, obstacles } = offer(card, texts, remedies);
    const suggestion = edit && suggest(edit.before, edit.after, hunksOf(edit.path));
    if (suggestion && !holdsSecret(suggestion.lines.join('\n')))
      return {
        ...topic,
        path: edit.path,
        lines: { side: 'RIGHT', first: suggestion.first, last: suggestion.last },
        suggestion,
      };
    const shown = line && showsLines(hunksOf(path), line);
    const where =
      onRemovedLine(topic) ??
      (shown ? { path, lines: { side: 'RIGHT' as const, first: line, last: line } } : { path: inFile });
    return { ...topic, ...where, sentences: [...topic.sentences, ...obstacles] };
  }

  const placed: Placed[] = [];
  for (const topic of topics) {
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
  // A suggestion taken on one twin alone would set them apart.
  const twins = (card.twins ?? []).filter((twin) => files.has(twin) && files.get(twin)?.sha === files.get(own)?.sha);
  const mirrored = twins.flatMap((twin) =>
    placed
      .filter(
        ({ path, suggestion }) =>
          path === own && suggestion && showsLines(hunksOf(twin), suggestion.first, suggestion.last),
      )
      .map((comment) => ({ ...comment, path: twin })),
  );
  const suggests = (comment: Placed): number => Number(comment.suggestion !== undefined);
  return [...placed, ...mirrored].sort((a, b) => suggests(b) - suggests(a));
}
