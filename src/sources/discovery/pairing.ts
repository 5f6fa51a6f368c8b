// Finds each card's old self.
import { posix } from 'node:path';
import { loadCard } from '../../core/card/load.js';
import { compareVersions } from '../../core/policy/version-arithmetic.js';
import { groupBy } from '../../util/collections.js';
import { identical, relativesAmong, type TreeCard, twinFolder } from './card.js';

export interface CardPair {
  base?: TreeCard;
  head?: TreeCard;
  /** The base's twins that are gone while this card stays. */
  dropped: TreeCard[];
}

/** Cards that discovery does not see, but that a move may have left or reached. */
export interface Strays {
  inBase(): Promise<TreeCard[]>;
  inHead(gone: TreeCard[]): Promise<TreeCard[]>;
}

type Matcher = (gone: TreeCard[], fresh: TreeCard[]) => [TreeCard, TreeCard][] | Promise<[TreeCard, TreeCard][]>;

/** Pairs cards that share a key. With `certain`, only where one card on each side has it. */
const byKey =
  (keyOf: (card: TreeCard) => string | undefined, certain: boolean): Matcher =>
  (gone, fresh) => {
    const targets = groupBy(fresh, keyOf);
    return [...groupBy(gone, keyOf)].flatMap(([key, olds]) => {
      const news = targets.get(key) ?? [];
      if (certain && (olds.length > 1 || news.length > 1)) return [];
      return olds.slice(0, news.length).map((old, index): [TreeCard, TreeCard] => [old, news[index] as TreeCard]);
    });
  };

/** Cards from one template are alike enough for git to cross them, so a name that only one has goes first. */
const BY_NAME: Matcher[] = [
  byKey(({ name, path }) => name && `${posix.basename(path)}/${name}`, true),
  byKey(({ name }) => name, true),
];
const BY_LIKENESS: Matcher[] = [
  async (gone, fresh) => (await import('./renames.js')).gitRenames(gone, fresh),
  byKey(({ name }) => name, false),
  byKey(twinFolder, false),
];

/** Whether a twin that is dropped had skills of its own. One that lagged at a lower version promised nothing current. */
function takesSkillsAlong(dropped: TreeCard, { base, head }: CardPair): boolean {
  if (identical(dropped, base)) return false;
  const [own, ...others] = [dropped, base, head].map((card) => card && loadCard(card.text, card.path));
  if (!own || compareVersions(own.version?.value ?? '', others[0]?.version?.value ?? '') < 0) return false;
  return [...own.skills.keys()].some((id) => !others.some((other) => other?.skills.has(id)));
}

class Pairing {
  readonly pairs: CardPair[] = [];
  readonly gone: Set<TreeCard>;
  readonly fresh: Set<TreeCard>;
  private readonly pairOf = new Map<TreeCard, CardPair>();
  private readonly baseRelatives: (card: TreeCard) => TreeCard[];
  private readonly headRelatives: (card: TreeCard) => TreeCard[];

  constructor(base: TreeCard[], head: TreeCard[]) {
    this.gone = new Set(base);
    this.fresh = new Set(head);
    this.baseRelatives = relativesAmong(base);
    this.headRelatives = relativesAmong(head);
  }

  /** `gone` and `fresh` shrink as their cards are paired. */
  async apply(matchers: Matcher[], gone = this.gone, fresh = this.fresh): Promise<void> {
    for (const match of matchers) {
      if (gone.size === 0 || fresh.size === 0) return;
      for (const [base, head] of await match([...gone], [...fresh])) {
        gone.delete(base);
        fresh.delete(head);
        this.add(base, head);
      }
      if (BY_LIKENESS.includes(match)) this.settleTwins();
    }
  }

  /** A twin of a paired card is neither new nor deleted. */
  settleTwins(): void {
    for (const card of this.fresh) {
      const twin = this.headRelatives(card).find((other) => this.pairOf.has(other) && identical(card, other));
      const base = twin && this.pairOf.get(twin)?.base;
      if (base && this.fresh.delete(card)) this.add(base, card);
    }
    for (const card of this.gone) {
      const sameAgent = (other: TreeCard): boolean => (card.name ? card.name === other.name : identical(card, other));
      const twin = this.baseRelatives(card).find((other) => this.pairOf.has(other) && sameAgent(other));
      const pair = twin && this.pairOf.get(twin);
      if (pair && !takesSkillsAlong(card, pair) && this.gone.delete(card)) pair.dropped.push(card);
    }
  }

  private add(base: TreeCard, head: TreeCard): void {
    const pair = { base, head, dropped: [] };
    this.pairs.push(pair);
    this.pairOf.set(head, pair);
    if (!this.pairOf.has(base)) this.pairOf.set(base, pair);
  }
}

export async function pairCards(base: TreeCard[], head: TreeCard[], strays?: Strays): Promise<CardPair[]> {
  const pairing = new Pairing(base, head);
  const { gone, fresh } = pairing;
  await pairing.apply([byKey(({ path }) => path, true), ...BY_NAME]);
  pairing.settleTwins();
  await pairing.apply(BY_LIKENESS);
  // Strays come last, or an untouched copy kept as a fixture would be taken for the card that moved.
  const everyMatcher = [...BY_NAME, ...BY_LIKENESS];
  if (strays && gone.size > 0) await pairing.apply(everyMatcher, gone, new Set(await strays.inHead([...gone])));
  if (strays && fresh.size > 0) await pairing.apply(everyMatcher, new Set(await strays.inBase()), fresh);
  pairing.settleTwins();
  return [
    ...pairing.pairs,
    ...[...gone].map((card) => ({ base: card, dropped: [] })),
    ...[...fresh].map((card) => ({ head: card, dropped: [] })),
  ];
}
