// Go's `defer`. Whether the card is served or copied before the call runs is not known, so what the call changes is unread.
import type { FunctionForm } from '../syntax/form.js';
import type { Site } from '../syntax/source-file.js';
import type { Evaluation } from './run.js';
import { unknown } from './unknown.js';
import type { CodeValue, LexicalScope } from './values.js';

/** Runs a function's deferred calls, and gives its result as they leave it. */
export function afterDeferred(
  run: Evaluation,
  { results }: FunctionForm,
  scope: LexicalScope,
  result: CodeValue,
  at: Site,
): CodeValue {
  const { heap } = run;
  const { deferred = [] } = scope.exits;
  if (deferred.length === 0) return result;
  if (results) run.bind(results, result, scope, false);
  const fork = heap.fork();
  for (const call of deferred.toReversed()) call();
  heap.reach(fork);
  heap.rewind(fork);
  const changes = [...(fork.outcomes[0]?.writes ?? [])].filter(
    ([cell, { before, after }]) => cell.born <= fork.clock && before !== after,
  );
  for (const [cell, { after }] of changes) {
    const value = unknown('changed by a deferred call', at, Array.isArray(after) ? [] : [after]);
    heap.write(cell, Array.isArray(after) ? [{ value, many: true }] : value);
  }
  return results && changes.length > 0 ? run.evaluate(results, scope) : result;
}
