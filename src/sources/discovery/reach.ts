// Whether a change can reach a card in code, told without loading a parser.
import { posix } from 'node:path';
import type { Sides } from '../../io/trees/change.js';
import { type Tree, textAt } from '../../io/trees/tree.js';
import { once } from '../../util/collections.js';
import { isManifest, isOwnSource, mayBeUnguarded, SOURCE_EXTENSIONS } from '../code/hints.js';
import { isData } from '../formats.js';
import { codePathsIn, searchCode } from './code-cards.js';
import { foldersAbove, hasCardName, isDiscoverable } from './names.js';
import type { DiscoveryScope } from './scope.js';

/** Past this many, looking for their names in the code costs more than it can save. */
const MOST_NAMED_FILES = 20;

/** An edit to a card's own file is checked there. Among this many, a search only to warn of a copy costs too much. */
const MANY_SOURCES = 2000;

const isSource = (path: string): boolean => SOURCE_EXTENSIONS.includes(posix.extname(path));

/** The most source files that are opened to find an agent beside a prompt or a setting. */
const MOST_NEIGHBOURS = 200;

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

/** Whether a card in code may be read from one of these data files or tests. It costs a search. */
export async function mayBeRead(sides: Sides, paths: string[]): Promise<boolean> {
  if (paths.length > MOST_NAMED_FILES) return true;
  const [hits, schemas] = await Promise.all([
    searchCode(sides.head, paths.flatMap(namesOfFile)),
    Promise.all(paths.filter(isData).map((path) => isSchema(sides, path))),
  ]);
  return hits.length > 0 || schemas.includes(true);
}

async function someUnguarded(tree: Tree, sources: string[]): Promise<boolean> {
  const texts = await Promise.all(sources.map((path) => textAt(tree, path)));
  return sources.some((path, index) => mayBeUnguarded(path, texts[index] ?? ''));
}

/** Whether one of the paths is in the folder of an agent that may be unguarded. The top folder is no agent's own. */
async function isBesideUnguarded(tree: Tree, paths: string[]): Promise<boolean> {
  const neighbours = [...new Set(paths.flatMap(foldersAbove))]
    .sort((a, b) => b.length - a.length)
    .flatMap((folder) => tree.listing.under(folder).filter((path) => !path.includes('/', folder.length + 1)))
    .filter((path) => isSource(path) && isOwnSource(path))
    .slice(0, MOST_NEIGHBOURS);
  return someUnguarded(tree, neighbours);
}

/** A team that sets the guard up, or tries it with no change, must hear at once if its only agent is not guarded. */
async function isTrialWithoutCard({ base, head }: Sides, scope: DiscoveryScope, changed: string[]): Promise<boolean> {
  const addsWorkflow = changed.some((path) => path.startsWith('.github/workflows/') && !base.listing.get(path));
  if ((changed.length > 0 && !addsWorkflow) || scope.candidates.get(head)?.some(({ skip }) => !skip)) return false;
  return someUnguarded(head, await codePathsIn(head, scope));
}

/** `certain` when the code must be read. Otherwise it must be only if `mayBeRead` says so of the `unsure` paths. */
export async function reachOf(
  { base, head }: Sides,
  scope: DiscoveryScope,
  changed: string[],
): Promise<{ certain: boolean; unsure: string[] }> {
  const namesCode = [...scope.namedCode.values()].some((named) => named.length > 0);
  const links = new Set([...base.listing.links, ...head.listing.links]);
  // A card may import built or vendored code, and a link may lead to a file of any name.
  const isImportable = (path: string): boolean => namesCode || isOwnSource(path) || !TEST_FILE.test(path);
  const hasLinkedSource = [...links].some((path) => isSource(path) && isOwnSource(path));
  const feedsCards = (path: string): boolean =>
    hasLinkedSource ||
    links.has(path) ||
    (isSource(path) && isImportable(path)) ||
    isManifest(path) ||
    isDiscoverable(path);
  const isLarge = once(() => base.listing.hasEnding(SOURCE_EXTENSIONS, MANY_SOURCES));
  const isCheckedAlone = async (path: string): Promise<boolean> =>
    hasCardName(path) && base.listing.get(path) !== undefined && isLarge() && (await head.open(path)) !== undefined;
  const alone = await Promise.all(changed.map(isCheckedAlone));
  const relevant = changed.filter((_, index) => !alone[index]);
  return {
    certain:
      relevant.some(feedsCards) ||
      (scope.discover && (await isBesideUnguarded(head, relevant))) ||
      (await isTrialWithoutCard({ base, head }, scope, changed)),
    unsure: relevant.filter((path) => isSource(path) || (isData(path) && !path.startsWith('.github/'))),
  };
}
