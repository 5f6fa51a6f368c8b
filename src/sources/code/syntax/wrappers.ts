// Tells from its text whether one of the repository's Python decorators leaves its function's result alone.
import { lastName } from './build.js';
import { effectsIn, functionsIn, visit } from './effects.js';
import type { CodeStatement, Expression, FunctionForm } from './form.js';

function nodesIn({ body = [] }: FunctionForm): (Expression | CodeStatement)[] {
  const nodes: (Expression | CodeStatement)[] = [];
  visit(body, (node) => nodes.push(node));
  return nodes;
}

function returnsOf(form: FunctionForm): Expression[] {
  const inner = new Set(functionsIn(form.body ?? []).flatMap(nodesIn));
  return nodesIn(form).flatMap((node) => (node.kind === 'return' && !inner.has(node) ? node.value : []));
}

const isName = (node: Expression | CodeStatement, name: string): boolean => node.kind === 'name' && node.name === name;

const changesOf = ({ body = [] }: FunctionForm, name: string): number =>
  effectsIn(body).filter(({ path }) => path[0] === name).length;

/** Whether `value` names functions that `form` defines, and all of them pass the test. */
function definesOnly(form: FunctionForm, value: Expression, test: (inner: FunctionForm) => boolean): boolean {
  const defined = functionsIn(form.body ?? []).filter(({ name }) => isName(value, name));
  const isPlain = ({ markers = [] }: FunctionForm) => markers.every(({ name }) => name === 'wraps');
  return (
    defined.length > 0 &&
    defined.length === changesOf(form, lastName(value)) &&
    defined.every((inner) => isPlain(inner) && test(inner))
  );
}

/** The wrapper passes its own arguments to `wrapped`, and returns the result untouched. */
function forwards(wrapper: FunctionForm, wrapped: string, mayRefuse: boolean): boolean {
  const nodes = nodesIn(wrapper);
  const returns = returnsOf(wrapper);
  const mentions = (name: string) => nodes.filter((node) => isName(node, name)).length;
  const isOwnArgument = (value: Expression, position: number) => {
    const { target, fallback } = wrapper.parameters[position] ?? {};
    return !fallback && isName(value, lastName(target)) && changesOf(wrapper, lastName(target)) === 0;
  };
  const isCall = (value: Expression) =>
    value.kind === 'call' &&
    isName(value.callee, wrapped) &&
    value.args.length === wrapper.parameters.length &&
    value.args.every((arg, position) => isOwnArgument(arg.value, position));
  const holdsResult = (name: string) =>
    nodes.some((node) => node.kind === 'assign' && isName(node.target, name) && isCall(node.value)) &&
    mentions(name) === 1 + returns.filter((value) => isName(value, name)).length;
  const handedOn = returns.filter((value) => (value.kind === 'name' ? holdsResult(value.name) : isCall(value)));
  const calls = nodes.filter((node) => node.kind === 'call' && isName(node.callee, wrapped));
  return handedOn.length > 0 && handedOn.length >= calls.length && (mayRefuse || handedOn.length === returns.length);
}

/** A factory is called to give the decorator. With `mayRefuse`, as for a route, a wrapper may answer without calling the function. */
export function keepsResult(form: FunctionForm, isFactory: boolean, mayRefuse: boolean): boolean {
  const wrapped = lastName(form.parameters[0]?.target);
  return returnsOf(form).every((value) =>
    isFactory
      ? definesOnly(form, value, (inner) => keepsResult(inner, false, mayRefuse))
      : changesOf(form, wrapped) === 0 &&
        (isName(value, wrapped) || definesOnly(form, value, (inner) => forwards(inner, wrapped, mayRefuse))),
  );
}
