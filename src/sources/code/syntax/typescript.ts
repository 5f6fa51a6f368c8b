// The expressions of TypeScript and JavaScript.
import * as make from './build.js';
import type { Expression, ObjectEntry, Operand } from './form.js';
import { decodeEscapes } from './strings.js';
import type { SyntaxNode } from './tree.js';
import { classOf, functionOf } from './typescript-statements.js';

const OPERATORS: Record<string, string> = { '===': '==', '!==': '!=' };

export const unquoted = (node: SyntaxNode | undefined): string =>
  node?.type === 'string' ? decodeEscapes(node.text.slice(1, -1)) : (node?.text ?? '');

function templateOf(node: SyntaxNode): Expression {
  const parts: Expression[] = [];
  let from = node.start + 1;
  for (const hole of node.findAll('template_substitution')) {
    parts.push(make.literal(node, decodeEscapes(node.slice(from, hole.start))), expression(hole.first));
    from = hole.end;
  }
  return make.template(node, [...parts, make.literal(node, decodeEscapes(node.slice(from, node.end - 1)))]);
}

/** Types are ignored, but for the one that says that a literal is a card. */
export const declaredAs = (type: SyntaxNode | undefined, value: Expression): Expression =>
  value.kind === 'object' && /^:?\s*(?:\w+\.)?AgentCard$/.test(type?.text ?? '')
    ? make.callBuiltin(value, 'typescript.card', value)
    : value;

const operand = (node: SyntaxNode): Operand =>
  /^(?:spread_element|rest_pattern)$/.test(node.type)
    ? { value: expression(node.first), spread: 'list' }
    : { value: expression(node) };

export const keyOf = (node: SyntaxNode): Expression =>
  node.type === 'computed_property_name' ? expression(node.first) : make.literal(node, unquoted(node));

function entry(node: SyntaxNode): ObjectEntry {
  if (node.broken) return { value: make.broken(node) };
  const key = node.get('key') ?? node.get('name') ?? node.get('left') ?? node;
  if (node.type === 'spread_element' || node.type === 'rest_pattern') return { value: expression(node.first) };
  if (node.type !== 'method_definition') return { key: keyOf(key), value: expression(node.get('value') ?? node) };
  return { key: keyOf(key), value: make.closure(functionOf(node)) };
}

function callOf(node: SyntaxNode): Expression {
  const callee = node.get('function') ?? node.get('constructor');
  const args = node.get('arguments');
  if (args?.broken) return make.broken(node);
  if (args?.type === 'template_string') return make.opaque(node, callee?.text ?? '', [expression(args)]);
  if (/^(?:require|import)$/.test(callee?.text ?? '') && args?.first?.type === 'string')
    return make.imported(node, unquoted(args.first));
  const target = callee?.type === 'super' ? make.member(node, expression(callee), 'constructor') : expression(callee);
  return make.call(node, target, args?.parts.map(operand) ?? []);
}

function unary(node: SyntaxNode): Expression {
  const value = expression(node.get('argument'));
  const operator = node.textOf('operator');
  if (operator === '!') return make.not(node, value);
  if (operator === '-') return make.binary(node, '-', make.implied(node, 0), value);
  if (operator === 'delete' && (value.kind === 'member' || value.kind === 'index'))
    return make.assign(node, value, make.implied(node, undefined));
  return make.opaque(node, operator, [value]);
}

export function expression(node: SyntaxNode | undefined): Expression {
  if (!node) return make.implied(make.NOWHERE, undefined);
  if (node.broken) return make.broken(node);
  const field = (name: string) => expression(node.get(name));
  switch (node.type) {
    case 'identifier':
    case 'shorthand_property_identifier':
    case 'shorthand_property_identifier_pattern':
    case 'this':
    case 'super':
      return make.name(node, node.text);
    case 'meta_property':
      return make.name(node, 'import.meta');
    case 'string':
      return make.literal(node, unquoted(node));
    case 'template_string':
      return templateOf(node);
    case 'number':
      return make.numberOf(node);
    case 'true':
    case 'false':
      return make.literal(node, node.type === 'true');
    case 'null':
      return make.literal(node, null);
    case 'undefined':
      return make.literal(node, undefined);
    case 'member_expression':
      return make.member(node, field('object'), node.textOf('property'));
    case 'subscript_expression':
      return make.index(node, field('object'), field('index'));
    case 'call_expression':
    case 'new_expression':
      return callOf(node);
    case 'array':
    case 'array_pattern':
      // A hole, as in `[, second]`, has no node of its own.
      return make.list(
        node,
        node.children.flatMap((child, position) => {
          if (child.named) return [operand(child)];
          return child.type === ',' && !node.children[position - 1]?.named
            ? [{ value: make.implied(child, undefined) }]
            : [];
        }),
      );
    case 'object':
    case 'object_pattern':
      return make.object(node, node.parts.map(entry));
    case 'assignment_pattern':
    case 'object_assignment_pattern':
      return make.binary(node, '??', field('left'), field('right'));
    case 'expression_statement':
    case 'parenthesized_expression':
    case 'await_expression':
    case 'non_null_expression':
    case 'jsx_expression':
      return expression(node.first);
    case 'as_expression':
    case 'satisfies_expression':
      return declaredAs(node.last, expression(node.first));
    case 'type_assertion':
      return expression(node.last);
    case 'binary_expression':
      return make.binary(
        node,
        OPERATORS[node.textOf('operator')] ?? node.textOf('operator'),
        field('left'),
        field('right'),
      );
    case 'unary_expression':
      return unary(node);
    case 'update_expression':
      return make.increment(node, field('argument'));
    case 'ternary_expression':
      return make.conditional(node, field('condition'), field('consequence'), field('alternative'));
    case 'assignment_expression':
    case 'augmented_assignment_expression':
      return make.assign(node, field('left'), field('right'), node.get('operator')?.text);
    case 'arrow_function':
    case 'function_expression':
    case 'generator_function':
      return make.closure(functionOf(node));
    case 'class':
      return classOf(node);
    case 'yield_expression':
      return make.callBuiltin(node, node.find('*') ? 'yieldAll' : 'yield', expression(node.first));
    case 'regex':
      return make.opaque(node, node.text);
    case 'sequence_expression':
      return make.opaque(node, 'sequence', node.parts.map(expression));
    default:
      return make.opaque(node, node.type);
  }
}
