// The cards that the user names in a tree: a file, with `#name` or `#/pointer` for one card of it.

import { idOf } from '../core/card/loaded.js';
import { contentAt, type Tree } from '../io/trees/tree.js';
import { GuardError } from '../util/errors.js';
import { quote, quoteList } from '../util/quote.js';
import { refuseOversize } from '../util/size-limit.js';
import type { TreeCard } from './discovery/card.js';
import { codeCardsIn, isChosen } from './discovery/code-cards.js';
import { type HiddenCard, loadAll, survey } from './discovery/inventory.js';
import { CardReader } from './discovery/reader.js';
import { isCode } from './formats.js';

export interface FileCards {
  cards: TreeCard[];
  /** What keeps the file from being read. */
  syntaxErrors: HiddenCard[];
  tooLarge: boolean;
  /** Why code that serves an agent gave no card. */
  reason?: string;
}

/** The cards of one file, which is taken for a card whatever it looks like. */
export async function cardsAt(
  tree: Tree,
  path: string,
  fragment?: string,
  reader = new CardReader(),
): Promise<FileCards> {
  const fragments = fragment === undefined ? undefined : [fragment];
  if (!isCode(path)) {
    const { files, syntaxErrors, oversize } = await survey(tree, [{ path, named: true, fragments }]);
    const cards = await loadAll(tree, files, reader);
    return { cards, syntaxErrors, tooLarge: oversize.size > 0 || cards.some((card) => card.oversize) };
  }
  const found = await codeCardsIn(tree, (await contentAt(tree, path)) ? [path] : [], reader);
  const loaded = await Promise.all(found.cardFiles.map((file) => cardsAt(tree, file, undefined, reader)));
  const sure = [...found.cards, ...loaded.flatMap(({ cards }) => cards)];
  const cards = fragments || sure.length === 0 ? [...found.cards, ...found.lookalikes] : sure;
  return {
    cards: cards.filter((card) => isChosen({ fragments }, card)),
    syntaxErrors: found.syntaxErrors,
    tooLarge: found.skipped.some((skipped) => skipped.path === path),
    reason: found.unguarded[0]?.reason,
  };
}

/** Throws unless there is a card. `shown` is the file as the user spelt it. */
export async function requireCardsAt(
  tree: Tree,
  path: string,
  fragment: string | undefined,
  shown: string,
): Promise<TreeCard[]> {
  const { cards, syntaxErrors, tooLarge, reason } = await cardsAt(tree, path, fragment);
  const [hidden] = syntaxErrors;
  if (hidden)
    throw new GuardError(`${quote(hidden.at.file)} cannot be read at line ${hidden.at.line}: ${hidden.cause}`);
  const oversize = cards.find((card) => card.oversize)?.oversize;
  if (oversize) refuseOversize(oversize, Infinity);
  if (tooLarge)
    throw new GuardError(`${quote(shown)} is larger than the limit of ${isCode(path) ? '1 MiB for source' : '8 MiB'}`);
  if (cards.length > 0) return cards;
  const others = fragment === undefined ? [] : (await cardsAt(tree, path)).cards;
  const hint = others.length > 0 ? `The file has ${quoteList(others.map(idOf))}` : reason;
  throw new GuardError(`No agent card can be read from ${quote(shown)}${hint ? `. ${hint}` : ''}`);
}
