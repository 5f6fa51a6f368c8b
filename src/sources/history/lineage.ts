// Strings the revisions of many paths into the lives of cards.
import { identical, type TreeCard, twinFolder } from '../discovery/card.js';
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

const pathOf = ({ revision }: LineageLink): string => revision.source.path;

/** Cards with one of these keys in common may be twins. */
const kinKeys = (card: TreeCard): string[] => [
  `file ${card.realPath}`,
  ...(twinFolder(card) ? [`folder ${twinFolder(card)}`] : []),
];

export class Lineages {
  /** The last link of each path whose card is there or was deleted there. */
  readonly tips = new Map<string, LineageLink>();
  /** The last links of twins that were dropped while the card lived on. */
  readonly dropped: LineageLink[] = [];
  /** Where the card of a path that is gone went on. */
  readonly successors = new Map<string, string>();
  private readonly kin = new Map<string, Set<string>>();
  private readonly deletedByName = new Map<string | undefined, LineageLink>();

  /** `revisions` are those of one commit, and `renames` its old paths by new path. */
  advance(revisions: PathRevision[], renames: Map<string, string> | undefined): void {
    const present = revisions.filter((revision): revision is Present => revision.card !== undefined);
    const fresh = present.map(({ card }) => card).filter(({ path }) => !this.living(path));
    const leaving = revisions.filter(({ card }) => !card);
    const gone = leaving
      .flatMap(({ source }) => this.living(source.path) ?? [])
      .map(({ revision, name }) => ({ ...(revision.card as TreeCard), name }));
    const moves = fresh.length > 0 && gone.length > 0 ? findMoves(fresh, gone, renames) : undefined;
    for (const { card } of present) {
      for (const key of kinKeys(card)) this.kin.set(key, (this.kin.get(key) ?? new Set<string>()).add(card.path));
    }

    const links = present.map((revision) => {
      const { card } = revision;
      const movedFrom = moves?.get(card.path);
      const parent = this.living(movedFrom ?? card.path) ?? this.twinOf(card, card.name) ?? this.revive(card);
      return { ...linkTo(parent, revision), movedFrom };
    });
    const ends = leaving.map((revision) => linkTo(this.living(revision.source.path), revision));
    for (const end of ends) this.tips.delete(pathOf(end));
    for (const link of links) {
      this.tips.set(pathOf(link), link);
      this.successors.delete(pathOf(link));
      if (link.movedFrom) this.successors.set(link.movedFrom, pathOf(link));
    }
    for (const end of ends) if (!this.successors.has(pathOf(end))) this.retire(end);
  }

  private living(path: string): LineageLink | undefined {
    const tip = this.tips.get(path);
    return tip?.revision.card && tip;
  }

  private twinOf(card: TreeCard, name: string | undefined): LineageLink | undefined {
    return kinKeys(card)
      .flatMap((key) => [...(this.kin.get(key) ?? [])].flatMap((path) => this.living(path) ?? []))
      .find((link) => (name ? link.name === name : identical(card, link.revision.card)));
  }

  /** A deleted card comes back at its old path, or under its old name. */
  private revive({ path, name }: TreeCard): LineageLink | undefined {
    const deleted = this.tips.get(path) ?? (name ? this.deletedByName.get(name) : undefined);
    if (!deleted || this.tips.get(pathOf(deleted)) !== deleted) return undefined;
    this.tips.delete(pathOf(deleted));
    this.successors.set(pathOf(deleted), path);
    return deleted;
  }

  private retire(end: LineageLink): void {
    const last = end.parent as LineageLink;
    const twin = this.twinOf(last.revision.card as TreeCard, last.name);
    if (twin) {
      this.dropped.push(last);
      this.successors.set(pathOf(end), pathOf(twin));
    } else {
      this.tips.set(pathOf(end), end);
      this.deletedByName.set(end.name, end);
    }
  }
}

function linkTo(parent: LineageLink | undefined, revision: PathRevision): LineageLink {
  return {
    revision,
    parent,
    name: revision.card?.name ?? parent?.name,
    guarded: !revision.source.stray || parent?.guarded === true,
    depth: (parent?.depth ?? 0) + (identical(parent?.revision.card, revision.card) ? 0 : 1),
  };
}
