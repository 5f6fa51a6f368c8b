// Shorthands for the lowering files.
import { effectsIn } from './effects.js';
import type {
  CodeStatement,
  Expression,
  FunctionForm,
  ObjectEntry,
  Operand,
  ParameterForm,
  Primitive,
  SourceSpan,
} from './form.js';
import type { SyntaxNode } from './tree.js';

/** Copies the offsets, so that the form keeps no syntax tree alive. */
export const span = ({ start, end }: SourceSpan): SourceSpan => ({ start, end });

export const NOWHERE: SourceSpan = { start: 0, end: 0 };

export const literal = (at: SourceSpan, value: Primitive): Expression => ({ kind: 'literal', value, ...span(at) });

/** A value that is implied, not written, so that there is no literal to edit. */
export const implied = (at: SourceSpan, value: Primitive): Expression =>
  literal({ start: at.start, end: at.start }, value);

export const name = (at: SourceSpan, text: string): Expression => ({ kind: 'name', name: text, ...span(at) });

export const member = (at: SourceSpan, object: Expression, key: string): Expression => ({
  kind: 'member',
  object,
  name: key,
  ...span(at),
});

export const index = (at: SourceSpan, object: Expression, key: Expression): Expression => ({
  kind: 'index',
  object,
  key,
  ...span(at),
});

export const operands = (values: Expression[]): Operand[] => values.map((value) => ({ value }));

export const call = (at: SourceSpan, callee: Expression, args: Operand[]): Expression => ({
  kind: 'call',
  callee,
  args,
  ...span(at),
});

export const callBuiltin = (at: SourceSpan, builtin: string, ...args: Expression[]): Expression =>
  call(at, { kind: 'builtin', name: builtin, ...span(at) }, operands(args));

export const callMethod = (at: SourceSpan, object: Expression, method: string, ...args: Expression[]): Expression =>
  call(at, member(at, object, method), operands(args));

export const list = (at: SourceSpan, items: Operand[]): Expression => ({ kind: 'list', items, ...span(at) });

export const tuple = (at: SourceSpan, values: Expression[]): Expression => ({
  kind: 'list',
  items: operands(values),
  tuple: true,
  ...span(at),
});

export const object = (at: SourceSpan, entries: ObjectEntry[]): Expression => ({
  kind: 'object',
  entries,
  ...span(at),
});

export const binary = (at: SourceSpan, operator: string, left: Expression, right: Expression): Expression => ({
  kind: 'binary',
  operator,
  left,
  right,
  ...span(at),
});

export const not = (at: SourceSpan, value: Expression): Expression => ({ kind: 'not', value, ...span(at) });

export const conditional = (at: SourceSpan, test: Expression, yes: Expression, no: Expression): Expression => ({
  kind: 'conditional',
  test,
  yes,
  no,
  ...span(at),
});

export const template = (at: SourceSpan, parts: Expression[]): Expression =>
  parts.every((part) => part.kind === 'literal' && typeof part.value === 'string')
    ? literal(at, parts.map((part) => (part.kind === 'literal' ? part.value : '')).join(''))
    : { kind: 'template', parts, ...span(at) };

export const opaque = (at: SourceSpan, label: string, parts: Expression[] = []): Expression => ({
  kind: 'opaque',
  label,
  parts,
  ...span(at),
});

export const broken = (at: SourceSpan): Expression => ({ kind: 'broken', ...span(at) });

export const imported = (at: SourceSpan, module: string, exported?: string): Expression => ({
  kind: 'import',
  module,
  ...(exported !== undefined && { name: exported }),
  ...span(at),
});

export const sequence = (at: SourceSpan, body: CodeStatement[], result: Expression): Expression => ({
  kind: 'sequence',
  body,
  result,
  ...span(at),
});

export const closure = (form: FunctionForm): Expression => ({ kind: 'function', form, ...span(form) });

export const lambda = (at: SourceSpan, parameters: ParameterForm[], body: CodeStatement[]): Expression =>
  closure({ name: '', parameters, body, ...span(at) });

/** `operator` is `=`, or a compound one such as `+=`. */
export const assign = (at: SourceSpan, target: Expression, value: Expression, operator = '='): Expression => ({
  kind: 'assign',
  target,
  value: operator === '=' ? value : binary(at, operator === '+=' ? operator : operator.slice(0, -1), target, value),
  ...span(at),
});

export const evaluate = (value: Expression): CodeStatement => ({ kind: 'evaluate', value });

export const declare = (target: Expression, value: Expression, lazy = false): CodeStatement => ({
  kind: 'declare',
  target,
  value,
  lazy,
});

export const returns = (value: Expression): CodeStatement => ({ kind: 'return', value });

