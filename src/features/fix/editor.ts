import { posix } from 'node:path';
import { applyEdits, Refusal } from '../../core/edit/edits.js';
import { type Mended, mend } from '../../core/edit/remedies.js';
import type { CardReport, Remedy } from '../../core/report/types.js';
import { sameText } from '../../sources/discovery/card.js';
import { quote } from '../../util/quote.js';
import type { CardTexts } from '../check/types.js';
import { Drafts } from './drafts.js';

export type CardFiles = Pick<CardReport, 'path' | 'twins'>;

/** What was done to one card. */
export interface EditOutcome {
  files: string[];
  /** By `remedyKey`, so that a later edit of one thing stands for the earlier. */
  done: Map<string, Remedy>;
  /** Why a remedy needs a person, by `remedyKey`. */
  refused: Map<string, string>;
  signed: boolean;
}

export const remedyKey = (remedy: Remedy): string =>
  JSON.stringify([remedy.kind, 'skill' in remedy ? remedy.skill : null]);

/** Carries out remedies on cards and their twins, as drafts. */
export class Editor {
  readonly drafts: Drafts;
  /** By the card's path. */
  readonly outcomes = new Map<string, EditOutcome>();
  /** Each edited file's base, whose secrets a diff must not show either. */
  readonly bases = new Map<string, string>();

  constructor(root: string) {
    this.drafts = new Drafts(root);
  }

  /** Returns whether anything changed. */
  apply(card: CardFiles, texts: CardTexts, remedies: Remedy[], tags = false): boolean {
    if (remedies.length === 0) return false;
    const outcome = this.outcomeOf(card);
    const hasFile = (file: string): boolean =>
      [card.path, texts.realPath ?? card.path].some((path) => this.drafts.has(posix.join(posix.dirname(path), file)));
    const mendText = (head: string | undefined, base = texts.base): Mended =>
      mend(remedies, { head, base, tags, hasFile });

    const files = this.textsOf(card, texts, (reason) => {
      for (const remedy of remedies) outcome.refused.set(remedyKey(remedy), reason);
    });
    let changed = false;
    for (const { path, head, base } of files) {
      const { edits, refused, signed } = mendText(head, base);
      for (const [remedy, reason] of refused) outcome.refused.set(remedyKey(remedy), reason);
      const text = applyEdits(head ?? '', edits);
      if (text === (head ?? '')) continue;
      changed = true;
      this.drafts.pending.set(path, { text });
      if (texts.base) this.bases.set(path, texts.base);
      if (!outcome.files.includes(path)) outcome.files.push(path);
      for (const remedy of remedies) if (!refused.has(remedy)) outcome.done.set(remedyKey(remedy), remedy);
      outcome.signed ||= signed;
    }
    for (const [path, link] of (changed && texts.former) || []) {
      if ('target' in link && !this.drafts.has(path)) this.drafts.pending.set(path, link);
    }
    return changed;
  }

  /** Any of a card's twins may be the one that stands for it. */
  private outcomeOf({ path, twins = [] }: CardFiles): EditOutcome {
    const known = [path, ...twins].map((name) => this.outcomes.get(name)).find(Boolean);
    if (known) return known;
    const outcome: EditOutcome = { files: [], done: new Map(), refused: new Map(), signed: false };
    this.outcomes.set(path, outcome);
    return outcome;
  }

  /** The real files behind a card and its twins: all of them, or none if one cannot be edited. */
  private textsOf(
    { path, twins = [] }: CardFiles,
    { head, realPath = path, former }: CardTexts,
    refuse: (reason: string) => void,
  ): { path: string; head?: string; base?: string }[] {
    const { drafts } = this;
    try {
      if (former) {
        return [...former].flatMap(([file, old]) =>
          'text' in old ? { path: drafts.realPath(file), head: drafts.read(file), base: old.text } : [],
        );
      }
      const paths = new Set([realPath, ...twins].map((file) => drafts.realPath(file)));
      const files = Array.from(paths, (file) => ({ path: file, head: drafts.read(file) }));
      const holdsCard = (file: (typeof files)[number]): boolean => sameText(file.head ?? '', head ?? '');
      if (!files.slice(0, 1).every(holdsCard)) {
        throw new Refusal(`${quote(path)} is not checked out, or changed while it was being checked`);
      }
      // Where git makes no links, a twin that is one is a plain file that holds a path.
      return files.filter(holdsCard);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refuse(error.message);
      return [];
    }
  }
}
