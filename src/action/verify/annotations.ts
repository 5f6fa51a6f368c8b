import { resolve } from 'node:path';
import { idOf, type LoadedCard, positionsIn } from '../../core/card/loaded.js';
import { checkSentences } from '../../core/report/checks.js';
import type { CardReport, Finding, Report } from '../../core/report/types.js';
import type { VerifyOptions } from '../../features/verify/options.js';
import { pathWithin } from '../../io/paths.js';
import { sourceOf } from '../../sources/source.js';
import { fromPointer } from '../../util/json.js';
import { annotate, annotateReport } from '../runner/annotations.js';

/** The report with each finding at the same place in the committed card. */
function inCommitted(report: CardReport, committed: LoadedCard, path: string): CardReport {
  const pathOf = ({ pointer }: Finding): string[] => fromPointer(pointer);
  const positionOf = positionsIn({ ...committed, path }, [...report.changes, ...report.problems].map(pathOf));
  const moved = <F extends Finding>(finding: F): F => ({ ...finding, ...positionOf(pathOf(finding)) });
  const [changes, problems] = [report.changes.map(moved), report.problems.map(moved)];
  return { ...report, path, language: committed.map?.language, changes, problems };
}

/** A served card has no file, so annotations go on the committed card if there is one, and else on the run. */
export async function annotateServed(report: Report, { card, cwd }: VerifyOptions): Promise<void> {
  const source = card === undefined ? undefined : sourceOf(card, cwd);
  const committed = source?.kind === 'file' ? await source.load() : undefined;
  // A card in source has its path from the repository's top already.
  const path = committed && (committed.map ? committed.path : pathWithin(process.cwd(), resolve(cwd, committed.path)));
  const cards = committed && path ? report.cards.map((each) => inCommitted(each, committed, path)) : report.cards;
  const problems = report.problems.map((problem) => ({ ...problem, path: undefined }));
  const texts = new Map(path ? [] : cards.map((each) => [idOf(each), { built: true } as const]));
  annotateReport({ ...report, cards, problems }, texts, true);

  // A green step must not hide what was left open.
  const checks = report.checks?.filter(({ outcome }) => outcome === 'could-not-tell' || outcome === 'untried') ?? [];
  if (checks.length > 0)
    annotate({ level: 'warning', title: 'Not verified', message: checkSentences({ checks }).join('\n') });
}
