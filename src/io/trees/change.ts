import type { MainLine } from '../git/main-line.js';
import type { Tree } from './tree.js';

export interface Sides {
  base: Tree;
  /** Its listing's `changes` are those from `base`. */
  head: Tree;
  release?: Tree;
}

/** A change as git has it, whether it is an event's or the working tree's. */
export interface Changeset extends Sides {
  baseCommit: string;
  /** Opens a commit of `mainLine`. */
  treeAt(commit: string): Promise<Tree>;
  /** What came before the base. */
  mainLine: MainLine;
  releaseRef?: string;
  releaseCommit?: string;
  /** The base branch as it is now, when `base` is only where the head forked from it. */
  tip?: Tree;
  /** The pull request's own commit, when `head` is its test merge. */
  own?: Tree;
  /** Where `own` forked from the base. It may cost a fetch. */
  fork?: () => Promise<Tree | undefined>;
  /** What was compared. */
  note: string;
  /** The messages of the change's commits. It may cost a fetch. */
  messages(): Promise<string>;
}
