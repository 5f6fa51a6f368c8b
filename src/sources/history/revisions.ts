// What one JSON or YAML file held over time.

import { readBase } from '../../core/card/gate.js';
import { idOf } from '../../core/card/loaded.js';
import type { Tree } from '../../io/trees/tree.js';
import { quote } from '../../util/quote.js';
import { identical, type TreeCard } from '../discovery/card.js';
import { sift, survey } from '../discovery/inventory.js';
import { CardReader, type FileText } from '../discovery/reader.js';
import type { Candidate } from '../discovery/scope.js';
import type { Span, Timeline } from './timeline.js';

export interface TrackedPath extends Pick<Candidate, 'path' | 'named' | 'fragments'> {
  /** Discovery does not see it, so it counts only if a card moved there or from there. */
  stray?: true;
}

export interface PathRevision {
  /** The card's id at the time. */
  key: string;
  source: TrackedPath;
  from: number;
  until: number;
  /** Absent once the card is gone. With a `fault`, it may be the last that could be read. */
  card?: TreeCard;
  /** Why it could not be read in full. */
  fault?: string;
}

type Reading = Pick<PathRevision, 'card' | 'fault'> & { recognised?: boolean };

/** A YAML file may hold several cards. A fault hides all of them. */
interface FileCards extends Pick<Reading, 'fault'> {
  cards?: Map<string, Reading>;
}

/** As for a base, comments and trailing commas hide no change. */
function pastSlips(file: FileText, reader: CardReader): FileText {
  const read = reader.glance(file.text).isJson ? undefined : readBase(file.text, file.path);
  return read && 'text' in read ? { ...file, text: read.text } : file;
}

async function readAt(tree: Tree, source: TrackedPath): Promise<FileCards> {
  let oversize: string | undefined;
  // One revision past the limit must not cost the rest of the history.
  const open: Tree['open'] = async (file) => {
    const node = await tree.open(file);
    if (!node || !('oversize' in node)) return node;
    oversize = file;
    return { text: '' };
  };
  const bounded = { listing: tree.listing, open };
  const tooLarge = (): string | undefined => oversize && `${quote(oversize)} is larger than a card may be`;
  const { path, named, fragments } = source;
  const found = await survey(bounded, [{ path, named, fragments }]);
  const [error] = found.syntaxErrors;
  if (found.files.length === 0)
    return error ? { fault: tooLarge() ?? `It cannot be read at line ${error.at.line}: ${error.cause}` } : {};
  // A reader of its own, as a shared one would keep a note on every revision.
  const reader = new CardReader();
  const cards = new Map<string, Reading>();
  for (const written of found.files) {
    const file = { ...pastSlips(written, reader), named };
    const recognised = sift({ ...found, files: [file] }, reader).cards.length > 0;
    cards.set(idOf(file), { card: await reader.load(bounded, file), recognised });
  }
  return { cards, fault: tooLarge() };
}

const isSame = (a: Reading, b: Reading): boolean =>
  a.fault === b.fault && a.card?.realPath === b.card?.realPath && identical(a.card, b.card);

function revisionsOfOne(key: string, source: TrackedPath, spans: Span<FileCards>[]): PathRevision[] {
  const revisions: PathRevision[] = [];
  for (const { from, until, value: file } of spans) {
    const value = { ...file.cards?.get(key), fault: file.fault };
    const last = revisions.at(-1);
    const { fault, card = fault ? last?.card : undefined } = value.recognised || last?.card ? value : ({} as Reading);
    if (last && isSame(last, { card, fault })) last.until = until;
    else if (last || card) revisions.push({ key, source, from, until, card, fault });
  }
  return revisions;
}

/** A revision for each change to the card, its links or its schema files. A file that was a card stays one. */
export async function revisionsOf(timeline: Timeline, source: TrackedPath): Promise<PathRevision[]> {
  const parts = source.fragments?.map((fragment) => ({ ...source, fragments: [fragment] })) ?? [source];
  const traces = parts.map(async (part) => {
    const spans = await timeline.trace((tree) => readAt(tree, part));
    const keys = new Set(spans.flatMap(({ value }) => [...(value.cards?.keys() ?? [])]));
    return [...keys].flatMap((key) => revisionsOfOne(key, part, spans));
  });
  return (await Promise.all(traces)).flat();
}
