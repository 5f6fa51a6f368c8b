// What `deprecate` counts its bump from.

import { idOf } from '../../core/card/loaded.js';
import { checkAll } from '../../core/check-all.js';
import { enclosingRepository } from '../../io/paths.js';
import { policyOnDisk } from '../../sources/config.js';
import { isInCode } from '../../sources/discovery/card.js';
import { GuardError } from '../../util/errors.js';
import { type Checked, checkWorkingTree, type WorkingTreeOptions } from '../check/index.js';
import type { Editor } from './editor.js';
import { asGlob, type Target } from './targets.js';

export interface Baseline {
  /** The cards as they were before any edit. */
  before: Checked;
  /** Checks the cards with the drafts in place. */
  check(): Promise<Checked>;
  /** Why the base is not git's, in a repository. */
  fallback?: string;
}

/** A card inside a YAML or JSON file is named with its pointer, as the whole file is no card. */
export const globsFor = (targets: Target[]): string[] =>
  targets.flatMap((target) => {
    const pointer = isInCode(target) ? '' : idOf(target).slice(target.path.length);
    return [asGlob(target.path) + pointer, ...target.twins.map(asGlob)];
  });

/** A file may hold other cards beside the targets. */
function narrowedTo(targets: Target[], checked: Checked): Checked {
  const ids = new Set(targets.map(idOf));
  const cards = checked.report.cards.filter(({ id }) => id === undefined || ids.has(id));
  return { ...checked, report: { ...checked.report, cards } };
}

async function againstItself(targets: Target[], editor: Editor, options: WorkingTreeOptions): Promise<Baseline> {
  const { drafts } = editor;
  const { config } = policyOnDisk(drafts.root, options);
  const check = async (): Promise<Checked> => {
    const edited = drafts.pending.size > 0 && targets.some(({ map }) => map) ? await editor.reread() : [];
    const inputs = targets.map(({ card: _, realPath, twins, ...base }) => {
      if (base.map) return { twins, base, head: edited.find((card) => idOf(card) === idOf(base)) ?? base };
      const draft = drafts.pending.get(drafts.realPath(realPath));
      return { twins, base, head: draft && 'text' in draft ? { ...base, text: draft.text } : base };
    });
    // With no base, nothing tells which waivers are spent.
    const report = checkAll(inputs, { today: options.today, config: { ...config, waivers: [] } });
    return {
      report,
      texts: new Map(
        inputs.map(({ base, head }) => [idOf(head), { base: base.text, head: head.text, cards: { base, head } }]),
      ),
      config,
    };
  };
  return { before: await check(), check };
}

/** The branch's base, so that two deprecations share one bump. Where there is none, the card as it was. */
export async function baselineFor(targets: Target[], editor: Editor, options: WorkingTreeOptions): Promise<Baseline> {
  const { drafts } = editor;
  if (options.base === undefined && !enclosingRepository(drafts.root)) return againstItself(targets, editor, options);
  const scope = { cwd: drafts.root, cards: globsFor(targets), drafts: drafts.pending };
  const check = async (): Promise<Checked> => narrowedTo(targets, await checkWorkingTree({ ...options, ...scope }));
  try {
    return { before: await check(), check };
  } catch (error) {
    if (options.base !== undefined || !(error instanceof GuardError)) throw error;
    return { ...(await againstItself(targets, editor, options)), fallback: error.message };
  }
}
