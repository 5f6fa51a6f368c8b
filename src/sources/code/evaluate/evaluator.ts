// Ties the parts of the evaluator together, and keeps its budgets.
import { openIfFilledElsewhere } from '../resolve/fillers.js';
import type { Loader } from '../resolve/loader.js';
import type { CodeStatement, Expression } from '../syntax/form.js';
import type { Site, SourceFile } from '../syntax/source-file.js';
import { callValue, invokeMethod } from './calls.js';
import { evaluateExpression } from './expressions.js';
import { Heap } from './heap.js';
import { readMember } from './members.js';
import { makeObject, setField } from './objects.js';
import { bindPattern } from './patterns.js';
import type { Evaluation } from './run.js';
import { declareName, topScope } from './scope.js';
import { loosenVariable } from './shared-state.js';
import { executeStatements } from './statements.js';
import { tooMuch } from './unknown.js';
import type { CallArguments, CallFrame, CodeValue, LexicalScope } from './values.js';

/** Steps for the top of a module, or for one function with all that it calls. */
const STEPS_PER_ENTRY = 60_000;
/** Past this many of them, calls that have nothing to do with cards are followed only on demand. */
const STEPS_BEFORE_SKIMMING = 1500;
const STEPS_PER_FILE = 600_000;
/** Past this, nothing more is evaluated, and nothing that was is trusted. */
const LAST_STEP = 1_500_000;
/** Well within the stack. */
const MAX_NESTING = 400;

const topFrame = (home: SourceFile): CallFrame => ({ home, depth: 0, isRoute: false, isFallback: false });

export class FileEvaluator implements Evaluation {
  readonly heap = new Heap();
  readonly objects: Evaluation['objects'] = [];
  readonly classes: Evaluation['classes'] = [];
  readonly closures: Evaluation['closures'] = [];
  readonly called: Evaluation['called'] = new Set();
  readonly demands: Evaluation['demands'] = [];
  readonly generated: Evaluation['generated'] = [];
  frame: CallFrame;
  decidedBranches = 0;
  pointerWrites = 0;
  /** Statements were left out, so any value may be stale. */
  isCutShort = false;
  private readonly modules = new Map<string, LexicalScope>();
  private nesting = 0;
  private deadline = STEPS_PER_ENTRY;

  constructor(
    readonly root: SourceFile,
    readonly loader: Loader,
    readonly factories: ReadonlySet<string>,
    readonly triesAllBranches: boolean,
  ) {
    this.frame = topFrame(root);
    this.heap.writer = root.path;
  }

  isSpent(): boolean {
    return this.heap.steps > this.deadline || this.nesting > MAX_NESTING / 2;
  }

  isSkimming(): boolean {
    return this.heap.steps > this.deadline - STEPS_PER_ENTRY + STEPS_BEFORE_SKIMMING;
  }

  /** Gives what follows a budget of its own. */
  renewBudget(): void {
    this.deadline = Math.min(this.heap.steps + STEPS_PER_ENTRY, STEPS_PER_FILE);
  }

  private nested<Result>(work: () => Result, otherwise: () => Result): Result {
    this.heap.steps += 1;
    if (this.heap.steps > LAST_STEP) this.isCutShort = true;
    if (this.nesting >= MAX_NESTING || this.heap.steps > LAST_STEP) return otherwise();
    this.nesting += 1;
    const result = work();
    this.nesting -= 1;
    return result;
  }

  evaluate(expression: Expression, scope: LexicalScope): CodeValue {
    const { start, end } = expression;
    return this.nested(
      () => evaluateExpression(this, expression, scope),
      () => tooMuch({ file: scope.file, start, end }),
    );
  }

  execute(statements: CodeStatement[], scope: LexicalScope): boolean {
    return this.nested(
      () => executeStatements(this, statements, scope),
      () => {
        this.isCutShort = true;
        return true;
      },
    );
  }

  bind(target: Expression, value: CodeValue, scope: LexicalScope, declares: boolean): void {
    bindPattern(this, target, value, scope, declares);
  }

  call(callee: CodeValue, args: CallArguments, at: Site): CodeValue {
    return this.nested(
      () => callValue(this, callee, args, at),
      () => tooMuch(at),
    );
  }

  invoke(object: CodeValue, name: string, args: CallArguments, at: Site): CodeValue {
    return this.nested(
      () => invokeMethod(this, object, name, args, at),
      () => tooMuch(at),
    );
  }

  member(object: CodeValue, name: string, at: Site): CodeValue {
    return this.nested(
      () => readMember(this, object, name, at),
      () => tooMuch(at),
    );
  }

  atStartup<Result>(file: SourceFile, work: () => Result): Result {
    const { frame, heap, deadline } = this;
    const { writer, steps } = heap;
    this.frame = topFrame(file);
    heap.writer = file.path;
    this.renewBudget();
    const result = heap.atStartup(work);
    this.frame = frame;
    this.deadline = Math.min(deadline + heap.steps - steps, STEPS_PER_FILE);
    heap.writer = writer;
    return result;
  }

  hasLoaded(path: string): boolean {
    return this.modules.has(path);
  }

  moduleOf(file: SourceFile): LexicalScope {
    return this.modules.get(file.path) ?? this.atStartup(file, () => this.load(file));
  }

  private load(file: SourceFile): LexicalScope {
    const scope = topScope(this, file);
    this.modules.set(file.path, scope);
    if (file.language?.endsWith('script')) {
      const at = { file, start: 0, end: 0 };
      const [module, exports] = [makeObject(this, at), makeObject(this, at)];
      setField(this, module, 'exports', exports);
      declareName(this, scope, 'module', module);
      declareName(this, scope, 'exports', exports);
    }
    this.execute(file.body, scope);
    for (const [name, cell] of scope.names) {
      if (!cell.value || cell.writer === undefined) continue;
      openIfFilledElsewhere(this, file, name, cell.value);
      cell.value = loosenVariable(this, scope, name, cell.value);
    }
    return scope;
  }
}
