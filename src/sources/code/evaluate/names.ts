// What a name means, and what assigning to it does.
import { lookUpOutside } from '../resolve/modules.js';
import type { SourceSpan } from '../syntax/form.js';
import type { Site, SourceFile } from '../syntax/source-file.js';
import type { Cell } from './heap.js';
import { findMethod, lineageOf, staticCell, unknownBases } from './lineage.js';
import { setField } from './objects.js';
import type { Evaluation } from './run.js';
import { declareName, outermost } from './scope.js';
import { causesOf, syntaxFault } from './unknown.js';
import type { CodeValue, LexicalScope } from './values.js';

/** A variable, or in Java and C# a member that is named without its object. */
type Binding = { cell: Cell<CodeValue | undefined> } | { holder: CodeValue };

export function findBinding(run: Evaluation, from: LexicalScope, name: string): Binding | undefined {
  const takesBareNames = from.file.language === 'java' || from.file.language === 'csharp';
  for (let scope: LexicalScope | undefined = from; scope; scope = scope.parent) {
    const cell = scope.names.get(name);
    if (cell && (cell.value || cell.lazy)) return { cell };
    const { owner, self } = scope;
    if (!owner || !takesBareNames) continue;
    const lineage = lineageOf(run, (self?.kind === 'object' && self.class) || owner);
    const shared = staticCell(run, owner, name);
    if (shared) return { cell: shared };
    if (
      lineage.some(({ form }) => form.fields.some((field) => field.name === name)) ||
      findMethod(lineage, name, owner)
    )
      return { holder: self ?? owner };
  }
  return undefined;
}

const faultsByWord = new WeakMap<SourceFile, Map<string, Site>>();

function faultNaming({ file }: LexicalScope, name: string): Site | undefined {
  let faults = faultsByWord.get(file);
  if (!faults) {
    const wordsOf = ({ start, end }: SourceSpan) => file.text.slice(start, end).split(/\W+/);
    faults = new Map(
      file.faults.toReversed().flatMap((fault) => wordsOf(fault).map((word) => [word, { ...fault, file }])),
    );
    faultsByWord.set(file, faults);
  }
  return faults.get(name);
}

export function lookUp(run: Evaluation, scope: LexicalScope, name: string, at: Site): CodeValue {
  const binding = findBinding(run, scope, name);
  if (binding)
    return 'holder' in binding ? run.member(binding.holder, name, at) : (run.heap.read(binding.cell) as CodeValue);
  const found = lookUpOutside(run, outermost(scope), name, at);
  if (found.kind !== 'unknown') return found;
  const fault = faultNaming(scope, name);
  // It may be a member of a base class that is not loaded.
  let inherited = scope;
  while (!inherited.owner && inherited.parent) inherited = inherited.parent;
  const bases = inherited.owner && scope.file.language !== 'python' ? unknownBases(run, inherited.owner) : [];
  return { ...found, causes: causesOf([found, fault && syntaxFault(fault), ...bases]) };
}

export function assignName(run: Evaluation, scope: LexicalScope, name: string, value: CodeValue): void {
  const isOuter = scope.outer?.has(name);
  const binding = scope.file.language === 'python' && !isOuter ? undefined : findBinding(run, scope, name);
  if (!binding) declareName(run, isOuter ? outermost(scope) : scope, name, value);
  else if ('cell' in binding) run.heap.write(binding.cell, value);
  else if (binding.holder.kind === 'object') setField(run, binding.holder, name, value);
}
