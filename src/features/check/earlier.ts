// A card as it was before the base: when it could last be read, and when it was last released.

import { readBase } from '../../core/card/gate.js';
import { loadRevisions } from '../../core/card/load.js';
import { parseConfig, waiverKey } from '../../core/policy/config.js';
import type { Waiver } from '../../core/policy/config-types.js';
import { sameVersion } from '../../core/policy/version-arithmetic.js';
import type { Changeset } from '../../io/trees/change.js';
import { type Tree, textAt } from '../../io/trees/tree.js';
import { inputsOf, isInCode, type TreeCard } from '../../sources/discovery/card.js';
import { holdingsUnder } from '../../sources/discovery/holdings.js';
import { pairCards } from '../../sources/discovery/pairing.js';
import type { CardReader } from '../../sources/discovery/reader.js';
import type { Selection } from '../../sources/discovery/scope.js';
import { cardsAt } from '../../sources/in-tree.js';
import { GuardError } from '../../util/errors.js';

/** Whether a head could be compared with the card. */
export function isReadable(card: TreeCard): boolean {
  try {
    const base = isInCode(card) ? card : readBase(card.text, card.path);
    if (card.oversize || 'fault' in base) return false;
    return loadRevisions([{ ...card, text: base.text }])[0]?.brokenFiles.length === 0;
  } catch (error) {
    if (error instanceof GuardError) return false;
    throw error;
  }
}

const counterpartAmong = async (cards: TreeCard[], card: TreeCard): Promise<TreeCard | undefined> =>
  (await pairCards(cards, [card])).find(({ head }) => head === card)?.base;

/** Each earlier state of a card that is asked for may cost a fetch. */
export class Past {
  constructor(
    private readonly change: Changeset,
    private readonly selection: Selection,
    private readonly reader: CardReader,
  ) {}

  /** The card in its own file of another tree. `hidden` when a fault keeps that file from being read. */
  async inPlace(tree: Tree, card: TreeCard): Promise<TreeCard | 'hidden' | undefined> {
    const pointer = card.id?.startsWith(`${card.path}#/`) ? card.id.slice(card.path.length + 1) : undefined;
    const { cards, syntaxErrors, tooLarge } = await cardsAt(tree, card.path, pointer, this.reader);
    return syntaxErrors.length > 0 || tooLarge ? 'hidden' : counterpartAmong(cards, card);
  }

  /** The same, wherever the card is in that tree. */
  private async find(tree: Tree, card: TreeCard): Promise<TreeCard | 'hidden' | undefined> {
    const inPlace = await this.inPlace(tree, card);
    if (inPlace) return inPlace;
    const all = await this.cardsIn(tree);
    // A card whose file is still in the base is another agent's, unless it has this one's name.
    return counterpartAmong(
      all.filter(({ path, name }) => name === card.name || !this.change.base.listing.get(path)),
      card,
    );
  }

  /** Each earlier state of the card, newest first, with the commit that ended it. The last has no card. */
  private async *states(
    latest: TreeCard,
    alsoWatched: string[],
  ): AsyncIterable<{ until: string; tree?: Tree; card?: TreeCard | 'hidden' }> {
    const { mainLine, treeAt, baseCommit } = this.change;
    let [from, known] = [baseCommit, latest];
    for (;;) {
      const { commit, parent } = (await mainLine.lastChange(from, [...inputsOf(known), ...alsoWatched])) ?? {};
      if (!commit) return;
      const tree = parent === undefined ? undefined : await treeAt(parent);
      const card = tree && (await this.find(tree, known));
      yield { until: commit, tree, card };
      if (!parent || !card) return;
      [from, known] = [parent, card === 'hidden' ? known : card];
    }
  }

  /** The cards that discovery found in a file when it could last be read. */
  async lastCardsIn(path: string, hiddenBy: string[]): Promise<TreeCard[]> {
    const { mainLine, treeAt, baseCommit } = this.change;
    for (let from = baseCommit; ; ) {
      const { parent } = (await mainLine.lastChange(from, [path, ...hiddenBy])) ?? {};
      const tree = parent === undefined ? undefined : await treeAt(parent);
      if (!parent || !tree?.listing.get(path)) return [];
      const { syntaxErrors, tooLarge } = await cardsAt(tree, path, undefined, this.reader);
      if (syntaxErrors.length === 0 && !tooLarge)
        return (await this.cardsIn(tree)).filter((card) => card.path === path);
      from = parent;
    }
  }

  private async cardsIn(tree: Tree): Promise<TreeCard[]> {
    return (await holdingsUnder(tree, this.selection, this.reader)).cards;
  }

  /** The latest earlier state that a head could be compared with, and the commit that ended it. */
  async lastReadable(
    latest: TreeCard,
    hiddenBy: string[] = [],
  ): Promise<{ card: TreeCard; until: string } | undefined> {
    for await (const { card, until } of this.states(latest, hiddenBy)) {
      if (typeof card === 'object' && isReadable(card)) return { card, until };
    }
    return undefined;
  }

  /** The commit at which the base's version was set, and the card as it was then. */
  async lastRelease(
    base: TreeCard,
    versionIn: (tree: Tree, card: TreeCard) => Promise<string | undefined>,
    versionFiles: string[],
  ): Promise<{ commit: string; card: TreeCard; tree: Tree } | undefined> {
    const version = await versionIn(this.change.base, base);
    let release = { commit: '', card: base, tree: this.change.base };
    for await (const { until, tree, card } of this.states(base, versionFiles)) {
      release.commit ||= until;
      if (card === 'hidden' || (card && !isReadable(card))) continue;
      if (!tree || !card || !sameVersion(await versionIn(tree, card), version)) break;
      release = { commit: '', card, tree };
    }
    return release.commit ? release : undefined;
  }

  /** The waivers that were added after a commit, up to the base. A spent one may have left the config since. */
  async waiversSince(commit: string, configPath: string): Promise<Waiver[]> {
    const { mainLine, treeAt, baseCommit } = this.change;
    const waiversAt = async (at: string): Promise<Waiver[]> => {
      const text = await textAt(await treeAt(at), configPath);
      try {
        return (text !== undefined && parseConfig(text, configPath).waivers) || [];
      } catch (error) {
        // A config that was not valid waived nothing.
        if (error instanceof GuardError) return [];
        throw error;
      }
    };
    const later = await mainLine.changesBetween(commit, baseCommit, [configPath]);
    const [spent = [], ...lists] = await Promise.all([commit, ...later].map(waiversAt));
    const known = new Set(spent.map(waiverKey));
    return lists.flat().filter((waiver) => !known.has(waiverKey(waiver)));
  }
}
