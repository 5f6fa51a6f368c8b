// A report counts lines in the test merge; annotations and review comments count them in the head commit.
import { idOf } from '../../core/card/loaded.js';
import type { CardReport, Finding, Report } from '../../core/report/types.js';
import type { CardTexts } from '../../features/check/types.js';
import { memo } from '../../util/collections.js';
import { textsOfFile, writtenAt } from './written.js';

type Located = Partial<Pick<Finding, 'file' | 'line' | 'baseFile' | 'baseLine'>>;
type Move = (item: Located) => Promise<Located | undefined>;

async function moveAll(
  report: Report,
  texts: Map<string, CardTexts>,
  moverFor: (card: CardReport, texts: CardTexts) => Move,
): Promise<Report> {
  const cards = report.cards.map(async (card) => {
    const move = moverFor(card, texts.get(idOf(card)) ?? {});
    const all = <Item extends Located>(items: Item[]): Promise<Item[]> =>
      Promise.all(items.map(async (item) => ({ ...item, ...(await move(item)) })));
    const [changes, problems, toPass] = await Promise.all([all(card.changes), all(card.problems), all(card.toPass)]);
    return { ...card, ...(await move({ line: card.line })), changes, problems, toPass };
  });
  return { ...report, cards: await Promise.all(cards) };
}

export const withHeadLines = (report: Report, texts: Map<string, CardTexts>): Promise<Report> =>
  moveAll(report, texts, (card, itsTexts) => {
    const maps = new Map<string, (line: number) => number>();
    return async ({ file, line }) => {
      const path = writtenAt(card, itsTexts, file);
      if (!path || line === undefined) return undefined;
      const { head, own } = textsOfFile(card, itsTexts, path);
      if (head === undefined || own === undefined || head === own) return undefined;
      const { lineMap } = await import('./line-map.js');
      return { line: memo(maps, path, () => lineMap(head, own))(line) };
    };
  });

/**
 * The report places what is gone at the list that held it, which in source may be in another file.
 * This moves it to where its own lines were, if the change removed them from a file that the card still has.
 */
export const withGoneAtItsLines = (report: Report, texts: Map<string, CardTexts>): Promise<Report> =>
  moveAll(report, texts, (card, itsTexts) => {
    const maps = new Map<string, (line: number) => number | undefined>();
    return async ({ baseFile, baseLine }) => {
      const path = card.language && baseFile && writtenAt(card, itsTexts, baseFile);
      if (!path || !baseLine) return undefined;
      const { base, own } = textsOfFile(card, itsTexts, path);
      if (base === undefined || own === undefined) return undefined;
      const { gapMap } = await import('./line-map.js');
      const line = memo(maps, path, () => gapMap(base, own))(baseLine);
      return line ? { file: baseFile, line } : undefined;
    };
  });
