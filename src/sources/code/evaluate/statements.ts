import { effectsInPackage } from '../resolve/modules.js';
import { isWellKnownTest } from '../sdk/servers.js';
import { effectsIn } from '../syntax/effects.js';
import type { CodeStatement, SourceSpan, StatementOf } from '../syntax/form.js';
import type { Site } from '../syntax/source-file.js';
import { attempt } from './attempts.js';
import { evaluateCall } from './expressions.js';
import { anyNumberOf, itemsOf, openList } from './lists.js';
import { branch, join, makeList, perhaps } from './merge.js';
import { findBinding } from './names.js';
import { fieldOf } from './objects.js';
import { asCondition, truthOf } from './operators.js';
import type { Evaluation } from './run.js';
import { blockScope, declareName, innerScope, lazyCell, outermost } from './scope.js';
import { loosenVariable } from './shared-state.js';
import { derived, syntaxFault, unknown } from './unknown.js';
import type { CodeValue, LexicalScope, ListItem } from './values.js';

const siteOf = ({ file }: LexicalScope, { start, end }: SourceSpan): Site => ({ file, start, end });

function declareLazily(run: Evaluation, { target, value }: StatementOf<'declare'>, scope: LexicalScope): void {
  if (target.kind !== 'name') return;
  const evaluate = () => run.evaluate(value, scope);
  const shared = () => {
    const initial = evaluate();
    if (value.kind === 'name') return initial;
    return loosenVariable(run, scope, target.name, initial, effectsInPackage(run, scope.file, target.name, initial));
  };
  const atTop = () => run.atStartup(scope.file, shared);
  const { frame } = run;
  const inner = () => {
    const present = run.frame;
    run.frame = frame;
    const result = evaluate();
    run.frame = present;
    return result;
  };
  scope.names.set(target.name, lazyCell(scope, value.kind === 'import' ? evaluate : scope.parent ? inner : atTop));
}

/** JavaScript's `var` belongs to its function, so to declare it again is to assign to it. */
function declareVar(run: Evaluation, { target, value, isBare }: StatementOf<'declare'>, scope: LexicalScope): void {
  const declared = innerScope(run, scope);
  run.bind(target, run.evaluate(value, scope), declared, true);
  const scopes = [scope];
  let top = scope;
  while (top.parent && !top.outer) {
    top = top.parent;
    scopes.push(top);
  }
  for (const [name, { value: given }] of declared.names) {
    const holders = scopes.filter(({ names }) => names.get(name)?.value);
    if (!given || (isBare && holders.length > 0)) continue;
    for (const holder of holders.length > 0 ? holders : [scope]) declareName(run, holder, name, given);
    if (!top.names.get(name)?.value) declareName(run, top, name, unknown('a var of a block', siteOf(scope, target)));
  }
}

function condition(run: Evaluation, { test, yes, no }: StatementOf<'if'>, scope: LexicalScope): boolean {
  const at = siteOf(scope, test);
  const value = run.evaluate(test, scope);
  const truth = truthOf(value, at);
  if (truth !== undefined && !run.triesAllBranches) {
    run.decidedBranches += 1;
    return run.execute(truth ? yes : no, blockScope(run, scope));
  }
  const open = asCondition(value, at);
  const { frame } = run;
  // A server with no router tests the path itself.
  const isRoute = frame.isRoute || isWellKnownTest(scope.file.text.slice(test.start, test.end));
  const way = (body: CodeStatement[]) => () => {
    run.frame = isRoute && body === yes ? { ...frame, isRoute } : frame;
    const isAlive = run.execute(body, blockScope(run, scope));
    run.frame = frame;
    return isAlive ? open : undefined;
  };
  return branch(run.heap, open, [way(yes), way(no)]) !== undefined;
}

/** Before a pass that stands for any number of them, what the passes count or build up is unknown. */
function forgetCarried(run: Evaluation, body: CodeStatement[], scope: LexicalScope, at: Site): void {
  for (const { path, kind } of effectsIn(body)) {
    const binding = kind === 'assign' && path.length === 1 ? findBinding(run, scope, path[0] ?? '') : undefined;
    const cell = binding && 'cell' in binding ? binding.cell : undefined;
    if (cell?.value?.kind === 'scalar') run.heap.write(cell, derived('loop', at, [cell.value]));
  }
}

