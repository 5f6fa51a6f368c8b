// The cards in the code of both sides of a change. Most changes touch nothing that one could be read from.

import { posix } from 'node:path';
import type { Sides } from '../../io/trees/change.js';
import { textAt } from '../../io/trees/tree.js';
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
const MOST_NAMED_FILES = 20;

/** An edit to a card's own file is checked there. Among this many, a search only to warn of a copy costs too much. */
const MANY_SOURCES = 2000;

const isSource = (path: string): boolean => SOURCE_EXTENSIONS.includes(posix.extname(path));

const TEST_FILE = /test|spec|mock|fixture/i;
const SCHEMA_SIGN =
  /(?:\$ref|\$schema|properties|enum|anyOf|oneOf|allOf)["']?\s*:|\btype["']?\s*:[\s"'[]*(?:object|array|string|number|integer|boolean)\b/;

/** What code that reads or imports a file would have to spell. */
function namesOfFile(path: string): string[] {
  const { dir, base, name, ext } = posix.parse(path);
  if (isData(path)) return [base, `/${name}'`, `/${name}"`];
  return [ext === '.go' || /^(?:index|__init__)$/.test(name) ? posix.basename(dir) || name : name];
}

/** A schema may be reached through other files, so that no code names it. */
async function isSchema({ base, head }: Sides, path: string): Promise<boolean> {
  const texts = await Promise.all([base, head].map((tree) => textAt(tree, path)));
  return texts.some((text) => text !== undefined && SCHEMA_SIGN.test(text));
}

/** Whether a card in code may be read from one of these data files or tests. */
async function mayBeRead(sides: Sides, paths: string[]): Promise<boolean> {
  if (paths.length > MOST_NAMED_FILES) return true;
  const [hits, schemas] = await Promise.all([
    searchCode(sides.head, paths.flatMap(namesOfFile)),
    Promise.all(paths.filter(isData).map((path) => isSchema(sides, path))),
  ]);
  return hits.length > 0 || schemas.includes(true);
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
  const links = new Set([...base.listing.links, ...head.listing.links]);
  // A card may import built or vendored code, and a link may lead to a file of any name.
  const isImportable = (path: string): boolean => named.size > 0 || isOwnSource(path) || !TEST_FILE.test(path);
  const hasLinkedSource = [...links].some((path) => isSource(path) && isOwnSource(path));
  const feedsCards = (path: string): boolean =>
    (isSource(path) && isImportable(path)) ||
    isManifest(path) ||
    isDiscoverable(path) ||
    links.has(path) ||
    hasLinkedSource;
  const isLarge = once(() => base.listing.hasEnding(SOURCE_EXTENSIONS, MANY_SOURCES));
  const isCheckedAlone = async (path: string): Promise<boolean> =>
    hasCardName(path) && base.listing.get(path) !== undefined && isLarge() && (await head.open(path)) !== undefined;
  const alone = await Promise.all(changed?.map(isCheckedAlone) ?? []);
  const relevant = changed?.filter((_, index) => !alone[index]);
  const certain = relevant?.some(feedsCards) ?? true;
  const unsure = relevant?.filter((path) => isSource(path) || (isData(path) && !path.startsWith('.github/'))) ?? [];
  if (!certain && unsure.length === 0) return unread;

  const [old, next] = await Promise.all([codePathsIn(base, scope), codePathsIn(head, scope)]);
  // A file that held a card is read again though no search finds it, so that a card is not lost to a new spelling.
  const paths = [...new Set([...next, ...old.filter((path) => head.listing.get(path))])];
  if (!certain && paths.length > 0 && !(await mayBeRead({ base, head }, unsure))) return unread;
  const [before, after] = await Promise.all([
    codeInScope(base, old, scope, reader),
    codeInScope(head, paths, scope, reader),
  ]);

  const lost = after.skipped.find(({ path }) => before.cards.some((card) => card.path === path));
  if (lost) throw new GuardError(`${quote(lost.path)} held a card, and cannot be read now: ${lost.reason}`);
  return { before, after, read: true };
}
