// `try`. Its body is what happens, as a handler's values are most often stand-ins for what failed to load.
import type { CodeStatement, StatementOf } from '../syntax/form.js';
import type { Fork } from './heap.js';
import { capped, merge } from './merge.js';
import type { Evaluation } from './run.js';
import { blockScope } from './scope.js';
import { unknown } from './unknown.js';
import type { LexicalScope, UnknownValue } from './values.js';

function mayFail(statement: CodeStatement): boolean {
  if (statement.kind !== 'evaluate' && statement.kind !== 'declare') return true;
  return (statement.value.kind === 'assign' ? statement.value.value : statement.value).kind !== 'literal';
}

/** What a handler adds to a list may be there, and a literal that it puts in the place of another may hold. */
function keepAlternatives({ heap }: Evaluation, { outcomes, clock }: Fork, failure: UnknownValue): void {
  for (const [cell, { before, after }] of outcomes.flatMap(({ writes }) => [...(writes ?? [])])) {
    const { value } = cell;
    if (cell.born > clock || !value || !after) continue;
    if (Array.isArray(value) && Array.isArray(before) && Array.isArray(after)) {
      const known = new Set(before);
      const added = after.filter((item) => !known.has(item)).map((item) => ({ ...item, maybe: failure }));
      heap.write(cell, capped([...value, ...added], failure.at));
    } else if (!Array.isArray(value) && !Array.isArray(after) && value.kind === 'scalar' && after.kind === 'scalar') {
      if (value.isLiteral && !value.runtime && value.at.file === failure.at.file)
        heap.write(cell, merge(heap, [value, after], failure));
    }
  }
}

export function attempt(run: Evaluation, { body, handlers }: StatementOf<'try'>, scope: LexicalScope): boolean {
  const { frame, heap } = run;
  const outer = heap.condition;
  const failure = unknown('a failure', { file: scope.file, start: 0, end: 0 });
  const fork = heap.fork();
  for (const handler of handlers) {
    run.frame = { ...frame, isFallback: true };
    heap.condition = failure;
    if (run.execute(handler, blockScope(run, scope, {}))) heap.reach(fork);
    heap.rewind(fork);
  }
  run.frame = frame;
  heap.condition = outer;
  if (body.at(-1)?.kind === 'throw' && handlers[0])
    return run.execute(body.slice(0, -1), blockScope(run, scope)) && run.execute(handlers[0], blockScope(run, scope));
  const isAlive = run.execute(body, blockScope(run, scope));
  if (isAlive && body.some(mayFail)) keepAlternatives(run, fork, failure);
  return isAlive;
}
