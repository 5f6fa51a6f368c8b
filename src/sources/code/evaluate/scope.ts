import type { SourceFile } from '../syntax/source-file.js';
import type { Cell } from './heap.js';
import type { Evaluation } from './run.js';
import { unknown } from './unknown.js';
import type { CodeValue, LexicalScope } from './values.js';

export const topScope = (run: Evaluation, file: SourceFile): LexicalScope => ({
  names: new Map(),
  file,
  importAll: [],
  born: run.heap.tick(),
  exits: {},
});

export const innerScope = (run: Evaluation, parent: LexicalScope, own: Partial<LexicalScope> = {}): LexicalScope => ({
  names: new Map(),
  parent,
  file: parent.file,
  born: run.heap.tick(),
  exits: parent.exits,
  ...own,
});

/** Python's blocks share the names of their function. */
export const blockScope = (run: Evaluation, parent: LexicalScope, exits = parent.exits): LexicalScope =>
  parent.file.language === 'python' ? { ...parent, exits } : innerScope(run, parent, { exits });

export function outermost(scope: LexicalScope): LexicalScope {
  let top = scope;
  while (top.parent) top = top.parent;
  return top;
}

export function declareName(run: Evaluation, scope: LexicalScope, name: string, value: CodeValue): void {
  let cell = scope.names.get(name);
  if (!cell) {
    cell = { value: undefined, born: scope.born };
    scope.names.set(name, cell);
  }
  run.heap.write(cell, value);
}

export const CYCLE = 'itself';

export const lazyCell = (scope: LexicalScope, make: () => CodeValue): Cell<CodeValue | undefined> => ({
  value: unknown(CYCLE, { file: scope.file, start: 0, end: 0 }),
  born: scope.born,
  lazy: make,
});
