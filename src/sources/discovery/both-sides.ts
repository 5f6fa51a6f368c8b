// The cards of a base and a head, where what a file is on one side decides what it is on the other.

import type { Sides } from '../../io/trees/change.js';
import { refuseOversize } from '../../util/size-limit.js';
import { pathsOf, type TreeCard } from './card.js';
import { type ChangedCode, changedCode } from './changed-code.js';
import type { CodeInventory } from './code-cards.js';
import { hiddenAndGone, hiddenIn, type LastCards, standIns, unreadFilesOf } from './hidden.js';
import { type Holdings, skippedCode, surveyBeside } from './holdings.js';
import { loadAll, type Survey, sift } from './inventory.js';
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
  const [old, next] = [
    { survey: before, code: code.before, cards: baseCards },
    { survey: after, code: code.after, cards: readCards },
  ];
  const hiddenInBase = hiddenIn(old, readCards, reader);
  baseCards.push(...(await hiddenAndGone(hiddenInBase, old, next, touched, lastCardsIn)));
  const faults = [
    ...hiddenInBase.keys(),
    ...unreadFilesOf(next).map(({ path }) => path),
    ...pathsOf(after.brokenLinks),
  ];
  const readCode = code.read ? [code.before, code.after] : undefined;
  refuseEmpty(emptyEntries(scope, [...baseCards, ...readCards], readCode, faults));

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
