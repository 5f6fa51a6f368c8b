import * as make from './build.js';
import type { Expression, Operand, ParameterForm } from './form.js';
import { decodeEscapes, withUnixLines } from './strings.js';
import type { SyntaxNode } from './tree.js';

const OPERATORS: Record<string, string> = { and: '&&', or: '||', is: '==', 'is not': '!=' };

function string(node: SyntaxNode): Expression {
  const prefix = node.first?.text.toLowerCase() ?? '';
  const parts = node.parts.slice(1, -1).map((part) => {
    if (part.type === 'interpolation') {
      const value = expression(part.get('expression'));
      return part.parts.length > 1 || part.find('=') ? make.opaque(part, 'format', [value]) : value;
    }
    const text = prefix.includes('f') ? part.text.replace(/([{}])\1/g, '$1') : part.text;
    return make.literal(part, prefix.includes('r') ? withUnixLines(text) : decodeEscapes(text, 'keep'));
  });
  return make.template(node, parts);
}

function operand(node: SyntaxNode): Operand {
  if (node.type === 'keyword_argument' && !node.broken)
    return { name: node.textOf('name'), value: expression(node.get('value')) };
  if (/^list_splat/.test(node.type)) return { value: expression(node.first), spread: 'list' };
  if (node.type === 'dictionary_splat') return { value: expression(node.first), spread: 'object' };
  return { value: expression(node) };
}

function comprehension(node: SyntaxNode): Expression {
  const result = make.name(node, '<result>');
  const body = node.get('body');
  const isObject = body?.type === 'pair';
  const add = isObject
    ? make.assign(node, make.index(node, result, expression(body.get('key'))), expression(body.get('value')))
    : make.callMethod(node, result, 'append', expression(body));
  const loops = node.parts
    .slice(1, 20)
    .reduceRight(
      (inner, clause) =>
        clause.type === 'if_clause'
          ? make.when(expression(clause.first), [inner])
          : make.forEach(clause, expression(clause.get('left')), expression(clause.get('right')), [inner]),
      make.evaluate(add),
    );
  const start = { start: node.start, end: node.start };
  return make.sequence(
    node,
    [make.declare(result, isObject ? make.object(start, []) : make.list(start, [])), loops],
    result,
  );
}

function comparison(node: SyntaxNode): Expression {
  const [left, right, more] = node.parts.map(expression);
  const operator = node.textOf('operators').replace(/\s+/g, ' ');
  if (!left || !right || more) return make.opaque(node, 'comparison');
  if (operator === 'not in') return make.not(node, make.binary(node, 'in', left, right));
  return make.binary(node, OPERATORS[operator] ?? operator, left, right);
}

function subscript(node: SyntaxNode): Expression {
  const value = expression(node.get('value'));
  const key = node.get('subscript');
  if (key?.type !== 'slice') return make.index(node, value, expression(key));
  const [from, to, step] = key.text.split(':').map((bound) => bound.trim());
  const bounds = [from, to].map((bound) => make.implied(key, bound ? Number(bound) : undefined));
  const isPlain = !step && [from, to].every((bound) => /^-?\d*$/.test(bound ?? ''));
  return isPlain
    ? make.callMethod(node, value, 'slice', ...bounds)
    : make.opaque(node, 'slice', [value, ...key.parts.map(expression)]);
}

export function expression(node: SyntaxNode | undefined): Expression {
  if (!node) return make.implied(make.NOWHERE, null);
  if (node.broken) return make.broken(node);
  const field = (name: string) => expression(node.get(name));
  switch (node.type) {
    case 'identifier':
      return make.name(node, node.text);
    case 'string':
      return string(node);
    case 'concatenated_string':
      return { kind: 'template', parts: node.parts.map(expression), ...make.span(node) };
    case 'integer':
    case 'float':
      return make.numberOf(node);
    case 'true':
    case 'false':
      return make.literal(node, node.type === 'true');
    case 'none':
      return make.literal(node, null);
    case 'attribute':
      return make.member(node, field('object'), node.textOf('attribute').replace(/^__init__$/, 'constructor'));
    case 'subscript':
      return subscript(node);
    case 'call': {
      const args = node.get('arguments');
      if (args?.broken) return make.broken(node);
      if (node.textOf('function') === 'super') return make.name(node, 'super');
      return make.call(
        node,
        field('function'),
        args?.type === 'argument_list' ? args.parts.map(operand) : [{ value: expression(args) }],
      );
    }
    case 'list':
    case 'set':
    case 'list_pattern':
      return make.list(node, node.parts.map(operand));
    case 'tuple':
    case 'expression_list':
    case 'pattern_list':
    case 'tuple_pattern':
      return { kind: 'list', items: node.parts.map(operand), tuple: true, ...make.span(node) };
    case 'dictionary':
      return make.object(
        node,
        node.parts.map((part) => {
          if (part.broken) return { value: make.broken(part) };
          return part.type === 'pair'
            ? { key: expression(part.get('key')), value: expression(part.get('value')) }
            : { value: expression(part.first) };
        }),
      );
    case 'list_comprehension':
    case 'set_comprehension':
    case 'dictionary_comprehension':
    case 'generator_expression':
      return comprehension(node);
    case 'parenthesized_expression':
    case 'await':
    case 'type':
    case 'as_pattern_target':
      return expression(node.first);
    case 'binary_operator':
    case 'boolean_operator':
      return make.binary(
        node,
        OPERATORS[node.textOf('operator')] ?? node.textOf('operator'),
        field('left'),
        field('right'),
      );
    case 'comparison_operator':
      return comparison(node);
    case 'not_operator':
      return make.not(node, field('argument'));
    case 'unary_operator':
      return make.binary(node, node.textOf('operator'), make.implied(node, 0), field('argument'));
    case 'conditional_expression':
      return make.conditional(node, expression(node.parts[1]), expression(node.first), expression(node.last));
    case 'lambda':
      return make.lambda(node, parameters(node.get('parameters')), [make.returns(field('body'))]);
    case 'named_expression':
      return make.assign(node, field('name'), field('value'));
    case 'assignment':
      return node.get('right') ? make.assign(node, field('left'), field('right')) : make.implied(node, null);
    case 'augmented_assignment':
      return make.assign(node, field('left'), field('right'), node.textOf('operator'));
    case 'yield':
      return make.callBuiltin(node, node.find('from') ? 'yieldAll' : 'yield', expression(node.first));
    default:
      return make.opaque(node, node.type);
  }
}

/** The class in `Settings`, `"Settings"`, `Optional[Settings]` and `Settings | None`. */
export function typeOf(node: SyntaxNode | undefined): Expression | undefined {
  const found = node && /^["']?(?:(?:Optional|Annotated)\[)?([\w.]+)/.exec(node.text)?.[1];
  return node && found ? make.dotted(node, found) : undefined;
}

export function parameters(node: SyntaxNode | undefined): ParameterForm[] {
  return (node?.parts ?? [])
    .filter((part) => !part.type.endsWith('_separator'))
    .map((part) => {
      const written = part.type === 'typed_parameter' ? (part.first ?? part) : (part.get('name') ?? part);
      const value = part.get('value');
      return {
        target: make.name(written, written.text.replace(/^\*+/, '')),
        fallback: value && expression(value),
        rest:
          written.type === 'list_splat_pattern'
            ? 'list'
            : written.type === 'dictionary_splat_pattern'
              ? 'object'
              : undefined,
        type: typeOf(part.get('type')),
      };
    });
}
