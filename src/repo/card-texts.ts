// The texts behind a report, which edits and review comments work on.

import { groupBy } from '../collections.js';
import type { Difference } from './cards/compare.js';
import type { CardReader } from './cards/reader.js';
import { referencesIn } from './cards/schema-files.js';
import type { Change } from './trees/change.js';
import { follow, type Tree, textAt } from './trees/tree.js';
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

async function lostFiles({ base, head }: Difference, tree: Tree, reader: CardReader): Promise<string[]> {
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
  difference: Difference,
  change: Change,
  reader: CardReader,
): Promise<[string, CardTexts]> {
  const { base, head, card, twins } = difference;
  const { own } = change;
  const former = head ? undefined : await formerFiles(change.base, [card.path, ...twins]);
  const headCommit = own && head ? await textAt(own, head.path) : head?.text;
  const realPath = card.realPath === card.path ? undefined : card.realPath;
  const lost = await lostFiles(difference, change.head, reader);
  return [card.path, { base: base?.text, head: head?.text, headCommit, realPath, former, lostFiles: lost }];
}
