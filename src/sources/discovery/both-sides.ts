// The cards of a base and a head, where what a file is on one side decides what it is on the other.

import type { Sides } from '../../io/trees/change.js';
import { append } from '../../util/collections.js';
import { refuseOversize } from '../../util/size-limit.js';
import { pathsOf, type TreeCard } from './card.js';
import { type ChangedCode, changedCode } from './changed-code.js';
import type { CodeInventory } from './code-cards.js';
import { type Holdings, skippedCode, surveyBeside } from './holdings.js';
import { type HiddenCard, loadAll, type Survey, sift } from './inventory.js';
import { emptyEntries, refuseEmpty } from './named.js';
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

/** The cards that a file of the base held when it could last be read. `hiddenBy` keep it from being read now. */
export type LastCards = (path: string, hiddenBy: string[]) => Promise<TreeCard[]>;

interface Change {
  scope: DiscoveryScope;
  changed: string[];
  whole: boolean;
  lastCardsIn: LastCards;
}

/** A file that code loads as its card on the other side is a card on this one too, though it does not parse here. */
const cardFilesIn = (own: CodeInventory, other: CodeInventory): string[] => [
  ...own.cardFiles,
  ...other.cardFiles.filter((path) => own.syntaxErrors.some(({ at }) => at.file === path)),
];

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
  { scope, changed, whole, lastCardsIn }: Change,
  reader: CardReader,
): Promise<BothSides> {
  const { base, head } = sides;
  const touched = new Set(changed);
  const code = await changedCode(sides, scope, whole ? undefined : changed, reader);
  const loaded = cardFilesIn(code.after, code.before);
  const [before, after] = await Promise.all([
    surveyBeside(base, scope, cardFilesIn(code.before, code.after)),
    surveyBeside(head, scope, loaded),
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
    ...code.after.syntaxErrors.filter(({ at }) => !loaded.includes(at.file)),
  ].filter(({ path, at }) => touched.has(path) || touched.has(at.file));
  const hidden = [...before.syntaxErrors, ...code.before.syntaxErrors].map(({ path, at }) => ({ path, file: at.file }));
  const tooLarge = [...before.oversize.keys(), ...pathsOf(code.before.skipped)].map((path) => ({ path, file: path }));
  const readPaths = pathsOf(readCards);
  // A file that comes to look like a card may have been one before.
  const shapeless = before.files
    .filter(
      ({ path, text }) =>
        readPaths.has(path) && !basePaths.has(path) && reader.glance(text).recognition.kind === 'unclear',
    )
    .map(({ path }) => ({ path, file: path }));
  const hiddenInBase = new Map<string, string[]>();
  for (const { path, file } of [...hidden, ...tooLarge, ...shapeless]) append(hiddenInBase, path, file);

  // A card that was hidden, and is now gone from its file, has been moved or deleted like any other.
  const present = pathsOf([...baseCards, ...readCards, ...after.syntaxErrors, ...code.after.syntaxErrors]);
  const stillLarge = new Set([...after.oversize.keys(), ...pathsOf(code.after.skipped)]);
  for (const [path, files] of hiddenInBase) {
    const isGone = !present.has(path) && !stillLarge.has(path) && [path, ...files].some((file) => touched.has(file));
    if (isGone) baseCards.push(...(await lastCardsIn(path, files)).filter((card) => !basePaths.has(card.path)));
  }
  const faults = [...hiddenInBase.keys(), ...stillLarge, ...pathsOf([...after.syntaxErrors, ...after.brokenLinks])];
  refuseEmpty(
    emptyEntries(scope, [...baseCards, ...readCards], code.read ? [code.before, code.after] : undefined, faults),
  );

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
