// The cards that a tree's source files hold. The parser loads only when there is a file to parse.
import { searchTree } from '../../io/trees/search.js';
import { type Tree, textAt } from '../../io/trees/tree.js';
import { idsOf } from '../card-ids.js';
import { isOwnSource, mayHoldCard, SEARCH_WORDS, SOURCE_EXTENSIONS } from '../code/hints.js';
import type { CodeCard, CodeFiles, CodeReading } from '../code/types.js';
import type { TreeCard } from './card.js';
import type { HiddenCard } from './inventory.js';
import { CardReader } from './reader.js';
import { aliasesIn, type Candidate, type DiscoveryScope } from './scope.js';

export interface CodeInventory extends Pick<CodeReading, 'unguarded' | 'cardFiles' | 'skipped'> {
  cards: TreeCard[];
  /** What has a card's shape and is taken for none. Each says why in `stray`. */
  lookalikes: TreeCard[];
  syntaxErrors: HiddenCard[];
}

export const NO_CODE: CodeInventory = {
  cards: [],
  lookalikes: [],
  unguarded: [],
  cardFiles: [],
  skipped: [],
  syntaxErrors: [],
};

export const searchCode = (tree: Tree, words: readonly string[]): Promise<string[]> =>
  searchTree(tree, { words, extensions: SOURCE_EXTENSIONS, wanted: isOwnSource });

/** The source files that may hold a card, or an agent whose card is generated. */
async function searchForCode(tree: Tree): Promise<string[]> {
  const hits = await searchCode(tree, SEARCH_WORDS);
  const texts = await Promise.all(hits.map((path) => textAt(tree, path)));
  return hits.filter((path, index) => texts[index] === undefined || mayHoldCard(path, texts[index]));
}

async function filesOf(tree: Tree): Promise<CodeFiles> {
  const aliases = new Set(await aliasesIn(tree));
  const through = (wanted: (path: string) => boolean): string[] => [...aliases].filter(wanted);
  return {
    has: (path) => tree.listing.get(path) !== undefined || aliases.has(path),
    under: (folder) => [...tree.listing.under(folder), ...through((path) => path.startsWith(`${folder}/`))],
    endingWith: (suffix) => tree.listing.endingWith(suffix),
    read: (path) => textAt(tree, path),
    search: (words) => searchCode(tree, words),
  };
}

async function load(tree: Tree, card: CodeCard, id: string, reader: CardReader): Promise<TreeCard> {
  const { path, line, language, document, origins, unread, inputs, doubt } = card;
  const texts = await Promise.all(inputs.map(async (input) => [input, (await textAt(tree, input)) ?? ''] as const));
  const map = { language, start: { file: path, line, column: 1 }, origins, unread, texts: new Map(texts) };
  return reader.load(tree, { path, realPath: path, id, text: JSON.stringify(document, null, 2), map, stray: doubt });
}

/** Reads the given source files, and whatever their cards need. */
export async function codeCardsIn(tree: Tree, paths: string[], reader = new CardReader()): Promise<CodeInventory> {
  if (paths.length === 0) return NO_CODE;
  const { readCode } = await import('../code/read.js');
  const { cards, syntaxErrors, ...rest } = await readCode(paths, await filesOf(tree));
  const ordered = cards.toSorted((a, b) => Number(!!a.doubt) - Number(!!b.doubt) || a.line - b.line);
  const ids = idsOf(ordered.map(({ path, line, document }) => ({ path, line, name: document.name })));
  const loaded = await Promise.all(ordered.map((card, index) => load(tree, card, ids[index] as string, reader)));
  return {
    ...rest,
    cards: loaded.filter(({ stray }) => !stray),
    lookalikes: loaded.filter(({ stray }) => stray),
    syntaxErrors: syntaxErrors.map(({ card, ...at }) => ({ path: card, at, cause: 'it has a syntax error' })),
  };
}

/** The source files of a tree that the scope takes in. */
export async function codePathsIn(tree: Tree, scope: DiscoveryScope): Promise<string[]> {
  const found = scope.discover ? (await searchForCode(tree)).filter(scope.searches) : [];
  return [...new Set([...found, ...(scope.namedCode.get(tree) ?? []).map(({ path }) => path)])];
}

export const isChosen = ({ fragments }: Pick<Candidate, 'fragments'>, { path, name, id, map }: TreeCard): boolean =>
  fragments?.some(
    (fragment) => (id ?? `${path}#${name}`) === `${path}#${fragment}` || fragment === String(map?.start.line),
  ) ?? true;

/** As `codeCardsIn`, where a glob settles a doubt, and `ignore` also covers what a file outside it leads to. */
export async function codeInScope(
  tree: Tree,
  paths: string[],
  scope: DiscoveryScope,
  reader: CardReader,
): Promise<CodeInventory> {
  const found = await codeCardsIn(tree, paths, reader);
  const named = new Map(scope.namedCode.get(tree)?.map((candidate) => [candidate.path, candidate]));
  const isIn = ({ path }: { path: string }): boolean => named.has(path) || !scope.exclusion(path);
  const sure = new Set(found.cards.map(({ path }) => path));
  const all = [...found.cards, ...found.lookalikes].map((card): TreeCard => {
    const glob = named.get(card.path);
    if (!glob) return { ...card, stray: scope.exclusion(card.path) ?? card.stray };
    if (!isChosen(glob, card))
      return scope.searches(card.path) ? card : { ...card, stray: '`cards` names another card of its file' };
    return glob.fragments || !sure.has(card.path) ? { ...card, stray: undefined } : card;
  });
  return {
    ...found,
    cards: all.filter(({ stray }) => !stray),
    lookalikes: all.filter(({ stray }) => stray),
    unguarded: found.unguarded.filter(isIn),
    syntaxErrors: found.syntaxErrors.filter(isIn),
  };
}
