import { groupBy } from '../../util/collections.js';
import type { Card, Skill } from '../card/model.js';

export interface Pair<T> {
  old: T;
  next: T;
}

export interface Matching<T> {
  removed: T[];
  added: T[];
  shared: Pair<T>[];
}

/** Pairs items that have the same key, first with first. An item whose key is undefined stays unpaired. */
export function match<T>(olds: Iterable<T>, nexts: Iterable<T>, keyOf: (item: T) => string | undefined): Matching<T> {
  const added = new Set(nexts);
  const waiting = groupBy([...added].reverse(), keyOf);
  const removed: T[] = [];
  const shared: Pair<T>[] = [];
  for (const old of olds) {
    const next = waiting.get(keyOf(old))?.pop();
    if (next === undefined) removed.push(old);
    else if (added.delete(next)) shared.push({ old, next });
  }
  return { removed, added: [...added], shared };
}

/** Whether the pairs, which are in the old order, stand in another order among `nexts`. */
export function reordered<T>(shared: Pair<T>[], nexts: Iterable<T>): boolean {
  let inOrder = 0;
  for (const next of nexts) if (next === shared[inOrder]?.next) inOrder++;
  return inOrder < shared.length;
}

/** Two cards, with their skills paired once for every area. */
export interface Comparison {
  base: Card;
  head: Card;
  skills: Matching<Skill>;
  today: string;
}

function matchById({ skills: olds }: Card, { skills: nexts }: Card): Matching<Skill> {
  const matching: Matching<Skill> = { removed: [], added: [], shared: [] };
  for (const old of olds.values()) {
    const next = nexts.get(old.id);
    if (next) matching.shared.push({ old, next });
    else matching.removed.push(old);
  }
  for (const next of nexts.values()) if (!olds.has(next.id)) matching.added.push(next);
  return matching;
}

export function matchSkills(base: Card, head: Card): Matching<Skill> {
  const byId = matchById(base, head);
  if (byId.removed.every(({ idPath }) => idPath)) return byId;
  // Giving an id to a skill that had only a name takes nothing from its callers.
  const added = new Set(byId.added);
  const byName = match(byId.removed, added, (skill) => (added.has(skill) || !skill.idPath ? skill.name : undefined));
  return { ...byName, shared: [...byId.shared, ...byName.shared] };
}

export const writtenAlike = (a: Card, b: Card, part: keyof Card['written']): boolean =>
  a.written[part].text === b.written[part].text;
