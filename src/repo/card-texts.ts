// The texts behind a report, which edits and review comments work on.
import type { Difference } from './cards/compare.js';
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

export async function textsOf({ base, head, card, twins }: Difference, change: Change): Promise<[string, CardTexts]> {
  const { own } = change;
  const former = head ? undefined : await formerFiles(change.base, [card.path, ...twins]);
  const headCommit = own && head ? await textAt(own, head.path) : head?.text;
  const realPath = card.realPath === card.path ? undefined : card.realPath;
  return [card.path, { base: base?.text, head: head?.text, headCommit, realPath, former }];
}