function loop(run: Evaluation, { at: span, target, over, body }: StatementOf<'loop'>, scope: LexicalScope): boolean {
  const at = siteOf(scope, span);
  const items: ListItem[] = over
    ? itemsOf(run, run.evaluate(over, scope), at)
    : [{ value: unknown('loop', at), many: true }];
  const end = run.heap.fork();
  const pass = (value: CodeValue): boolean => {
    const next = run.heap.fork();
    const inner = blockScope(run, scope, { ...scope.exits, break: end, continue: next });
    if (target) run.bind(target, value, inner, true);
    if (run.execute(body, inner)) run.heap.reach(next);
    return join(run.heap, next, at) !== undefined;
  };
  let isAlive = true;
  for (const [position, listed] of items.entries()) {
    const isLast = run.isSpent();
    const { value, maybe, many } = isLast
      ? anyNumberOf(makeList(run.heap, items.slice(position, position + 3), at), at)
      : listed;
    if (many) forgetCarried(run, body, scope, at);
    if (maybe || many) perhaps(run.heap, maybe ?? asCondition(value, at), () => pass(value), many);
    else isAlive = pass(value);
    if (!isAlive || isLast) break;
  }
  if (isAlive) run.heap.reach(end);
  return (
    join(
      run.heap,
      end,
      at,
      items.some((item) => item.many),
    ) !== undefined
  );
}

function block(run: Evaluation, { body, breakable }: StatementOf<'block'>, scope: LexicalScope): boolean {
  if (!breakable) return run.execute(body, blockScope(run, scope));
  const end = run.heap.fork();
  if (run.execute(body, blockScope(run, scope, { ...scope.exits, break: end }))) run.heap.reach(end);
  return join(run.heap, end, siteOf(scope, { start: 0, end: 0 })) !== undefined;
}

/** Text that does not parse may add to any list that it names. */
function spoil(run: Evaluation, at: Site, scope: LexicalScope): void {
  for (const word of new Set(scope.file.text.slice(at.start, at.end).match(/\w+/g))) {
    const binding = findBinding(run, scope, word);
    const value = binding && 'cell' in binding ? binding.cell.value : undefined;
    const list = value?.kind === 'object' ? fieldOf(value, 'skills') : value;
    if (list?.kind === 'list') openList(run, list, syntaxFault(at));
  }
}

function executeStatement(run: Evaluation, statement: CodeStatement, scope: LexicalScope): boolean {
  switch (statement.kind) {
    case 'evaluate':
      if (statement.value.kind === 'call') evaluateCall(run, statement.value, scope, true);
      else if (statement.value.kind === 'broken') spoil(run, siteOf(scope, statement.value), scope);
      else run.evaluate(statement.value, scope);
      return true;
    case 'declare':
      if (statement.lazy) return true;
      if (statement.value.kind === 'import' && statement.target.kind === 'name' && !run.heap.condition)
        declareLazily(run, statement, scope);
      else if (statement.isVar) declareVar(run, statement, scope);
      else run.bind(statement.target, run.evaluate(statement.value, scope), scope, true);
      return true;
    case 'defer':
      scope.exits.deferred?.push(() => run.execute([{ kind: 'evaluate', value: statement.call }], scope));
      return true;
    case 'if':
      return condition(run, statement, scope);
    case 'loop':
      return loop(run, statement, scope);
    case 'block':
      return block(run, statement, scope);
    case 'try':
      return attempt(run, statement, scope);
    case 'return': {
      const value = run.evaluate(statement.value, scope);
      if (scope.exits.return) run.heap.reach(scope.exits.return, value);
      return false;
    }
    case 'break':
    case 'continue': {
      const fork = scope.exits[statement.kind];
      if (fork) run.heap.reach(fork);
      return false;
    }
    case 'throw':
      return false;
    case 'outer':
      for (const name of statement.names) scope.outer?.add(name);
      return true;
    case 'importAll':
      outermost(scope).importAll?.push(statement.module);
      return true;
    case 'broken':
      spoil(run, siteOf(scope, statement.at), scope);
      return true;
  }
}

export function executeStatements(run: Evaluation, statements: CodeStatement[], scope: LexicalScope): boolean {
  const hoisted = statements.filter(
    (statement): statement is StatementOf<'declare'> => statement.kind === 'declare' && statement.lazy === true,
  );
  for (const statement of hoisted) declareLazily(run, statement, scope);
  // A function is made at once, so that it is run even if nothing names it.
  for (const { target, value } of hoisted) if (scope.parent && value.kind === 'function') run.evaluate(target, scope);
  return statements.every((statement) => executeStatement(run, statement, scope));
}
