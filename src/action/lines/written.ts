// The files that a card is written in, whether that is one JSON file or several of source.
import type { CardReport } from '../../core/report/types.js';
import type { CardTexts } from '../../features/check/types.js';

/** One file's text on each side. */
export interface FileTexts {
  base?: string;
  /** What was judged: in a pull request, the test merge's. */
  head?: string;
  /** The pull request's own commit's, which GitHub counts lines in. */
  own?: string;
}

/** The repository's file that holds `file`, as a finding names it. Undefined for a card that is built. */
export function writtenAt(card: CardReport, texts: CardTexts, file: string | undefined): string | undefined {
  if (texts.built) return undefined;
  return (card.language && file !== card.path && file) || (texts.realPath ?? card.path);
}

/** `path` is one that `writtenAt` gave. */
export function textsOfFile(card: CardReport, texts: CardTexts, path: string): FileTexts {
  const file = path === texts.realPath ? card.path : path;
  const { base, head } = texts.cards ?? {};
  const stated = texts.versionFrom?.origin.file === file ? texts.versionFrom.text : undefined;
  const judged = head?.map ? (head.map.texts.get(file) ?? stated) : texts.head;
  return {
    base: base?.map ? base.map.texts.get(file) : texts.base,
    head: judged,
    own: (head?.map ? texts.headCommitTexts?.get(file) : texts.headCommit) ?? judged,
  };
}
