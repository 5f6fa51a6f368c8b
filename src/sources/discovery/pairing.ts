// Finds each card's old self.

import { posix } from 'node:path';
import { idOf, type LoadedCard } from '../../core/card/loaded.js';
import { groupBy } from '../../util/collections.js';
import { valueAt } from '../../util/json.js';
import { jsonIn } from '../schema-files.js';
import { identical, isInCode, relativesAmong, type TreeCard, twinFolder } from './card.js';
import { copiesAmong } from './copies.js';
import { homeOf } from './names.js';
import { CardReader } from './reader.js';
import type { Strays } from './strays.js';

export interface CardPair {
  base?: TreeCard;
  head?: TreeCard;
  /** The base's identical twins that are gone while this card stays. */
  dropped: TreeCard[];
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

/** Only for cards in code or YAML, whose text says little of the file that it is in. */
const whereMapped =
  (match: Matcher): Matcher =>
  async (gone, fresh) =>
    [...gone, ...fresh].some(({ map }) => map)
      ? (await match(gone, fresh)).filter(([old, next]) => old.map || next.map)
      : [];

function skillsOf({ text }: TreeCard): string | undefined {
  const skills = valueAt(jsonIn(text), ['skills']);
  const ids = Array.isArray(skills) ? skills.flatMap((skill) => valueAt(skill, ['id']) ?? []) : [];
  return ids.length > 0 ? JSON.stringify(ids.sort()) : undefined;
}

/** Pairs cards of one file that share a key. */
const inItsFile = (keyOf: (card: TreeCard) => string | undefined, certain: boolean): Matcher =>
  whereMapped(
    byKey((card) => {
      const key = keyOf(card);
      return key && `${card.path}\0${key}`;
    }, certain),
  );

/** A line is no identity, so only a card that goes by its agent's name, or is a whole file, stays by its id. */
const idKey = (card: TreeCard): string | undefined =>
  isInCode(card) && card.id !== `${card.path}#${card.name}` ? undefined : idOf(card);

const IN_PLACE: Matcher[] = [
  inItsFile((card) => card.map && card.text, false),
  inItsFile((card) => card.name && `${card.name}\0${skillsOf(card)}`, true),
  byKey(idKey, true),
  inItsFile(({ name }) => name, false),
];
const BY_SKILLS: Matcher[] = [
  inItsFile(skillsOf, false),
  whereMapped(byKey(skillsOf, true)),
  whereMapped(byKey(({ path }) => path, true)),
];
const BY_LIKENESS: Matcher[] = [
  async (gone, fresh) => (await import('./renames.js')).gitRenames(gone, fresh),
  byKey(({ name }) => name, false),
  byKey(twinFolder, false),
  whereMapped(byKey(({ path }) => path, false)),
  whereMapped(byKey(({ path }) => homeOf(path), true)),
];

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
    const [twinsOf, copiesOf] = [relativesAmong(base), copiesAmong(base)];
    this.baseRelatives = (card) => [...twinsOf(card), ...copiesOf(card)];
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

  /** A twin or a copy of a paired card is neither new nor deleted. One that goes is compared with the one that stays. */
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
      if (!pair?.head || !this.gone.delete(card)) continue;
      if (identical(card, pair.base)) pair.dropped.push(card);
      // The card that stays may need a report of its own as well.
      else
        this.add(card, {
          ...pair.head,
          ...(!identical(pair.base, pair.head) && { id: `${pair.head.path}#${card.path}` }),
        });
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
  await pairing.apply([...IN_PLACE, ...BY_NAME]);
  pairing.settleTwins();
  await pairing.apply([...BY_SKILLS, ...BY_LIKENESS]);
  // Strays come last, or an untouched copy kept as a fixture would be taken for the card that moved.
  const everyMatcher = [...IN_PLACE, ...BY_NAME, ...BY_SKILLS, ...BY_LIKENESS];
  if (strays && gone.size > 0) await pairing.apply(everyMatcher, gone, new Set(await strays.inHead([...gone])));
  if (strays && fresh.size > 0) await pairing.apply(everyMatcher, new Set(await strays.inBase()), fresh);
  pairing.settleTwins();
  return [
    ...pairing.pairs,
    ...[...gone].map((card) => ({ base: card, dropped: [] })),
    ...[...fresh].map((card) => ({ head: card, dropped: [] })),
  ];
}

/** Pairs the cards of two files, as if the one had become the other. */
export async function pairLoaded(
  olds: LoadedCard[],
  nexts: LoadedCard[],
): Promise<{ base?: LoadedCard; head?: LoadedCard }[]> {
  const reader = new CardReader();
  const given = new Map<string | undefined, LoadedCard>();
  const inOneFile = (card: LoadedCard): TreeCard => {
    const realPath = String(given.size);
    given.set(realPath, card);
    return { ...card, files: {}, path: '', id: realPath, realPath, name: reader.glance(card.text).name };
  };
  const pairs = await pairCards(olds.map(inOneFile), nexts.map(inOneFile));
  return pairs.map(({ base, head }) => ({ base: given.get(base?.realPath), head: given.get(head?.realPath) }));
}
