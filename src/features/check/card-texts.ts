// The texts behind a report, which edits and review comments work on.

import { idOf } from '../../core/card/loaded.js';
import type { Changeset } from '../../io/trees/change.js';
import { follow, type Tree, textAt } from '../../io/trees/tree.js';
import type { ChangedCard } from '../../sources/discovery/compare.js';
import type { CardReader } from '../../sources/discovery/reader.js';
import { referencesIn } from '../../sources/schema-files.js';
import { groupBy } from '../../util/collections.js';
import type { CardTexts } from './types.js';

async function formerFiles(tree: Tree, paths: string[]): Promise<CardTexts['former']> {
  const destinations = await Promise.all(paths.map((path) => follow(tree, path)));
  const all = [
    ...paths,
    ...destinations.flatMap((destination) => ('fault' in destination ? [] : destination.realPath)),
  ];
  const nodes = await Promise.all(all.map(async (path) => ({ path, node: await tree.open(path) })));
  return new Map(nodes.flatMap(({ path, node }) => (node && !('oversize' in node) ? [[path, node]] : [])));
}

async function lostFiles({ base, head }: ChangedCard, tree: Tree, reader: CardReader): Promise<string[]> {
  const dropped = Object.keys(base?.files ?? {}).filter((path) => !Object.hasOwn(head?.files ?? {}, path));
  if (!base || !head || dropped.length === 0) return [];
  const { files } = await reader.load(tree, { ...head, text: base.text });
  const references = Object.entries(files).flatMap(([from, text]) =>
    referencesIn(text, from).map((to) => ({ from, to })),
  );
  const referrers = groupBy(references, ({ to }) => to);
  const lost = new Set(dropped.filter((path) => !Object.hasOwn(files, path)));
  // A set's loop also visits what is added on the way.
  for (const path of lost) for (const { from } of referrers.get(path) ?? []) lost.add(from);
  return [...lost];
}

export async function textsOf(
  difference: ChangedCard,
  change: Changeset,
  reader: CardReader,
): Promise<[string, CardTexts]> {
  const { base, head, card, twins } = difference;
  const { own } = change;
  const former = head ? undefined : await formerFiles(change.base, [card.path, ...twins]);
  const headCommit = own && head ? await textAt(own, head.path) : head?.text;
  const realPath = card.realPath === card.path ? undefined : card.realPath;
  const lost = await lostFiles(difference, change.head, reader);
  return [
    idOf(card),
    { base: base?.text, head: head?.text, cards: { base, head }, headCommit, realPath, former, lostFiles: lost },
  ];
}
