// Strings the revisions of many paths into the lives of cards.
import { identical, isInCode, type TreeCard, twinFolder } from '../discovery/card.js';
import { copiesAmong } from '../discovery/copies.js';
import { findMoves } from './moves.js';
import type { PathRevision } from './revisions.js';

export interface LineageLink {
  revision: PathRevision;
  /** The revision that it continues. Twins share one. */
  parent?: LineageLink;
  /** The last readable name. */
  name?: string;
  movedFrom?: string;
  /** It or an ancestor is a card that the guard checks. */
  guarded: boolean;
  /** How many different contents it and its ancestors had. */
  depth: number;
}

type Present = PathRevision & { card: TreeCard };

const keyOf = ({ revision }: LineageLink): string => revision.key;

/** Cards with one of these keys in common may be twins. */
const kinKeys = (card: TreeCard): string[] => [
  ...(card.id === undefined ? [`file ${card.realPath}`] : []),
  ...(twinFolder(card) ? [`folder ${twinFolder(card)}`] : []),
];

export class Lineages {
  /** The last link under each id whose card is there or was deleted there. */
  readonly tips = new Map<string, LineageLink>();
  /** The last links of twins that were dropped while the card lived on. */
  readonly dropped: LineageLink[] = [];
  /** The cards that gave way to a copy, such as a JSON file to the same agent's card in code. Each ends as that copy. */
  readonly merged: LineageLink[] = [];
  /** Where the card of an id that is gone went on. */
  readonly successors = new Map<string, string>();
  private readonly kin = new Map<string, Set<string>>();
  private readonly deletedByName = new Map<string | undefined, LineageLink>();

  /** `revisions` are those of one commit, and `renames` its old paths by new path. */
  async advance(revisions: PathRevision[], renames: Map<string, string> | undefined): Promise<void> {
    const leaving = new Map(revisions.flatMap((revision) => (revision.card ? [] : [[revision.key, revision]])));
    const staying = (key: string): LineageLink | undefined => (leaving.has(key) ? undefined : this.living(key));
    // A look-alike in code counts only where a card has just become it.
    const isIdle = ({ key, card }: Present): boolean => isDoubted(card) && leaving.has(key) && !this.living(key);
    const present = revisions.filter((one): one is Present => one.card !== undefined).filter((one) => !isIdle(one));
    const fresh = present.filter(({ key }) => !staying(key)).map(({ card }) => card);
    const gone = [...leaving.keys()].flatMap((key) => this.living(key) ?? []);
    const formers = new Map<TreeCard, LineageLink>(
      gone.map((link) => [{ ...(link.revision.card as TreeCard), name: link.name }, link]),
    );
    const moves = await findMoves(fresh, [...formers.keys()], renames);
    for (const { key, card } of present) {
      for (const kind of kinKeys(card)) this.kin.set(kind, (this.kin.get(kind) ?? new Set<string>()).add(key));
    }

    const links = present.flatMap((revision): LineageLink | LineageLink[] => {
      const { key, card } = revision;
      const former = formers.get(moves.get(card) as TreeCard);
      if (!former && !staying(key) && isDoubted(card)) return [];
      const parent = former ?? staying(key) ?? this.twinOf(card, card.name) ?? this.revive(key, card);
      const from = former?.revision.source.path;
      return { ...linkTo(parent, revision), movedFrom: from === card.path ? undefined : from };
    });
    for (const link of gone) this.tips.delete(keyOf(link));
    const moved = new Set(Array.from(moves.values(), (card) => formers.get(card)));
    for (const link of links)
      if (moved.has(link.parent)) this.successors.set(keyOf(link.parent as LineageLink), keyOf(link));
    for (const link of links) {
      this.tips.set(keyOf(link), link);
      this.successors.delete(keyOf(link));
    }
    for (const last of gone) if (!moved.has(last)) this.retire(last, leaving.get(keyOf(last)) as PathRevision);
  }

  private living(key: string): LineageLink | undefined {
    const tip = this.tips.get(key);
    return tip?.revision.card && tip;
  }

  private twinOf(card: TreeCard, name: string | undefined): LineageLink | undefined {
    return kinKeys(card)
      .flatMap((kind) => [...(this.kin.get(kind) ?? [])].flatMap((key) => this.living(key) ?? []))
      .find((link) => (name ? link.name === name : identical(card, link.revision.card)));
  }

  private named(name: string | undefined): LineageLink[] {
    return [...this.tips.values()].filter((link) => link.revision.card && link.name === name);
  }

  private copyOf(card: TreeCard): LineageLink | undefined {
    const namesakes = this.named(card.name);
    const [copy] = copiesAmong([card, ...namesakes.flatMap(({ revision }) => revision.card ?? [])])(card);
    return copy && namesakes.find(({ revision }) => revision.card === copy);
  }

  /** A deleted card comes back under its old id, or under its old name if no other card has that too. */
  private revive(key: string, { name }: TreeCard): LineageLink | undefined {
    const namesake = name ? this.deletedByName.get(name) : undefined;
    const deleted = this.tips.get(key) ?? (namesake && this.named(name).length === 0 ? namesake : undefined);
    if (!deleted || deleted.revision.card || this.tips.get(keyOf(deleted)) !== deleted) return undefined;
    this.tips.delete(keyOf(deleted));
    this.successors.set(keyOf(deleted), key);
    return deleted;
  }

  private retire(last: LineageLink, end: PathRevision): void {
    const card = last.revision.card as TreeCard;
    const twin = this.twinOf(card, last.name);
    const copy = twin ? undefined : this.copyOf(card);
    if (twin) {
      this.dropped.push(last);
      this.successors.set(end.key, keyOf(twin));
    } else if (copy) {
      const { from, until } = end;
      this.merged.push({ ...linkTo(last, { ...copy.revision, from, until }), movedFrom: card.path });
    } else {
      // Another card of the file may have taken its id.
      const link = linkTo(last, this.tips.has(end.key) ? { ...end, key: `${end.key} (deleted)` } : end);
      this.tips.set(keyOf(link), link);
      this.deletedByName.set(link.name, link);
    }
  }
}

const isDoubted = (card: TreeCard): boolean => isInCode(card) && card.stray !== undefined;

function linkTo(parent: LineageLink | undefined, revision: PathRevision): LineageLink {
  return {
    revision,
    parent,
    name: revision.card?.name ?? parent?.name,
    guarded: !revision.source.stray || parent?.guarded === true,
    depth: (parent?.depth ?? 0) + (identical(parent?.revision.card, revision.card) ? 0 : 1),
  };
}
