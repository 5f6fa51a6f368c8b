// Strings the revisions of many paths into the lives of cards.
import { posix } from 'node:path';
import { type Card, groupBy, identical, twinFolder } from '../cards/card.js';
import type { Revision } from './revisions.js';

export interface Link {
  revision: Revision;
  /** The revision that it continues. Twins share one. */
  parent?: Link;
  /** The last readable name. */
  name?: string;
  movedFrom?: string;
  /** It or an ancestor is a card that the guard checks. */
  guarded: boolean;
  /** How many different contents it and its ancestors had. */
  depth: number;
}

type Present = Revision & { card: Card };

const pathOf = ({ revision }: Link): string => revision.source.path;

/** Cards with one of these keys in common may be twins. */
const kinKeys = (card: Card): string[] => [
  `file ${card.realPath}`,
  ...(twinFolder(card) ? [`folder ${twinFolder(card)}`] : []),
];

/** Pairs each new card with one that left in the same commit. The order is that of a check: name, git, folder. */
function findMoves(fresh: Present[], gone: Link[], renames: Map<string, string> | undefined): Map<Revision, Link> {
  const moves = new Map<Revision, Link>();
  const taken = new Set<Link>();
  const pair = (ofOld: (link: Link) => unknown[], ofNew: (card: Card) => unknown[], shared = false): void => {
    const keyOf = (parts: unknown[]): string | undefined => (parts.includes(undefined) ? undefined : parts.join('\0'));
    const waiting = groupBy(shared ? gone : gone.filter((link) => !taken.has(link)), (link) => keyOf(ofOld(link)));
    for (const revision of fresh.filter((one) => !moves.has(one))) {
      const olds = waiting.get(keyOf(ofNew(revision.card)));
      const old = shared ? olds?.[0] : olds?.shift();
      if (old) taken.add(moves.set(revision, old).get(revision) as Link);
    }
  };
  pair(
    (link) => [link.name, pathOf(link)],
    ({ name, path }) => [name, renames?.get(path)],
  );
  pair(
    (link) => [link.name, posix.basename(pathOf(link))],
    ({ name, path }) => [name, posix.basename(path)],
  );
  pair(
    ({ name }) => [name],
    ({ name }) => [name],
  );
  pair(
    (link) => [pathOf(link)],
    ({ path }) => [renames?.get(path)],
  );
  pair(
    ({ revision }) => [twinFolder(revision.card as Card)],
    (card) => [twinFolder(card)],
  );
  // One old card may become two twins.
  pair(
    ({ name }) => [name],
    ({ name }) => [name],
    true,
  );
  return moves;
}

export class Lineages {
  /** The last link of each path whose card is there or was deleted there. */
  readonly tips = new Map<string, Link>();
  /** The last links of twins that were dropped while the card lived on. */
  readonly dropped: Link[] = [];
  /** Where the card of a path that is gone went on. */
  readonly successors = new Map<string, string>();
  private readonly kin = new Map<string, Set<string>>();
  private readonly deletedByName = new Map<string | undefined, Link>();

  /** `revisions` are those of one commit, and `renames` its old paths by new path. */
  advance(revisions: Revision[], renames: Map<string, string> | undefined): void {
    const present = revisions.filter((revision): revision is Present => revision.card !== undefined);
    const fresh = present.filter(({ card }) => !this.living(card.path));
    const leaving = revisions.filter(({ card }) => !card);
    const gone = leaving.flatMap(({ source }) => this.living(source.path) ?? []);
    const moves = fresh.length > 0 && gone.length > 0 ? findMoves(fresh, gone, renames) : undefined;
    for (const { card } of present) {
      for (const key of kinKeys(card)) this.kin.set(key, (this.kin.get(key) ?? new Set<string>()).add(card.path));
    }

    const links = present.map((revision) => {
      const { card } = revision;
      const moved = moves?.get(revision);
      const parent = this.living(card.path) ?? moved ?? this.twinOf(card, card.name) ?? this.revive(card);
      return { ...linkTo(parent, revision), movedFrom: moved && pathOf(moved) };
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

  private living(path: string): Link | undefined {
    const tip = this.tips.get(path);
    return tip?.revision.card && tip;
  }

  private twinOf(card: Card, name: string | undefined): Link | undefined {
    return kinKeys(card)
      .flatMap((key) => [...(this.kin.get(key) ?? [])].flatMap((path) => this.living(path) ?? []))
      .find((link) => (name ? link.name === name : identical(card, link.revision.card)));
  }

  /** A deleted card comes back at its old path, or under its old name. */
  private revive({ path, name }: Card): Link | undefined {
    const deleted = this.tips.get(path) ?? (name ? this.deletedByName.get(name) : undefined);
    if (!deleted || this.tips.get(pathOf(deleted)) !== deleted) return undefined;
    this.tips.delete(pathOf(deleted));
    this.successors.set(pathOf(deleted), path);
    return deleted;
  }

  private retire(end: Link): void {
    const last = end.parent as Link;
    const twin = this.twinOf(last.revision.card as Card, last.name);
    if (twin) {
      this.dropped.push(last);
      this.successors.set(pathOf(end), pathOf(twin));
    } else {
      this.tips.set(pathOf(end), end);
      this.deletedByName.set(end.name, end);
    }
  }
}

function linkTo(parent: Link | undefined, revision: Revision): Link {
  return {
    revision,
    parent,
    name: revision.card?.name ?? parent?.name,
    guarded: !revision.source.stray || parent?.guarded === true,
    depth: (parent?.depth ?? 0) + (identical(parent?.revision.card, revision.card) ? 0 : 1),
  };
}
