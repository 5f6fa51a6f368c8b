import type { Loader } from '../resolve/loader.js';
import type { CodeStatement, Expression } from '../syntax/form.js';
import type { Site, SourceFile } from '../syntax/source-file.js';
import type { Heap } from './heap.js';
import type {
  CallArguments,
  CallFrame,
  ClassValue,
  CodeValue,
  FunctionValue,
  LexicalScope,
  ObjectValue,
  UnknownCause,
} from './values.js';

/** One evaluation of one file. The parts of the evaluator reach each other through it. */
export interface Evaluation {
  readonly root: SourceFile;
  readonly loader: Loader;
  readonly heap: Heap;
  /** The names of factories whose calls are looked for. */
  readonly factories: ReadonlySet<string>;
  /** Both sides of every `if` are run, even of one whose condition is known. */
  readonly triesAllBranches: boolean;
  frame: CallFrame;
  /** How many `if` statements had a known condition. */
  decidedBranches: number;
  /** How many times Go code wrote through a pointer to a plain value, which is not followed. */
  pointerWrites: number;

  readonly objects: ObjectValue[];
  readonly classes: ClassValue[];
  readonly closures: [FunctionValue, CallFrame][];
  readonly called: Set<FunctionValue | FunctionValue['form']>;
  /** What must be loaded even if no card is known to depend on it. */
  readonly demands: UnknownCause[];
  /** Calls of frameworks that make the card at run time. */
  readonly generated: { at: Site; reason: string }[];

  /** Past the budget, calls are not followed and loops are not unrolled. */
  isSpent(): boolean;
  /** Much has been evaluated already, so calls that have nothing to do with cards are put off. */
  isSkimming(): boolean;
  evaluate(expression: Expression, scope: LexicalScope): CodeValue;
  /** False when no way leads past the statements. */
  execute(statements: CodeStatement[], scope: LexicalScope): boolean;
  /** Assigns to a name, a member or a pattern. With `declares`, its names are new. */
  bind(target: Expression, value: CodeValue, scope: LexicalScope, declares: boolean): void;
  call(callee: CodeValue, args: CallArguments, at: Site): CodeValue;
  invoke(object: CodeValue, name: string, args: CallArguments, at: Site): CodeValue;
  member(object: CodeValue, name: string, at: Site): CodeValue;
  /** The top-level scope of a file, which is evaluated on first use. */
  moduleOf(file: SourceFile): LexicalScope;
  /** Evaluates something that in truth ran when `file` was loaded. */
  atStartup<Result>(file: SourceFile, work: () => Result): Result;
}
