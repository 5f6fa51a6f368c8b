// The edit that carries out some remedies, as a new text of one file of the pull request's own commit.
import { applyEdits } from '../../core/edit/edits.js';
import { mend } from '../../core/edit/remedies.js';
import { mendSource } from '../../core/edit/source/mend-source.js';
import type { CardReport, Remedy } from '../../core/report/types.js';
import type { CardTexts } from '../../features/check/types.js';
import { lineMap } from '../lines/line-map.js';
import { textsOfFile, writtenAt } from '../lines/written.js';
import { readHunks } from './hunks.js';
import { suggest } from './suggestion.js';

export interface Offer {
  edit?: { path: string; before: string; after: string };
  /** Why a person has to do it. */
  obstacles: string[];
}

const refusing = (refused: Map<Remedy, string>): Offer => ({
  obstacles: [...refused.values()].map((reason) => `${reason}.`),
});

/** Makes an edit of the test merge's text in the commit's own, if that has the very same lines. */
function carriedOver(merged: string, edited: string, own: string): string | undefined {
  if (merged === own) return edited;
  const change = suggest(merged, edited, readHunks(`@@ -0,0 +1,${merged.split('\n').length} @@`));
  if (!change) return undefined;
  const start = lineMap(merged, own)(change.first) - 1;
  const lines = own.split(/\r?\n/);
  if (change.old.some((line, index) => lines[start + index] !== line)) return undefined;
  return lines.toSpliced(start, change.old.length, ...change.lines).join('\n');
}

function offerInSource(card: CardReport, texts: CardTexts, remedies: Remedy[]): Offer {
  // The file that `versionFrom` names counts only if the report sends the version there.
  const versionFile = card.toPass.find(({ remedy }) => remedy?.kind === 'set-version')?.file;
  const versionFrom = texts.versionFrom?.origin.file === versionFile ? texts.versionFrom : undefined;
  const { edits, refused } = mendSource(remedies, { ...texts.cards, versionFrom });
  if (refused.size > 0) return refusing(refused);
  // A suggestion is for one file, and half of an edit would mend nothing.
  const [only, ...others] = edits;
  const path = only && others.length === 0 && writtenAt(card, texts, only[0]);
  if (!path) return { obstacles: [] };
  const { head = '', own = '' } = textsOfFile(card, texts, path);
  const after = carriedOver(head, applyEdits(head, only[1]), own);
  return { edit: after === undefined ? undefined : { path, before: own, after }, obstacles: [] };
}

export function offer(card: CardReport, texts: CardTexts, remedies: Remedy[]): Offer {
  if (remedies.length === 0) return { obstacles: [] };
  if (card.language) return offerInSource(card, texts, remedies);
  const { base, head, headCommit: before = head, realPath: path = card.path, lostFiles } = texts;
  if (before === undefined) return { obstacles: [] };
  const { edits, refused } = mend(remedies, { head: before, base, hasFile: (file) => !lostFiles?.includes(file) });
  if (refused.size > 0) return refusing(refused);
  return { edit: { path, before, after: applyEdits(before, edits) }, obstacles: [] };
}
