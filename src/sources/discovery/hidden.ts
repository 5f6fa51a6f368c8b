// A card that a fault keeps from being read is neither new nor gone.
import { append } from '../../util/collections.js';
import { pathsOf, type TreeCard } from './card.js';
import type { CodeInventory } from './code-cards.js';
import type { HiddenCard, Survey } from './inventory.js';
import type { CardReader } from './reader.js';

/** The cards that a file of the base held when it could last be read. `hiddenBy` keep it from being read now. */
export type LastCards = (path: string, hiddenBy: string[]) => Promise<TreeCard[]>;

interface Side {
  survey: Survey;
  code: CodeInventory;
  cards: TreeCard[];
}

/** The files whose cards cannot be read, each with the file that has the syntax error or is too large. */
export const unreadFilesOf = ({ survey, code }: Side): { path: string; fault: string }[] => [
  ...[...survey.syntaxErrors, ...code.syntaxErrors].map(({ path, at }) => ({ path, fault: at.file })),
  ...[...survey.oversize.keys(), ...pathsOf(code.skipped)].map((path) => ({ path, fault: path })),
];

/** By a card's path, the files that kept it from being read in the base. */
export function hiddenIn(base: Side, headCards: TreeCard[], reader: CardReader): Map<string, string[]> {
  const hidden = new Map<string, string[]>();
  for (const { path, fault } of unreadFilesOf(base)) append(hidden, path, fault);
  // A file that comes to look like a card may have been one before.
  const [basePaths, headPaths] = [pathsOf(base.cards), pathsOf(headCards)];
  for (const { path, text } of base.survey.files) {
    if (headPaths.has(path) && !basePaths.has(path) && reader.glance(text).recognition.kind === 'unclear')
      append(hidden, path, path);
  }
  return hidden;
}

/** The cards that were hidden in the base and have left their files. They are moved or deleted like any other. */
export async function hiddenAndGone(
  hidden: Map<string, string[]>,
  base: Side,
  head: Side,
  touched: ReadonlySet<string>,
  lastCardsIn: LastCards,
): Promise<TreeCard[]> {
  const present = pathsOf([...base.cards, ...head.cards, ...unreadFilesOf(head)]);
  const gone = [...hidden].filter(
    ([path, faults]) => !present.has(path) && [path, ...faults].some((file) => touched.has(file)),
  );
  return (await Promise.all(gone.map(([path, faults]) => lastCardsIn(path, faults)))).flat();
}

/** The base's cards that a syntax error hides in the head. Each stands in for itself, since it is not known to be gone. */
export function standIns(syntaxErrors: HiddenCard[], baseCards: TreeCard[], headCards: TreeCard[]): TreeCard[] {
  return [...pathsOf(syntaxErrors)].flatMap((hidden) => {
    const [olds, nexts] = [baseCards, headCards].map((cards) => cards.filter(({ path }) => path === hidden)) as [
      TreeCard[],
      TreeCard[],
    ];
    const missing = olds.filter((old) => !nexts.some(({ id }) => id === old.id));
    return missing.slice(0, Math.max(0, olds.length - nexts.length));
  });
}
