// What code may change, told from its text alone. It stands in for code that may run at any time, or any number of times.
import type { CodeStatement, Expression, FunctionForm } from './form.js';

export interface CodeEffect {
  /** `self.skills` is `['self', 'skills']`. */
  path: string[];
  /** `fill` adds or removes entries. */
  kind: 'assign' | 'fill';
}

const FILLS =
  /^(?:append|extend|insert|push|unshift|splice|add|addAll|addRange|put|putAll|putIfAbsent|tryAdd|set|update|setdefault|remove|pop|clear|delete)$/i;

function pathOf(expression: Expression): string[] | undefined {
  if (expression.kind === 'name') return [expression.name];
  if (expression.kind === 'member') return pathOf(expression.object)?.concat(expression.name);
  if (expression.kind !== 'index' || expression.key.kind !== 'literal') return undefined;
  return pathOf(expression.object)?.concat(String(expression.key.value));
}

/** Visits every statement and expression below `root`, inner functions included. */
export function visit(root: object, see: (node: Expression | CodeStatement) => void): void {
  const pending: object[] = [root];
  const seen = new Set<object>();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ('kind' in node) {
      if (seen.has(node)) continue;
      seen.add(node);
      see(node as Expression | CodeStatement);
    }
    for (const part of Object.values(node)) if (typeof part === 'object' && part !== null) pending.push(part);
  }
}

interface Survey {
  effects: CodeEffect[];
  declared: Set<string>;
  outer: Set<string>;
}

const surveys = new WeakMap<object, Survey>();

function survey(body: CodeStatement[]): Survey {
  const known = surveys.get(body);
  if (known) return known;
  const found: Survey = { effects: [], declared: new Set(), outer: new Set() };
  const note = (target: Expression, kind: CodeEffect['kind']) => {
    const path = pathOf(target);
    if (path) found.effects.push({ path, kind });
    else if (target.kind === 'index') note(target.object, 'fill');
    else if (target.kind === 'list') for (const { value } of target.items) note(value, kind);
  };
  visit(body, (node) => {
    if (node.kind === 'assign') note(node.target, 'assign');
    else if (node.kind === 'address' && node.value.kind === 'name') note(node.value, 'fill');
    else if (node.kind === 'call' && node.callee.kind === 'member' && FILLS.test(node.callee.name))
      note(node.callee.object, 'fill');
    else if (node.kind === 'outer') for (const name of node.names) found.outer.add(name);
    else if (node.kind === 'declare') {
      const targets = node.target.kind === 'list' ? node.target.items.map(({ value }) => value) : [node.target];
      for (const target of targets) if (target.kind === 'name') found.declared.add(target.name);
    }
  });
  surveys.set(body, found);
  return found;
}

export const effectsIn = (body: CodeStatement[]): CodeEffect[] => survey(body).effects;

/** The effects of a function on what is not its own. With `assignmentDeclares`, as in Python, a name that it assigns is its own. */
export function outerEffects(form: FunctionForm, assignmentDeclares: boolean): CodeEffect[] {
  const { effects, declared, outer } = survey(form.body ?? []);
  const own = new Set(declared);
  for (const { target } of form.parameters) if (target.kind === 'name') own.add(target.name);
  for (const { path, kind } of assignmentDeclares ? effects : [])
    if (kind === 'assign' && path.length === 1) own.add(path[0] ?? '');
  return effects.filter(({ path: [name = ''] }) => outer.has(name) || !own.has(name));
}

/** The functions and methods in a module that are not inside another function. */
export function functionsIn(body: CodeStatement[]): FunctionForm[] {
  const found: FunctionForm[] = [];
  const pending: object[] = [body];
  const seen = new Set<object>();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (seen.has(node)) continue;
    seen.add(node);
    if ('parameters' in node) found.push(node as FunctionForm);
    else for (const part of Object.values(node)) if (typeof part === 'object' && part !== null) pending.push(part);
  }
  return found;
}
