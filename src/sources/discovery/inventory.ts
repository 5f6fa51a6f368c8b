// Which of a tree's candidates are cards.
import type { Report } from '../../core/report/types.js';
import { type Destination, follow, type Tree } from '../../io/trees/tree.js';
import type { TreeCard } from './card.js';
import { saysCard, wellKnownName } from './names.js';
import type { CardReader, FileText, Glance } from './reader.js';
import type { Candidate } from './scope.js';

export interface Survey {
  files: (FileText & { named: boolean })[];
  skipped: Report['skipped'];
  /** Sizes by path. */
  oversize: Map<string, number>;
  brokenLinks: { path: string; named: boolean; fault: string }[];
}

/** Where a path leads, with a fault for a link that leads to nothing. */
async function destinationOf(tree: Tree, path: string): Promise<Destination> {
  const destination = await follow(tree, path);
  if ('fault' in destination || destination.content || destination.realPath === path) return destination;
  // The listing does not know a link that has not been staged.
  const isLink = 'target' in ((await tree.open(path)) ?? {});
  return isLink && tree.listing.under(destination.realPath).length === 0 ? { fault: 'leads to no file' } : destination;
}

/** Reads the candidates, and sorts out those with no text. */
export async function survey(tree: Tree, candidates: Candidate[] = []): Promise<Survey> {
  const found: Survey = { files: [], skipped: [], oversize: new Map(), brokenLinks: [] };
  const destinations = await Promise.all(
    candidates.map(({ path, skip }) => (skip ? undefined : destinationOf(tree, path))),
  );
  candidates.forEach(({ path, named, skip = '' }, index) => {
    const destination = destinations[index];
    if (!destination) found.skipped.push({ path, reason: skip });
    else if ('fault' in destination) {
      found.brokenLinks.push({ path, named, fault: destination.fault });
      found.skipped.push({ path, reason: `It is a symbolic link that ${destination.fault}` });
    } else {
      const { realPath, content } = destination;
      if (content && 'text' in content) found.files.push({ path, realPath, named, text: content.text });
      else if (content) {
        found.oversize.set(path, content.oversize);
        found.skipped.push({ path, reason: 'It is larger than a card may be' });
      }
    }
  });
  return found;
}

function whyNoCard(path: string, { isJson, recognition }: Glance): string | undefined {
  if (recognition.kind === 'other') return `It is ${recognition.format}`;
  if (recognition.kind === 'card' || wellKnownName(path)) return undefined;
  if (isJson) return 'It does not look like an agent card';
  return saysCard(path) ? undefined : 'It is not JSON, and nothing in it looks like an agent card';
}

/** Parts the cards from the rest. A file at one of the paths `known` is a card whatever it holds. */
export function sift(
  { files, skipped }: Survey,
  reader: CardReader,
  known: ReadonlySet<string> = new Set(),
): { cards: FileText[]; skipped: Report['skipped'] } {
  const cards: FileText[] = [];
  const others = [...skipped];
  for (const { named, ...file } of files) {
    const reason = named || known.has(file.path) ? undefined : whyNoCard(file.path, reader.glance(file.text));
    if (reason) others.push({ path: file.path, reason });
    else cards.push(file);
  }
  return { cards, skipped: others.sort((a, b) => (a.path < b.path ? -1 : 1)) };
}

export const loadAll = (tree: Tree, files: FileText[], reader: CardReader): Promise<TreeCard[]> =>
  Promise.all(files.map((file) => reader.load(tree, file)));

/** The files among `paths` that look like cards, wherever they are and whatever they are called. */
export async function lookalikes(tree: Tree, paths: string[], reader: CardReader): Promise<TreeCard[]> {
  const candidates = paths.map((path) => ({ path, named: false }));
  const { files } = await survey(tree, candidates);
  const cards = files.filter(({ text }) => reader.glance(text).recognition.kind === 'card');
  return loadAll(tree, cards, reader);
}
