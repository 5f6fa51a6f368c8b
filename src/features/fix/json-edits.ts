// Drafts edits of a JSON card and its twins.

import { posix } from 'node:path';
import { applyEdits, Refusal } from '../../core/edit/edits.js';
import { type Mending, mend } from '../../core/edit/remedies.js';
import type { CardReport, Remedy } from '../../core/report/types.js';
import { sameText } from '../../sources/discovery/card.js';
import type { CardTexts } from '../check/types.js';
import { type Drafts, staleFile } from './drafts.js';

/** What is to be done to one card. */
export interface EditJob extends Pick<Mending, 'tags' | 'replacedBy' | 'precedent'> {
  card: Pick<CardReport, 'path' | 'id' | 'twins'>;
  texts: CardTexts;
  remedies: Remedy[];
}

export interface JsonResult {
  files: string[];
  refused: Map<Remedy, string>;
  signed: boolean;
}

/** The real files behind a card and its twins. It refuses all of them if one cannot be edited. */
function filesOf({ card, texts }: EditJob, drafts: Drafts): { path: string; head?: string; base?: string }[] {
  const { head, base, realPath = card.path, former } = texts;
  if (former) {
    return [...former].flatMap(([file, old]) =>
      'text' in old ? { path: drafts.realPath(file), head: drafts.read(file), base: old.text } : [],
    );
  }
  const paths = new Set([realPath, ...(card.twins ?? [])].map((file) => drafts.realPath(file)));
  const files = Array.from(paths, (path) => ({ path, head: drafts.read(path), base }));
  const holdsCard = (file: (typeof files)[number]): boolean => sameText(file.head ?? '', head ?? '');
  if (!files.slice(0, 1).every(holdsCard)) throw staleFile(card.path);
  // Where git makes no links, a twin that is one is a plain file that holds a path.
  return files.filter(holdsCard);
}

function draftFiles(job: EditJob, drafts: Drafts): JsonResult {
  const { card, texts, remedies, tags, replacedBy, precedent } = job;
  const hasFile = (file: string): boolean =>
    [card.path, texts.realPath ?? card.path].some((path) => drafts.has(posix.join(posix.dirname(path), file)));
  const result: JsonResult = { files: [], refused: new Map(), signed: false };
  for (const { path, head, base } of filesOf(job, drafts)) {
    const { edits, refused, signed } = mend(remedies, { head, base, tags, replacedBy, hasFile, precedent });
    for (const [remedy, reason] of refused) result.refused.set(remedy, reason);
    const text = applyEdits(head ?? '', edits);
    if (text === (head ?? '')) continue;
    drafts.pending.set(path, { text });
    result.files.push(path);
    result.signed ||= signed;
  }
  for (const [path, link] of (result.files.length > 0 && texts.former) || []) {
    if ('target' in link && !drafts.has(path)) drafts.pending.set(path, link);
  }
  return result;
}

export function draftJsonEdits(job: EditJob, drafts: Drafts): JsonResult {
  try {
    return draftFiles(job, drafts);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { files: [], refused: new Map(job.remedies.map((remedy) => [remedy, error.message])), signed: false };
  }
}
