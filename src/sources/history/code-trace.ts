// Reads source files over time.

import { type Tree, textAt } from '../../io/trees/tree.js';
import { memo } from '../../util/collections.js';
import { mayHoldCard, SEARCH_WORDS } from '../code/hints.js';
import { type CodeInventory, codeInScope, NO_CODE } from '../discovery/code-cards.js';
import { CardReader } from '../discovery/reader.js';
import type { Candidate, DiscoveryScope } from '../discovery/scope.js';
import type { Span, Timeline } from './timeline.js';

/** Each reading holds parsed files, so only this many are under way. */
const AT_ONCE = 32;

function inTurns(): <T>(work: () => Promise<T>) => Promise<T> {
  const lanes: Promise<unknown>[] = [];
  let count = 0;
  return (work) => {
    const lane = count++ % AT_ONCE;
    const result = (lanes[lane] ?? Promise.resolve()).then(work);
    lanes[lane] = result.catch(() => {});
    return result;
  };
}

export class CodeTracer {
  private readonly inTurn = inTurns();
  private readonly traces = new Map<string, Promise<Span<CodeInventory>[]>>();

  /** `named` are the files that hold a card whatever discovery thinks of them. */
  constructor(
    private readonly timeline: Timeline,
    private readonly scope: DiscoveryScope,
    private readonly named: Candidate[],
  ) {}

  /** Reads the files together, at every commit that changes them or anything that their reading looked at. */
  trace(paths: string[]): Promise<Span<CodeInventory>[]> {
    return memo(this.traces, paths.join('\0'), () => this.timeline.trace((tree) => this.read(tree, paths)));
  }

  /** The same test as discovery's. A file that is too large is handed on, so that the reader says so. */
  private async isWorthParsing(tree: Tree, path: string): Promise<boolean> {
    const text = await textAt(tree, path);
    if (text === undefined) return tree.listing.get(path) !== undefined;
    if (this.named.some((file) => file.path === path)) return true;
    return SEARCH_WORDS.some((word) => text.includes(word)) && mayHoldCard(path, text);
  }

  private async read(tree: Tree, paths: string[]): Promise<CodeInventory> {
    const worth = await Promise.all(paths.map((path) => this.isWorthParsing(tree, path)));
    const parsed = paths.filter((_, index) => worth[index]);
    if (parsed.length === 0) return NO_CODE;
    const scope = { ...this.scope, namedCode: new Map([[tree, this.named]]) };
    return this.inTurn(() => codeInScope(tree, parsed, scope, new CardReader()));
  }
}
