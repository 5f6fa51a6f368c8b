// Reads source files over time, and as seldom as it can.

import { type Tree, textAt } from '../../io/trees/tree.js';
import { memo } from '../../util/collections.js';
import { mayHoldCard, SEARCH_WORDS } from '../code/hints.js';
import { identical } from '../discovery/card.js';
import { type CodeInventory, codeInScope } from '../discovery/code-cards.js';
import { CardReader } from '../discovery/reader.js';
import type { Candidate, DiscoveryScope } from '../discovery/scope.js';
import type { Shortcut, Span, Timeline } from './timeline.js';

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

const HINT = new RegExp(`(?:${SEARCH_WORDS.join('|')}).*`, 'g');

const isBarren = ({ cards, syntaxErrors, cardFiles }: CodeInventory): boolean =>
  cards.length + syntaxErrors.length + cardFiles.length === 0;

/** In Go, Java and C# a card is read from whole packages, though its values are written in a file or two. */
const BY_ORIGINS: Shortcut<CodeInventory> = {
  vitalFiles({ cards }) {
    const places = cards.flatMap(({ map }) => (map ? [map.start, ...map.origins.values()] : []));
    return [...new Set(places.map(({ file }) => file))];
  },
  same: (a, b) =>
    a.cards.length > 0 &&
    a.cards.length === b.cards.length &&
    a.cards.every((card, index) => card.id === b.cards[index]?.id && identical(card, b.cards[index])),
};

export class CodeTracer {
  private readonly inTurn = inTurns();
  private readonly samples = new Map<string, Promise<Span<CodeInventory>[]>>();
  private readonly present = new Map<string, Promise<CodeInventory>>();

  /** `named` are the files that hold a card whatever discovery thinks of them. */
  constructor(
    private readonly timeline: Timeline,
    private readonly scope: DiscoveryScope,
    private readonly named: Candidate[],
  ) {}

  /** One reading for each stretch in which the files' mentions of cards stay as they are: at its end, or else its start. */
  sample(paths: string[]): Promise<Span<CodeInventory>[]> {
    const { timeline } = this;
    const sampleOf = async ({ from, until }: Span<string>): Promise<Span<CodeInventory>> => {
      const last = await this.read(timeline.treeAt(until - 1), paths);
      const edited = paths.some((path) => timeline.entryAt(path, from)?.id !== timeline.entryAt(path, until - 1)?.id);
      return { from, until, value: isBarren(last) && edited ? await this.read(timeline.treeAt(from), paths) : last };
    };
    return memo(this.samples, paths.join('\0'), async () => Promise.all((await this.stretches(paths)).map(sampleOf)));
  }

  /** Most files only mention cards, so a stretch with no card at either end is not parsed in between. */
  async trace(paths: string[]): Promise<Span<CodeInventory>[]> {
    const { timeline } = this;
    const traces = (await this.sample(paths)).map((span) => {
      const { from, until, value } = span;
      if (isBarren(value) || until - from === 1) return span;
      return timeline.trace((tree) => this.read(tree, paths), from, until, BY_ORIGINS);
    });
    return (await Promise.all(traces)).flat();
  }

  /** The times between changes of what the files say of cards. */
  private async stretches(paths: string[]): Promise<Span<string>[]> {
    const stretches: Span<string>[] = [];
    const mentionsIn = async (tree: Tree): Promise<string> =>
      JSON.stringify(await Promise.all(paths.map((path) => this.mentions(tree, path))));
    for (const span of await this.timeline.trace(mentionsIn)) {
      const last = stretches.at(-1);
      if (last?.value === span.value) last.until = span.until;
      else stretches.push(span);
    }
    return stretches;
  }

  /** Absent for a file that is not worth parsing. One that is too large is parsed for the reason alone. */
  private async mentions(tree: Tree, path: string): Promise<string[] | undefined> {
    const text = await textAt(tree, path);
    if (text === undefined) return tree.listing.get(path) && [];
    const mentions = text.match(HINT);
    if (this.named.some((file) => file.path === path)) return mentions ?? [];
    return mentions && mayHoldCard(path, text) ? mentions : undefined;
  }

  private read(tree: Tree, paths: string[]): Promise<CodeInventory> {
    const parse = () => this.parse(tree, paths);
    return tree === this.timeline.working ? memo(this.present, paths.join('\0'), parse) : parse();
  }

  private async parse(tree: Tree, paths: string[]): Promise<CodeInventory> {
    const mentions = await Promise.all(paths.map((path) => this.mentions(tree, path)));
    const parsed = paths.filter((_, index) => mentions[index]);
    const scope = { ...this.scope, namedCode: new Map([[tree, this.named]]) };
    const work = () => codeInScope(tree, parsed, scope, new CardReader());
    return parsed.length > 0 ? this.inTurn(work) : work();
  }
}
