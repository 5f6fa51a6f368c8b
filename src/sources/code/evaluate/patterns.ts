// The left side of an assignment.
import type { Expression, ExpressionOf } from '../syntax/form.js';
import type { Site } from '../syntax/source-file.js';
import { isCertain } from './lists.js';
import { readIndex, writeIndex } from './members.js';
import { makeList, optionsOf } from './merge.js';
import { assignName } from './names.js';
import { copyObject } from './objects.js';
import { orElse } from './operators.js';
import type { Evaluation } from './run.js';
import { declareName } from './scope.js';
import { derived, scalar, stringIn, unknown } from './unknown.js';
import type { CodeValue, LexicalScope } from './values.js';

/** A name may be the only sign that an object is a card, or that a copy is the extended one. */
function noteName(name: string, value: CodeValue): void {
  for (const option of optionsOf(value)) {
    if (option.kind !== 'object') continue;
    if (/(?<!un)(?:extended|authenticated)/i.test(name)) option.uses.add('extended');
    if (/agent_?card$/i.test(name)) option.uses.add('named');
  }
}

function unpackList(
  run: Evaluation,
  { items }: ExpressionOf<'list'>,
  value: CodeValue,
  at: Site,
): [Expression, CodeValue][] {
  return items.map(({ value: target, spread }, position) => {
    const content = value.kind === 'list' && isCertain(value.content.value) ? value.content.value : undefined;
    const followsRest = items.slice(0, position).some((item) => item.spread);
    if (!spread)
      return [target, readIndex(run, value, scalar(followsRest ? position - items.length : position, at), at)];
    return [
      target,
      content
        ? makeList(run.heap, content.slice(position, position + 1 - items.length || undefined), at)
        : derived('rest', at, [value]),
    ];
  });
}

function unpackObject(
  run: Evaluation,
  { entries }: ExpressionOf<'object'>,
  value: CodeValue,
  scope: LexicalScope,
  at: Site,
): [Expression, CodeValue][] {
  const keys = entries.map(({ key }) => key && run.evaluate(key, scope));
  return entries.map(({ value: target }, position) => {
    const key = keys[position];
    if (key) return [target, readIndex(run, value, key, at)];
    if (value.kind !== 'object') return [target, derived('rest', at, [value])];
    const losesSkills = keys.some((taken) => stringIn(taken) === 'skills');
    const rest = copyObject(run, value, at, { original: losesSkills ? undefined : value });
    for (const taken of keys) if (taken?.kind === 'scalar') rest.fields.delete(String(taken.value));
    return [target, rest];
  });
}

export function bindPattern(
  run: Evaluation,
  target: Expression,
  value: CodeValue,
  scope: LexicalScope,
  declares: boolean,
): void {
  const at = { file: scope.file, start: target.start, end: target.end };
  if (target.kind === 'name') {
    noteName(target.name, value);
    (declares ? declareName : assignName)(run, scope, target.name, value);
  } else if (target.kind === 'member' || target.kind === 'index') {
    if (target.kind === 'member') noteName(target.name, value);
    const object = run.evaluate(target.object, scope);
    writeIndex(
      run,
      object,
      target.kind === 'member' ? scalar(target.name, at) : run.evaluate(target.key, scope),
      value,
      at,
    );
  } else if (target.kind === 'call' || target.kind === 'opaque') {
    // A slice is assigned to.
    const sliced =
      target.kind === 'opaque' ? target.parts[0] : target.callee.kind === 'member' ? target.callee.object : undefined;
    if (sliced) writeIndex(run, run.evaluate(sliced, scope), unknown('slice', at), value, at);
  } else if (target.kind === 'binary') {
    run.bind(
      target.left,
      orElse(run, value, () => run.evaluate(target.right, scope), at, true),
      scope,
      declares,
    );
  } else if (target.kind === 'list' || target.kind === 'object') {
    const parts =
      target.kind === 'list' ? unpackList(run, target, value, at) : unpackObject(run, target, value, scope, at);
    for (const [inner, part] of parts) run.bind(inner, part, scope, declares);
  }
}
