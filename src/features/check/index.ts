// Everything between git and the Report. Each function throws GuardError when it cannot check,
// and loads its own code, so that no run pays for another's.
import type { DiscoverOptions } from '../../sources/discovery/discover.js';
import type { Discovery } from '../../sources/discovery/types.js';
import type { Checked, CheckedTree, EventOptions, ValidateOptions, WorkingTreeOptions } from './types.js';

export type * from './types.js';

/** The working tree against its merge base with `base`. The report holds only cards that changed. */
export async function checkWorkingTree(options: WorkingTreeOptions): Promise<CheckedTree> {
  return (await import('./working-tree.js')).checkWorkingTree(options);
}

/** A workflow event's commits. `report.notes` says what was compared, or why nothing was. */
export async function checkEvent(options: EventOptions): Promise<Checked> {
  return (await import('./event/check.js')).checkEvent(options);
}

/** Validation alone, in a repository or outside one. Named files keep their paths as given. */
export async function validateCards(options: ValidateOptions): Promise<CheckedTree> {
  return (await import('./validate.js')).validateCards(options);
}

/** The cards of the working tree, or of a plain folder. */
export async function discoverCards(options: DiscoverOptions): Promise<Discovery> {
  const discover = await import('../../sources/discovery/discover.js');
  const found = await discover.discoverCards(options);
  discover.refuseOversizeAmong(found);
  return found;
}