export const block = (body: CodeStatement[]): CodeStatement => ({ kind: 'block', body });

export const when = (test: Expression, yes: CodeStatement[], no: CodeStatement[] = []): CodeStatement => ({
  kind: 'if',
  test,
  yes,
  no,
});

export const forEach = (
  at: SourceSpan,
  target: Expression,
  over: Expression,
  body: CodeStatement[],
): CodeStatement => ({
  kind: 'loop',
  at: span(at),
  target,
  over,
  body,
});

export const repeat = (at: SourceSpan, body: CodeStatement[]): CodeStatement => ({ kind: 'loop', at: span(at), body });

/** `for (start; test; step)`. One that counts up to a bound goes over that range; any other repeats an unknown number of times. */
export function countedLoop(
  at: SourceSpan,
  start: CodeStatement[],
  test: Expression,
  steps: CodeStatement[],
  body: CodeStatement[],
): CodeStatement {
  const [first] = start;
  const [step] = steps;
  const counter = start.length === 1 && first?.kind === 'declare' ? lastName(first.target) : '';
  const counts =
    steps.length === 1 &&
    step?.kind === 'evaluate' &&
    step.value.kind === 'assign' &&
    lastName(step.value.target) === counter &&
    step.value.value.kind === 'opaque' &&
    step.value.value.label === '++';
  const isBounded =
    test.kind === 'binary' && test.operator === '<' && test.left.kind === 'name' && test.left.name === counter;
  if (first?.kind !== 'declare' || !counts || !isBounded || effectsIn(body).some(({ path }) => path[0] === counter)) {
    return block([...start, repeat(at, [...body, ...steps])]);
  }
  return forEach(at, first.target, callBuiltin(at, 'range', first.value, test.right), body);
}

export const brokenStatement = (at: SourceSpan): CodeStatement => ({ kind: 'broken', at: span(at) });

export const increment = (node: SyntaxNode, target: Expression): Expression =>
  assign(node, target, opaque(node, node.find('++') ? '++' : '--'));

export const numberOf = (node: SyntaxNode): Expression => {
  const digits = node.text.replaceAll('_', '');
  const value = Number(/^0x/i.test(digits) ? digits : digits.replace(/[lfdmun]+$/i, ''));
  return Number.isFinite(value) ? literal(node, value) : opaque(node, digits);
};

export interface SwitchCase {
  /** Empty for the default. */
  tests: Expression[];
  body: CodeStatement[];
}

/** Past this many cases, a chain of conditions would nest too deeply. */
const MAX_CHAINED_CASES = 40;

/** A switch as a chain of conditions. With `fallsThrough`, a case that does not leave goes on into the next. */
export function switchOf(at: SourceSpan, cases: SwitchCase[], fallsThrough: boolean): CodeStatement {
  const leaves = ({ body }: SwitchCase) => /^(?:break|continue|return|throw|block)$/.test(body.at(-1)?.kind ?? '');
  if (cases.length > MAX_CHAINED_CASES) {
    return { kind: 'block', breakable: true, body: cases.map(({ body }) => when(opaque(at, 'case'), body)) };
  }
  const joined = cases.map(({ tests, body }, position) => {
    const end = cases.findIndex((other, later) => later >= position && leaves(other));
    const run = fallsThrough
      ? cases.slice(position, end < 0 ? undefined : end + 1).flatMap((other) => other.body)
      : body;
    return { tests, body: run };
  });
  const chain = joined.reduceRight(
    (otherwise: CodeStatement[], { tests, body }) => {
      if (tests.length === 0) return otherwise;
      const test =
        tests.length > MAX_CHAINED_CASES ? opaque(at, 'case') : tests.reduce((a, b) => binary(at, '||', a, b));
      return [when(test, body, otherwise)];
    },
    joined.find(({ tests }) => tests.length === 0)?.body ?? [],
  );
  return { kind: 'block', breakable: true, body: chain };
}

/** A dotted name such as `a.b.C`, without type arguments. */
export function dotted(at: SourceSpan, text: string): Expression {
  const [head = '', ...rest] = text.replace(/[<[].*|[\s?*]|global::/gs, '').split('.', 20);
  return rest.reduce((owner, part) => member(at, owner, part), name(at, head));
}

/** The last name in `a.b.c` or `a.b.c()`. */
export function lastName(expression: Expression | undefined): string {
  if (expression?.kind === 'call') return lastName(expression.callee);
  return expression?.kind === 'name' || expression?.kind === 'member' ? expression.name : '';
}

export const textOf = (expression: Expression | undefined): string | undefined =>
  expression?.kind === 'literal' && typeof expression.value === 'string' ? expression.value : undefined;
