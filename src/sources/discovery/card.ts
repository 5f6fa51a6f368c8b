import { posix } from 'node:path';
import type { LoadedCard } from '../../core/card/loaded.js';
import { isCodeMap } from '../../core/card/source-map.js';
import type { Files } from '../../core/schema/types.js';
import { sameUnread } from '../../core/unread/revisions.js';
import { groupBy } from '../../util/collections.js';
import { hasCardName } from './names.js';

export interface TreeCard extends LoadedCard {
  files: Files;
  /** The same as `path`, unless that passes through a link. */
  realPath: string;
  /** The agent's name. */
  name?: string;
  /** The paths that its references name and the tree lacks. */
  unresolved?: string[];
  /** The paths of the schema files that were found. */
  schemaPaths?: string[];
  /** A file of its own that is past the limit. It then has the file's blob id in place of that text. */
  oversize?: string;
  /** Discovery does not take it for a card, for this reason. It is here because it was one, or has become one. */
  stray?: string;
}

const plain = (text: string): string => text.replaceAll('\r\n', '\n').trim();

/** A checkout may change line ends, and an editor a BOM or the last newline. */
export const sameText = (a: string, b: string): boolean => a === b || plain(a) === plain(b);

export const isInCode = ({ map }: LoadedCard): boolean => isCodeMap(map);

/** Every file that the card was read from. */
export const inputsOf = ({ path, realPath, map, schemaPaths = [] }: TreeCard): string[] => [
  ...new Set([path, realPath, ...(map?.texts.keys() ?? []), ...schemaPaths]),
];

/** Whether two cards have the same text and the same schema files. Two absent cards are the same too. */
export function identical(a: TreeCard | undefined, b: TreeCard | undefined): boolean {
  if (!a || !b) return a === b;
  const files = Object.entries(a.files);
  return (
    sameText(a.text, b.text) &&
    sameUnread(a.map?.unread, b.map?.unread) &&
    files.length === Object.keys(b.files).length &&
    files.every(([path, text]) => Object.hasOwn(b.files, path) && sameText(text, b.files[path] ?? ''))
  );
}

/** The folder in which a card has twins. Those in `agent_cards/` have none, as each is another agent's. */
export const twinFolder = ({ path }: TreeCard): string | undefined =>
  hasCardName(path) ? posix.dirname(path) : undefined;

const fileOfItsOwn = ({ id, realPath }: TreeCard): string | undefined => (id === undefined ? realPath : undefined);

/** Finds the cards that may be a card's twins: its neighbours under a card's name, and other ways to the same file. */
export function relativesAmong(cards: TreeCard[]): (card: TreeCard) => TreeCard[] {
  const byFolder = groupBy(cards, twinFolder);
  const byFile = groupBy(cards, fileOfItsOwn);
  return (card) => [...new Set([...(byFolder.get(twinFolder(card)) ?? []), ...(byFile.get(fileOfItsOwn(card)) ?? [])])];
}

export const pathsOf = (files: { path: string }[]): Set<string> => new Set(files.map(({ path }) => path));
