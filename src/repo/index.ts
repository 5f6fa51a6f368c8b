// Everything between git and the Report. Each function throws GuardError when it cannot check.
import type {
  Checked,
  CheckedTree,
  Discovery,
  EventOptions,
  LoadedCard,
  LocalOptions,
  ValidateOptions,
  WorkingTreeOptions,
} from './types.js';

export type * from './types.js';

/** The working tree against its merge base with `base`. The report holds only cards that changed. */
export declare function checkWorkingTree(options: WorkingTreeOptions): Promise<CheckedTree>;

/** A workflow event's commits. `report.notes` says what was compared, or why nothing was. */
export declare function checkEvent(options: EventOptions): Promise<Checked>;

/** Validation alone, in a repository or outside one. Named files keep their paths as given. */
export declare function validateCards(options: ValidateOptions): Promise<CheckedTree>;

/** The cards of the working tree, or of a plain folder. */
export declare function discoverCards(options: LocalOptions): Promise<Discovery>;

/** A card on disk with its referenced schema files. It runs no git; import it from read-file.js to load less. */
export declare function readCardFile(path: string, cwd: string): Promise<LoadedCard>;

/** `REF:path`, as git spells it: from the top folder, or from `cwd` when the path starts with `./` or `../`. */
export declare function readCardAtRef(refAndPath: string, cwd: string): Promise<LoadedCard>;
