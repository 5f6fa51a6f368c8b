// The cards of a base and a head, where what a file is on one side decides what it is on the other.

import type { Sides } from '../../io/trees/change.js';
import { append } from '../../util/collections.js';
import { refuseOversize } from '../../util/size-limit.js';
import { pathsOf, type TreeCard } from './card.js';
import { type ChangedCode, changedCode } from './changed-code.js';
import { type Holdings, skippedCode, surveyBeside } from './holdings.js';
import { type HiddenCard, loadAll, type Survey, sift } from './inventory.js';
import { isCardPlace, saysCard } from './names.js';
import type { CardReader, FileText } from './reader.js';
import type { DiscoveryScope } from './scope.js';
import { withoutCovered } from './unguarded.js';

/** Its problems are those that the change brings about or touches. */
export interface BothSides extends Pick<Holdings, 'unguarded' | 'skipped' | 'syntaxErrors' | 'brokenLinks'> {
  baseCards: TreeCard[];
  headCards: TreeCard[];
  code: ChangedCode;
  /** By a card's path, the files that kept it from being read in the base. */
  hiddenInBase: Map<string, string[]>;
}

/** A file that was a card stays one, and a card's broken old text is still its base. */
function siftBoth(before: Survey, after: Survey, reader: CardReader): [FileText[], ReturnType<typeof sift>] {
  const head = sift(after, reader, pathsOf(sift(before, reader).cards));
  const headPaths = pathsOf(head.cards);
  const wasBroken = ({ path, text }: FileText): boolean => {
    const { isJson, recognition } = reader.glance(text);
    return !isJson || (saysCard(path) && recognition.kind === 'unclear');
  };
  const repaired = before.files.filter((file) => headPaths.has(file.path) && wasBroken(file));
  return [sift(before, reader, pathsOf(repaired)).cards, head];
}

/** The base's cards that a syntax error hides in the head. Each stands in for itself, since it is not known to be gone. */
function standIns(syntaxErrors: HiddenCard[], baseCards: TreeCard[], headCards: TreeCard[]): TreeCard[] {
  return [...pathsOf(syntaxErrors)].flatMap((hidden) => {
    const [olds, nexts] = [baseCards, headCards].map((cards) => cards.filter(({ path }) => path === hidden)) as [
      TreeCard[],
      TreeCard[],
    ];
    const missing = olds.filter((old) => !nexts.some(({ id }) => id === old.id));
    return missing.slice(0, Math.max(0, olds.length - nexts.length));
  });
}

export async function cardsOfBoth(
  sides: Sides,
  { scope, changed, whole }: { scope: DiscoveryScope; changed: string[]; whole: boolean },
  reader: CardReader,
): Promise<BothSides> {
  const { base, head } = sides;
  const touched = new Set(changed);
  const code = await changedCode(sides, scope, whole ? undefined : changed, reader);
  const [before, after] = await Promise.all([
    surveyBeside(base, scope, code.before.cardFiles),
    surveyBeside(head, scope, code.after.cardFiles),
  ]);
  const [baseFiles, { cards: headFiles, skipped }] = siftBoth(before, after, reader);
  const [oldFiles, newFiles] = await Promise.all([loadAll(base, baseFiles, reader), loadAll(head, headFiles, reader)]);
  const baseCards = [...oldFiles, ...code.before.cards];
  const readCards = [...newFiles, ...code.after.cards];
  const basePaths = pathsOf(baseCards);

  // A file past the limit stops only the change that touches it.
  const named = pathsOf(scope.candidates.get(head)?.filter((candidate) => candidate.named) ?? []);
  for (const [path, bytes] of after.oversize) {
    const differs = touched.has(path) || before.oversize.get(path) !== bytes;
    if (differs && (isCardPlace(path) || named.has(path) || basePaths.has(path))) refuseOversize(path, bytes);
  }

  const syntaxErrors = [
    ...after.syntaxErrors.filter(({ path }) => named.has(path) || basePaths.has(path)),
    ...code.after.syntaxErrors,
  ].filter(({ path, at }) => touched.has(path) || touched.has(at.file));
  const hidden = [...before.syntaxErrors, ...code.before.syntaxErrors].map(({ path, at }) => ({ path, file: at.file }));
  const tooLarge = [...before.oversize.keys(), ...pathsOf(code.before.skipped)].map((path) => ({ path, file: path }));
  const hiddenInBase = new Map<string, string[]>();
  for (const { path, file } of [...hidden, ...tooLarge]) append(hiddenInBase, path, file);

  const headCards = [...readCards, ...standIns(syntaxErrors, baseCards, readCards)];
  const brokenBefore = pathsOf(before.brokenLinks);
  return {
    baseCards,
    headCards,
    code,
    hiddenInBase,
    syntaxErrors,
    unguarded: withoutCovered(code.after.unguarded, headCards),
    skipped: [...skipped, ...skippedCode(code.after)],
    brokenLinks: after.brokenLinks.filter(
      ({ path, named }) => (named || basePaths.has(path)) && !brokenBefore.has(path),
    ),
  };
}
