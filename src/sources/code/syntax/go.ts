// Go's expressions.

import * as make from './build.js';
import type { Expression } from './form.js';
import { functionOf, structOf } from './go-statements.js';
import { decodeEscapes } from './strings.js';
import type { SyntaxNode } from './tree.js';

const LIST_TYPE = /^(?:slice_type|array_type|implicit_length_array_type)$/;
/** Named map types, whose keys are expressions and not the names of fields. */
const MAP_NAME = /(?:Schemes|Requirements|RequirementsOptions|Map|\.H|\.M)$/;

export const namedType = (node: SyntaxNode | undefined): Expression | undefined =>
  node && /^(?:pointer_type|qualified_type|type_identifier|generic_type)$/.test(node.type)
    ? make.dotted(node, node.text)
    : undefined;

export function zeroOf(type: SyntaxNode | undefined, at: SyntaxNode): Expression {
  const empty = { start: at.start, end: at.start };
  if (type && LIST_TYPE.test(type.type)) return make.list(empty, []);
  if (type?.type === 'map_type') return make.object(empty, []);
  if (type?.text === 'string') return make.implied(at, '');
  if (type?.text === 'bool') return make.implied(at, false);
  if (!type || !/^(?:[A-Z]|\w+\.)|^[a-z]+[A-Z]|^(?:card|config|skill)$/.test(type.text)) return make.implied(at, null);
  return { kind: 'record', type: namedType(type), args: [], entries: [], ...make.span(at) };
}

/** A struct that is put into a list or a field is copied. */
const stored = (node: SyntaxNode | undefined): Expression =>
  node?.type === 'identifier' ? make.callBuiltin(node, 'go.copyPart', expression(node)) : expression(node);

/** `type` may come from the enclosing literal, as in `[]Skill{{ID: "a"}}`. */
function composite(at: SyntaxNode, body: SyntaxNode, type: SyntaxNode | undefined, keyedByValue = false): Expression {
  if (body.broken || body.parts.some((part) => part.broken)) return make.broken(at);
  const isMap = keyedByValue || type?.type === 'map_type' || MAP_NAME.test(type?.text ?? '');
  const inner = type?.get('element') ?? type?.get('value');
  const element = (node: SyntaxNode | undefined): Expression => {
    const value = node?.type === 'literal_element' ? node.first : node;
    return value?.type === 'literal_value' ? composite(value, value, inner, isMap && !inner) : stored(value);
  };
  const keyed = body.findAll('keyed_element');
  const items = make.operands(body.findAll('literal_element').map(element));
  if ((type && LIST_TYPE.test(type.type)) || type?.text.endsWith('SchemeScopes') || (isMap && items.length > 0))
    return make.list(at, items);
  const entries = keyed.map((part) => {
    const isField = !isMap && part.first?.first?.type === 'identifier';
    return { key: isField ? make.implied(part, part.first?.text) : element(part.first), value: element(part.last) };
  });
  if (keyedByValue && entries.length === 0) return make.list(at, []);
  if (isMap || keyed.some((part) => part.first?.first?.type !== 'identifier')) return make.object(at, entries);
  const struct = type?.type === 'struct_type' ? structOf(type, '') : namedType(type);
  return { kind: 'record', type: struct, args: items, entries, ...make.span(at) };
}

function callOf(node: SyntaxNode): Expression {
  const args = node.get('arguments');
  if (!args || args.broken) return make.broken(node);
  const callee = node.textOf('function');
  if (callee === 'make') {
    if (args.first?.type === 'map_type' || MAP_NAME.test(args.first?.text ?? '')) return make.object(node, []);
    return args.parts[1]?.text === '0'
      ? zeroOf(args.first, node)
      : make.callBuiltin(node, 'go.make', expression(args.parts[1]));
  }
  if (callee === 'new')
    return {
      kind: 'address',
      value: /^(?:true|false|".*")$/.test(args.first?.text ?? '') ? expression(args.first) : zeroOf(args.first, node),
      ...make.span(node),
    };
  const operands = args.parts.map((part) =>
    part.type === 'variadic_argument'
      ? { value: expression(part.first), spread: 'list' as const }
      : { value: callee === 'append' ? stored(part) : expression(part) },
  );
  const [head, ...rest] = operands;
  if (callee === 'append' && head)
    return make.list({ start: node.start, end: node.start }, [{ ...head, spread: 'list' }, ...rest]);
  return make.call(node, expression(node.get('function')), operands);
}

function unary(node: SyntaxNode): Expression {
  const value = expression(node.get('operand'));
  const operator = node.textOf('operator');
  if (operator === '&') return { kind: 'address', value, ...make.span(node) };
  if (operator === '!') return make.not(node, value);
  return operator === '*' ? value : make.opaque(node, operator, [value]);
}

export function expression(node: SyntaxNode | undefined): Expression {
  if (!node) return make.implied(make.NOWHERE, null);
  if (node.broken) return make.broken(node);
  const field = (name: string) => expression(node.get(name));
  switch (node.type) {
    case 'identifier':
      return make.name(node, node.text);
    case 'interpreted_string_literal':
      return make.literal(node, decodeEscapes(node.text.slice(1, -1)));
    case 'raw_string_literal':
      return make.literal(node, node.text.slice(1, -1).replaceAll('\r', ''));
    case 'int_literal':
    case 'float_literal':
      return make.numberOf(node);
    case 'true':
    case 'false':
      return make.literal(node, node.type === 'true');
    case 'nil':
      return make.literal(node, null);
    case 'selector_expression':
      return make.member(node, field('operand'), node.textOf('field'));
    case 'index_expression':
      return make.index(node, field('operand'), field('index'));
    case 'call_expression':
      return callOf(node);
    case 'composite_literal':
      return composite(node, node.get('body') ?? node, node.get('type'));
    case 'type_conversion_expression': {
      const generic = node.get('type')?.type === 'generic_type' ? namedType(node.get('type')) : undefined;
      return generic ? make.call(node, generic, [{ value: field('operand') }]) : field('operand');
    }
    case 'type_assertion_expression':
      return field('operand');
    case 'parenthesized_expression':
      return expression(node.first);
    case 'expression_list':
      return node.parts.length === 1 ? expression(node.first) : make.tuple(node, node.parts.map(expression));
    case 'unary_expression':
      return unary(node);
    case 'binary_expression':
      return make.binary(node, node.textOf('operator'), field('left'), field('right'));
    case 'func_literal':
      return make.closure(functionOf(node));
    default:
      return make.opaque(node, node.type, node.type === 'slice_expression' ? node.parts.map(expression) : []);
  }
}

/** The right side of an assignment, which copies a struct, and may yield a second value that says whether it worked. */
export function assigned(node: SyntaxNode | undefined, targets: number): Expression {
  const only = node?.parts.length === 1 ? node.first : undefined;
  const value = expression(node);
  if (!only) return value;
  if (targets > 1)
    return only.type === 'call_expression'
      ? make.callBuiltin(only, 'go.results', value)
      : make.tuple(only, [value, make.opaque(only, 'ok', [value])]);
  if (only.textOf('operator') === '*' && only.type === 'unary_expression')
    return make.callBuiltin(only, 'go.dereference', value);
  return only.type === 'identifier' ? make.callBuiltin(only, 'go.copy', value) : value;
}
