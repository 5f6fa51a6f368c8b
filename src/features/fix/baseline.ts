// What `deprecate` counts its bump from.

import { checkAll } from '../../core/check-all.js';
import { enclosingRepository } from '../../io/paths.js';
import { policyOnDisk } from '../../sources/config.js';
import { GuardError } from '../../util/errors.js';
import { type Checked, checkWorkingTree, type WorkingTreeOptions } from '../check/index.js';
import type { Drafts } from './drafts.js';
import type { Target } from './targets.js';

export interface Baseline {
  /** The cards as they were before any edit. */
  before: Checked;
  /** Checks the cards with the drafts in place. */
  check(): Promise<Checked>;
  /** Why the base is not git's, in a repository. */
  fallback?: string;
}

const asGlob = (path: string): string => path.replace(/[\\*?[\]{}()!+@|]/g, '\\$&');

async function againstItself(targets: Target[], drafts: Drafts, options: WorkingTreeOptions): Promise<Baseline> {
  const { config } = policyOnDisk(drafts.root, options);
  const check = async (): Promise<Checked> => {
    const inputs = targets.map(({ path, realPath, twins, text, files }) => {
      const draft = drafts.pending.get(drafts.realPath(realPath));
      const base = { path, text, files };
      return { twins, base, head: draft && 'text' in draft ? { ...base, text: draft.text } : base };
    });
    // With no base, nothing tells which waivers are spent.
    const report = checkAll(inputs, { today: options.today, config: { ...config, waivers: [] } });
    return {
      report,
      texts: new Map(inputs.map(({ base, head }) => [head.path, { base: base.text, head: head.text }])),
      config,
    };
  };
  return { before: await check(), check };
}

/** The branch's base, so that two deprecations share one bump. Where there is none, the card as it was. */
export async function baselineFor(targets: Target[], drafts: Drafts, options: WorkingTreeOptions): Promise<Baseline> {
  if (options.base === undefined && !enclosingRepository(drafts.root)) return againstItself(targets, drafts, options);
  const cards = targets.flatMap(({ path, twins }) => [path, ...twins]).map(asGlob);
  const check = (): Promise<Checked> =>
    checkWorkingTree({ ...options, cwd: drafts.root, cards, drafts: drafts.pending });
  try {
    return { before: await check(), check };
  } catch (error) {
    if (options.base !== undefined || !(error instanceof GuardError)) throw error;
    return { ...(await againstItself(targets, drafts, options)), fallback: error.message };
  }
}
