// The cards in the code of both sides of a change. Most changes touch nothing that one could be read from.

import { posix } from 'node:path';
import type { Sides } from '../../io/trees/change.js';
import type { Tree } from '../../io/trees/tree.js';
import { once } from '../../util/collections.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { isManifest, isOwnSource, SOURCE_EXTENSIONS } from '../code/hints.js';
import { isData } from '../formats.js';
import { type CodeInventory, codeInScope, codePathsIn, NO_CODE, searchCode } from './code-cards.js';
import { hasCardName, isDiscoverable } from './names.js';
import type { CardReader } from './reader.js';
import type { DiscoveryScope } from './scope.js';

export interface ChangedCode {
  before: CodeInventory;
  after: CodeInventory;
  /** False when the change cannot have altered a card in code, and so nothing was parsed. */
  read: boolean;
}

/** Past this many, looking for their names in the code costs more than it can save. */
const MOST_DATA_FILES = 20;

/** An edit to a card's own file is checked there. Among this many, a search only to warn of a copy costs too much. */
const MANY_SOURCES = 2000;

const isSource = (path: string): boolean => SOURCE_EXTENSIONS.includes(posix.extname(path));

/** Whether the code names one of these data files, with or without its extension. */
async function isNamedInCode(tree: Tree, paths: string[]): Promise<boolean> {
  const words = paths.map((path) => posix.parse(path)).flatMap(({ base, name }) => [base, `/${name}'`, `/${name}"`]);
  return paths.length > MOST_DATA_FILES || (await searchCode(tree, words)).length > 0;
}

/** `changed` holds the paths that differ, or is undefined to read the code whatever they are. */
export async function changedCode(
  { base, head }: Sides,
  scope: DiscoveryScope,
  changed: string[] | undefined,
  reader: CardReader,
): Promise<ChangedCode> {
  const unread = { before: NO_CODE, after: NO_CODE, read: false };
  const named = new Set([...scope.namedCode.values()].flat().map(({ path }) => path));
  const feedsCards = (path: string): boolean =>
    (isSource(path) && (named.size > 0 || isOwnSource(path))) || isManifest(path) || isDiscoverable(path);
  const isLarge = once(() => base.listing.hasEnding(SOURCE_EXTENSIONS, MANY_SOURCES));
  const isCheckedAlone = async (path: string): Promise<boolean> =>
    hasCardName(path) && base.listing.get(path) !== undefined && isLarge() && (await head.open(path)) !== undefined;
  const alone = await Promise.all(changed?.map(isCheckedAlone) ?? []);
  const relevant = changed?.filter((_, index) => !alone[index]);
  const certain = relevant?.some(feedsCards) ?? true;
  const data = relevant?.filter((path) => isData(path) && !path.startsWith('.github/')) ?? [];
  if (!certain && data.length === 0) return unread;

  const [old, next] = await Promise.all([codePathsIn(base, scope), codePathsIn(head, scope)]);
  // A file that held a card is read again though no search finds it, so that a card is not lost to a new spelling.
  const paths = [...new Set([...next, ...old.filter((path) => head.listing.get(path))])];
  if (!certain && paths.length > 0 && !(await isNamedInCode(head, data))) return unread;
  const [before, after] = await Promise.all([
    codeInScope(base, old, scope, reader),
    codeInScope(head, paths, scope, reader),
  ]);

  const lost = after.skipped.find(({ path }) => before.cards.some((card) => card.path === path));
  if (lost) throw new GuardError(`${quote(lost.path)} held a card, and cannot be read now: ${lost.reason}`);
  return { before, after, read: true };
}
