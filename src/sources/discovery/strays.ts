// Cards that discovery does not see, but that a move may have left or reached.
import type { Sides } from '../../io/trees/change.js';
import { type Tree, textAt } from '../../io/trees/tree.js';
import { mayHoldCard } from '../code/hints.js';
import { isCode, isData } from '../formats.js';
import type { TreeCard } from './card.js';
import type { ChangedCode } from './changed-code.js';
import { codeCardsIn } from './code-cards.js';
import { lookalikes } from './inventory.js';
import type { CardReader } from './reader.js';
import type { DiscoveryScope } from './scope.js';

export interface Strays {
  inBase(): Promise<TreeCard[]>;
  inHead(gone: TreeCard[]): Promise<TreeCard[]>;
}

interface Whereabouts {
  scope: DiscoveryScope;
  changed: string[];
  /** The paths of the cards that discovery found. */
  basePaths: Set<string>;
  headPaths: Set<string>;
  code: ChangedCode;
}

const NOT_SEEN = 'Discovery does not look there';

export function straysBetween(
  { base, head }: Sides,
  { scope, changed, basePaths, headPaths, code }: Whereabouts,
  reader: CardReader,
): Strays {
  async function unseenIn(tree: Tree, paths: string[]): Promise<TreeCard[]> {
    const seen = tree === base ? new Set([...basePaths, ...headPaths]) : headPaths;
    const unseen = [...new Set(paths)].filter((path) => !seen.has(path) && tree.listing.get(path));
    const sources = unseen.filter(isCode);
    const texts = await Promise.all(sources.map((path) => textAt(tree, path)));
    const [files, { cards }] = await Promise.all([
      lookalikes(tree, unseen.filter(isData), reader),
      codeCardsIn(
        tree,
        sources.filter((path, index) => mayHoldCard(path, texts[index] ?? '')),
        reader,
      ),
    ]);
    return [...files, ...cards.filter(({ path }) => !seen.has(path))].map((card) => ({ ...card, stray: NOT_SEEN }));
  }

  return {
    async inHead(gone) {
      const touched = new Set([...changed, ...gone.map(({ path }) => path)]);
      const old = new Set(code.before.lookalikes.map(({ id }) => id));
      const doubted = code.after.lookalikes.filter(({ id, path }) => touched.has(path) && !old.has(id));
      const known = new Set(code.after.lookalikes.map(({ path }) => path));
      const paths = [...changed, ...gone.map(({ realPath }) => realPath)].filter((path) => !known.has(path));
      return [...doubted, ...(await unseenIn(head, paths))];
    },
    async inBase() {
      // A fixture or an example that becomes a real card had no clients.
      const paths = changed.filter((path) => isData(path) && base.listing.get(path) && !scope.exclusion(path));
      const kept = await Promise.all(paths.map((path) => (head.unstaged ? head.open(path) : head.listing.get(path))));
      return unseenIn(
        base,
        paths.filter((_, index) => !kept[index]),
      );
    },
  };
}
