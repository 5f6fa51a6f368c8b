// Which of a tree's candidates are cards.
import type { Position } from '../../core/card/source-map.js';
import type { Report } from '../../core/report/types.js';
import { type Destination, follow, type Tree } from '../../io/trees/tree.js';
import { isYaml } from '../formats.js';
import type { TreeCard } from './card.js';
import { isCardPlace, saysCard, wellKnownName } from './names.js';
import type { CardReader, FileText, Glance } from './reader.js';
import type { Candidate } from './scope.js';

/** A syntax error that keeps a card, or a part of it, from being read. */
export interface HiddenCard {
  /** The card's file. */
  path: string;
  at: Position;
  /** "it is not valid YAML" */
  cause: string;
}

export interface Survey {
  files: (FileText & { named: boolean })[];
  skipped: Report['skipped'];
  /** Sizes by path. */
  oversize: Map<string, number>;
  /** The YAML files that do not parse. */
  syntaxErrors: (HiddenCard & { named: boolean })[];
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

/** JSON is YAML too, so this also reads a card from inside a JSON file. */
async function addYaml(found: Survey, file: Survey['files'][number], fragments = ['']): Promise<void> {
  const { path, named, text } = file;
  const { readYamlCards } = await import('../yaml/read.js');
  for (const fragment of fragments) {
    const reading = readYamlCards(path, text, fragment);
    if ('cards' in reading) found.files.push(...reading.cards.map((card) => ({ ...file, ...card })));
    else {
      found.syntaxErrors.push({ path, named, at: reading.at, cause: reading.fault });
      found.skipped.push({ path, reason: `It cannot be read at line ${reading.at.line}: ${reading.fault}` });
      return;
    }
  }
}

/** Reads the candidates, and sorts out those with no text. */
export async function survey(tree: Tree, candidates: Candidate[] = []): Promise<Survey> {
  const found: Survey = { files: [], skipped: [], oversize: new Map(), syntaxErrors: [], brokenLinks: [] };
  const destinations = await Promise.all(
    candidates.map(({ path, skip }) => (skip ? undefined : destinationOf(tree, path))),
  );
  for (const [index, candidate] of candidates.entries()) {
    const { path, named, fragments, skip = '' } = candidate;
    const destination = destinations[index];
    if (!destination) found.skipped.push({ path, reason: skip });
    else if ('fault' in destination) {
      found.brokenLinks.push({ path, named, fault: destination.fault });
      found.skipped.push({ path, reason: `It is a symbolic link that ${destination.fault}` });
    } else {
      const { realPath, content } = destination;
      if (content && 'text' in content) {
        const file = { path, realPath, named, text: content.text };
        if (isYaml(path) || fragments) await addYaml(found, file, fragments);
        else found.files.push(file);
      } else if (content) {
        found.oversize.set(path, content.oversize);
        found.skipped.push({ path, reason: 'It is larger than a card may be' });
      }
    }
  }
  return found;
}

function whyNoCard(path: string, { isJson, recognition, hasCardShape }: Glance): string | undefined {
  if (recognition.kind === 'other') return `It is ${recognition.format}`;
  if (!isCardPlace(path))
    return hasCardShape ? undefined : `It ${isJson ? 'does not look like an agent card' : 'is not JSON'}`;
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
