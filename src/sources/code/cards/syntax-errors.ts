import { positionOf, type SourceFile } from '../syntax/source-file.js';
import type { CodeReading } from '../types.js';
import type { CollatedCard } from './collate.js';

const WRITES_CARD = /AgentCard\s*(?:[({]|\.\s*[bB]uilder|=\s*\{|\w+\s*=\s*new)|\bskills["']?\s*[:=]\s*\[/i;

/** The errors that a card is read through, and those that stand where a card seems to be. Others are not ours. */
export function syntaxErrorsOf(files: SourceFile[], cards: CollatedCard[]): CodeReading['syntaxErrors'] {
  const met = cards.flatMap(({ at, written }) =>
    written.causes.flatMap(([cause]) =>
      cause.kind === 'syntax' ? [{ ...positionOf(cause.at), card: at.file.path }] : [],
    ),
  );
  const hiding = files.flatMap((file) => {
    const own = cards.filter(({ at }) => at.file === file);
    const fault = file.faults.find(({ start, within }) => {
      if (own.some(({ at }) => at.start <= start && start < at.end)) return true;
      if (own.some(({ at }) => within.start <= at.start && at.end <= within.end)) return false;
      return (
        WRITES_CARD.test(file.text.slice(within.start, within.end)) ||
        (own.length === 0 &&
          file.text.includes('AgentCard') &&
          /skills/i.test(file.text) &&
          WRITES_CARD.test(file.text))
      );
    });
    return fault ? [{ ...positionOf({ ...fault, file }), card: file.path }] : [];
  });
  return [
    ...new Map([...hiding, ...met].reverse().map((error) => [`${error.card}\n${error.file}`, error])).values(),
  ].reverse();
}
