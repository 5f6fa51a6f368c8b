// Drafts edits of code and YAML, and keeps those after which nothing else in any card reads differently.

import { idOf, type LoadedCard } from '../../core/card/loaded.js';
import { applyEdits, type Edit, Refusal } from '../../core/edit/edits.js';
import { changedOnlyBy } from '../../core/edit/source/effects.js';
import { literalAt, literalKey, literalOf } from '../../core/edit/source/literal.js';
import { type MendedSource, mendSource, type SourceMending } from '../../core/edit/source/mend-source.js';
import { compareVersions } from '../../core/policy/version-arithmetic.js';
import type { Remedy } from '../../core/report/types.js';
import { append, groupBy } from '../../util/collections.js';
import { quote, quoteList } from '../../util/quote.js';
import type { Drafts } from './drafts.js';

export interface SourceTask extends SourceMending {
  remedy: Remedy;
}

export type SourceResult = { files: string[]; remedy: Remedy } | { refusal: string };

/** Every card of the working tree, with the drafts in place. */
export type Reread = () => Promise<LoadedCard[]>;

interface Plan extends Pick<MendedSource, 'edits' | 'effects'> {
  task: SourceTask;
  remedy: Remedy;
}

/** The plans that make one and the same edit, as for two cards with one version constant. */
type Alike = [Plan, ...Plan[]];

function versionKey({ remedy, head, versionFrom }: SourceTask): string | undefined {
  if (remedy.kind !== 'set-version' || !head) return undefined;
  const literal = versionFrom ? literalOf(versionFrom.origin, versionFrom.text) : literalAt(head, ['version']);
  return literal && literalKey(literal);
}

/** Where several cards ask for a version in one literal, the highest serves them all. */
function highestVersions(tasks: SourceTask[]): Map<string | undefined, Remedy | undefined> {
  const versionIn = (remedy: Remedy): string => ('version' in remedy ? remedy.version : '');
  const byVersion = (a: SourceTask, b: SourceTask): number => compareVersions(versionIn(b.remedy), versionIn(a.remedy));
  return new Map(Array.from(groupBy(tasks, versionKey), ([key, sharing]) => [key, sharing.sort(byVersion)[0]?.remedy]));
}

function planOf(task: SourceTask, remedy: Remedy, drafts: Drafts): Plan {
  const { edits, effects, refused } = mendSource([remedy], task);
  for (const reason of refused.values()) throw new Refusal(reason);
  const real = Array.from(edits, ([file, list]): [string, Edit[]] => {
    const path = drafts.realPath(file);
    const read = task.versionFrom?.origin.file === file ? task.versionFrom.text : task.head?.map?.texts.get(file);
    drafts.expect(path, read);
    return [path, list];
  });
  return { task, remedy, effects, edits: new Map(real) };
}

class Trial {
  readonly kept: Alike[] = [];
  readonly refused = new Map<Alike, string>();
  private readonly start: Drafts['pending'];

  constructor(
    private readonly drafts: Drafts,
    private readonly reread: Reread,
    private readonly before: LoadedCard[],
  ) {
    this.start = new Map(drafts.pending);
  }

  /** Tries all the edits at once, and halves them only where that fails. */
  async keepHarmless(candidates: Alike[]): Promise<void> {
    const [first] = candidates;
    if (!first) return;
    const harmed = await this.harmedBy([...this.kept, ...candidates]);
    if (harmed.length === 0) this.kept.push(...candidates);
    else if (candidates.length === 1) this.refused.set(first, whyRefused(first, harmed));
    else {
      await this.keepHarmless(candidates.slice(0, candidates.length >> 1));
      await this.keepHarmless(candidates.slice(candidates.length >> 1));
    }
  }

  /** Leaves the drafts with these edits, and no others of this trial. */
  draft(chosen: Alike[]): void {
    const { drafts } = this;
    drafts.pending.clear();
    for (const [path, draft] of this.start) drafts.pending.set(path, draft);
    const byFile = new Map<string, Edit[]>();
    for (const [{ edits }] of chosen)
      for (const [path, list] of edits) for (const edit of list) append(byFile, path, edit);
    for (const [path, edits] of byFile) drafts.pending.set(path, { text: applyEdits(drafts.read(path) ?? '', edits) });
  }

  /** The ids of the cards that come, go, or change in a way that was not planned. */
  private async harmedBy(chosen: Alike[]): Promise<string[]> {
    this.draft(chosen);
    const after = new Map((await this.reread()).map((card) => [idOf(card), card]));
    const plans = groupBy(chosen.flat(), ({ task }) => task.head && idOf(task.head));
    const changed = this.before.filter((card) => {
      const next = after.get(idOf(card));
      const effects = plans.get(idOf(card))?.flatMap((plan) => plan.effects) ?? [];
      return !next || !changedOnlyBy(effects, card, next);
    });
    const known = new Set(this.before.map(idOf));
    const unseen = [...after.keys(), ...plans.keys()].filter((id) => id !== undefined && !known.has(id)) as string[];
    return [...changed.map(idOf), ...unseen];
  }
}

function whyRefused([{ task, edits }]: Alike, harmed: string[]): string {
  const others = harmed.filter((id) => id !== (task.head && idOf(task.head)));
  const what = others.length > 0 ? `${quoteList(others)} too` : 'more in the card than that';
  return `The edit of ${[...edits.keys()].map((file) => quote(file)).join(' and ')} would change ${what}`;
}

export async function draftSourceEdits(
  tasks: SourceTask[],
  drafts: Drafts,
  reread: Reread,
): Promise<Map<SourceTask, SourceResult>> {
  const results = new Map<SourceTask, SourceResult>();
  const versions = highestVersions(tasks);
  const plans = tasks.flatMap((task) => {
    try {
      const plan = planOf(task, versions.get(versionKey(task)) ?? task.remedy, drafts);
      return plan.edits.size > 0 ? plan : [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      results.set(task, { refusal: error.message });
      return [];
    }
  });
  if (plans.length === 0) return results;

  const trial = new Trial(drafts, reread, await reread());
  await trial.keepHarmless([...groupBy(plans, ({ edits }) => JSON.stringify([...edits])).values()] as Alike[]);
  trial.draft(trial.kept);
  for (const { task, remedy, edits } of trial.kept.flat()) results.set(task, { remedy, files: [...edits.keys()] });
  for (const [alike, refusal] of trial.refused) for (const { task } of alike) results.set(task, { refusal });
  return results;
}
