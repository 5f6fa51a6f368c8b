// The texts behind a report, which edits and review comments work on.

import { idOf } from '../../core/card/loaded.js';
import type { StatedVersion } from '../../core/input.js';
import type { Changeset } from '../../io/trees/change.js';
import { follow, type Tree, textAt } from '../../io/trees/tree.js';
import type { TreeCard } from '../../sources/discovery/card.js';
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
  if (!base || !head || head.map || dropped.length === 0) return [];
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

async function ownTexts(
  head: TreeCard | undefined,
  versionFrom: StatedVersion | undefined,
  own: Tree | undefined,
): Promise<CardTexts['headCommitTexts']> {
  const judged = new Map(head?.map?.texts);
  if (versionFrom) judged.set(versionFrom.origin.file, versionFrom.text);
  if (!own) return judged;
  const texts = await Promise.all([...judged.keys()].map(async (path) => ({ path, text: await textAt(own, path) })));
  return new Map(texts.flatMap(({ path, text }) => (text === undefined ? [] : [[path, text]])));
}

export async function textsOf(
  difference: ChangedCard,
  change: Changeset,
  reader: CardReader,
  versionFrom: StatedVersion | undefined,
): Promise<[string, CardTexts]> {
  const { base, head, card, twins } = difference;
  const { own } = change;
  const former = head || card.map ? undefined : await formerFiles(change.base, [card.path, ...twins]);
  const headCommit = own && head && !head.map ? await textAt(own, head.path) : head?.text;
  const realPath = card.realPath === card.path ? undefined : card.realPath;
  const lost = await lostFiles(difference, change.head, reader);
  return [
    idOf(card),
    {
      base: base?.text,
      head: head?.text,
      cards: { base, head },
      headCommit,
      headCommitTexts: await ownTexts(head, versionFrom, own),
      realPath,
      former,
      lostFiles: lost,
      versionFrom,
    },
  ];
}
