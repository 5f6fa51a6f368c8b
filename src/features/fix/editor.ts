import { idOf, type LoadedCard } from '../../core/card/loaded.js';
import { ORIGIN } from '../../core/card/template.js';
import type { Remedy } from '../../core/report/types.js';
import type { LocalOptions } from '../../sources/discovery/types.js';
import { append } from '../../util/collections.js';
import { discoverCards } from '../check/index.js';
import { Drafts } from './drafts.js';
import { isForSource, versionFromOf } from './fixable.js';
import { draftJsonEdits, type EditJob } from './json-edits.js';
import type { SourceTask } from './source-edits.js';

/** What was done to one card. */
export interface EditOutcome {
  files: string[];
  /** By `remedyKey`, so that a later edit of one thing stands for the earlier. */
  done: Map<string, Remedy>;
  /** Why a remedy needs a person, by `remedyKey`. */
  refused: Map<string, string>;
  signed: boolean;
  /** The card was written by `verify`, from an agent that the edit does not reach. */
  snapshot?: boolean;
  /** The successor that its deprecations name. */
  replacedBy?: string;
}

export const remedyKey = (remedy: Remedy): string => `${remedy.kind} ${('skill' in remedy && remedy.skill) || ''}`;

/** Carries out remedies on cards, as drafts. */
export class Editor {
  readonly drafts: Drafts;
  /** By `idOf` the card. */
  readonly outcomes = new Map<string, EditOutcome>();
  /** For each edited file, the JSON of the cards whose secrets a diff of it must not show. */
  readonly cardTexts = new Map<string, string[]>();

  /** `cards` are globs of files that hold cards, whether or not discovery finds them. */
  constructor(
    root: string,
    private readonly options: Pick<LocalOptions, 'configFile'> & { cards?: string[] },
  ) {
    this.drafts = new Drafts(root);
  }

  /** Every card, with the drafts in place. */
  async reread(): Promise<LoadedCard[]> {
    const { root, pending } = this.drafts;
    const { configFile, cards: alsoCards } = this.options;
    return (await discoverCards({ cwd: root, configFile, drafts: pending, alsoCards })).cards;
  }

  /** Returns whether anything changed. */
  async apply(jobs: EditJob[]): Promise<boolean> {
    const before = new Map(this.drafts.pending);
    await this.applyToSource(jobs);
    const precedent = {};
    for (const job of jobs) {
      const remedies = job.remedies.filter((remedy) => !isForSource(remedy, job.texts));
      if (remedies.length === 0) continue;
      const { files, refused, signed } = draftJsonEdits({ ...job, remedies, precedent }, this.drafts);
      for (const [remedy, reason] of refused) this.refuse(job, remedy, reason);
      const done = remedies.filter((remedy) => !refused.has(remedy));
      this.record(job, done, files);
      this.outcomeOf(job).signed ||= signed;
    }
    return [...this.drafts.pending].some(([path, draft]) => before.get(path) !== draft);
  }

  refuse(job: Pick<EditJob, 'card'>, remedy: Remedy, reason: string): void {
    this.outcomeOf(job).refused.set(remedyKey(remedy), reason);
  }

  private async applyToSource(jobs: EditJob[]): Promise<void> {
    const tasks = new Map<SourceTask, EditJob>();
    for (const job of jobs) {
      const { texts, replacedBy } = job;
      for (const remedy of job.remedies.filter((one) => isForSource(one, texts))) {
        tasks.set({ ...texts.cards, versionFrom: versionFromOf(texts), replacedBy, remedy }, job);
      }
    }
    if (tasks.size === 0) return;
    const { draftSourceEdits } = await import('./source-edits.js');
    const results = await draftSourceEdits([...tasks.keys()], this.drafts, () => this.reread());
    for (const [task, job] of tasks) {
      const result = results.get(task);
      if (result && 'refusal' in result) this.refuse(job, task.remedy, result.refusal);
      else if (result) this.record(job, [result.remedy], result.files);
    }
  }

  private record(job: EditJob, remedies: Remedy[], files: string[]): void {
    if (files.length === 0) return;
    const outcome = this.outcomeOf(job);
    outcome.snapshot ||= (job.texts.head ?? job.texts.base)?.includes(ORIGIN);
    outcome.replacedBy ??= job.replacedBy;
    for (const remedy of remedies) {
      outcome.done.set(remedyKey(remedy), remedy);
      outcome.refused.delete(remedyKey(remedy));
    }
    for (const path of files) {
      if (!outcome.files.includes(path)) outcome.files.push(path);
      for (const text of [job.texts.base, job.texts.head]) if (text) append(this.cardTexts, path, text);
    }
  }

  /** Any of a card's twins may be the one that stands for it. */
  private outcomeOf({ card }: Pick<EditJob, 'card'>): EditOutcome {
    const known = [idOf(card), ...(card.twins ?? [])].map((name) => this.outcomes.get(name)).find(Boolean);
    if (known) return known;
    const outcome: EditOutcome = { files: [], done: new Map(), refused: new Map(), signed: false };
    this.outcomes.set(idOf(card), outcome);
    return outcome;
  }
}
