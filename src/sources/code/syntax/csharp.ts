// `new()` names no type, so the type that is expected is handed down as text.

import * as make from './build.js';
import { functionOf } from './csharp-statements.js';
import { interpolated, rawString } from './csharp-strings.js';
import type { Expression, ObjectEntry, Operand } from './form.js';
import { decodeEscapes, withUnixLines } from './strings.js';
import type { SyntaxNode } from './tree.js';

const LIST_TYPE = /^(?:[\w.]*(?:List|Collection|Enumerable|Set|Array)<(.*)>|(.*)\[\]|JsonArray)\??$/s;
const MAP_TYPE = /^[\w.]*Dictionary<[^,]*,\s*(.*)>\??$|^JsonObject$/s;
const LIST_PROPERTY = /^(?:Skills|Tags|Examples|Extensions|Security|SecurityRequirements|\w+Modes|\w+Interfaces|List)$/;

export const elementOf = (type: string): string =>
  LIST_TYPE.exec(type)?.slice(1).find(Boolean) ?? MAP_TYPE.exec(type)?.[1] ?? '';
export const awaited = (type: string): string => /^(?:Value)?Task<(.*)>$/s.exec(type)?.[1] ?? type;
export const nameOf = (node: SyntaxNode | undefined): string =>
  (node?.type === 'generic_name' ? node.first : node)?.text.replace(/^@/, '') ?? '';
export const typeOf = (node: SyntaxNode | undefined): Expression | undefined =>
  node && make.dotted(node, node.text.replace(/^IOptions\w*<(.*)>$/s, '$1'));

export function operand(node: SyntaxNode): Operand {
  const value = expression(node.last);
  if (node.find('out') ?? node.find('ref')) return { value: { kind: 'address', value, ...make.span(node) } };
  return node.get('name') ? { name: node.textOf('name'), value } : { value };
}

export const argumentsOf = (node: SyntaxNode | undefined): Operand[] =>
  node?.find('argument_list')?.parts.map(operand) ?? [];

/** The grammar takes some collection expressions for indexers, and their spreads for ranges. */
function collection(node: SyntaxNode, type: string): Expression {
  const items = node.parts
    .filter((part) => part.end > part.start)
    .map((part): Operand => {
      let item = part;
      while (/^(?:argument|collection_element|expression_element)$/.test(item.type) && item.first) item = item.first;
      if (item.text.startsWith('..'))
        return { value: expression(item.type === 'spread_element' ? item.first : item), spread: 'list' };
      return { value: expression(item, elementOf(type)) };
    });
  return make.list(node, items);
}

function entry(node: SyntaxNode, type: string): ObjectEntry {
  const left = node.get('left') ?? node.first;
  const right = node.get('right') ?? node.last;
  if (node.broken) return { value: make.broken(node) };
  if (node.type === 'initializer_expression')
    return { key: expression(left), value: expression(right, elementOf(type)) };
  if (left?.type !== 'identifier')
    return { key: expression(left?.first?.last), value: expression(right, elementOf(type)) };
  return {
    key: make.implied(left, nameOf(left)),
    value: expression(right, LIST_PROPERTY.test(left.text) ? 'List<>' : ''),
  };
}

function creation(node: SyntaxNode, type: string, initializer: SyntaxNode | undefined): Expression {
  if (initializer?.broken) return make.broken(node);
  const parts = initializer?.parts ?? [];
  const args = argumentsOf(node);
  const isKeyed = (part: SyntaxNode) => /^(?:assignment|initializer)_expression$/.test(part.type);
  if (LIST_TYPE.test(type) || !parts.every(isKeyed)) {
    const copied = args
      .filter(({ value }) => value.kind !== 'literal')
      .map((arg) => ({ ...arg, spread: 'list' as const }));
    return make.list(node, [...copied, ...parts.map((part) => ({ value: expression(part, elementOf(type)) }))]);
  }
  const entries = parts.map((part) => entry(part, type));
  if (MAP_TYPE.test(type) || parts.some((part) => part.get('left')?.type !== 'identifier')) {
    return make.object(node, [...args.filter(({ value }) => value.kind === 'name'), ...entries]);
  }
  // The type that an argument is expected to have is not in sight, but nothing else has a card's properties.
  const has = (pattern: RegExp) => parts.some((part) => pattern.test(part.textOf('left')));
  const isCard =
    has(/^Name$/) &&
    (has(/^(?:Skills|DefaultInputModes)$/) ||
      (has(/^Version$/) && /\bMapA2A\(/.test(node.slice(node.start - 200, node.start))));
  const written = type && type !== 'var' ? type : isCard ? 'AgentCard' : '';
  return { kind: 'record', type: written ? make.dotted(node, written) : undefined, args, entries, ...make.span(node) };
}

function anonymous(node: SyntaxNode): Expression {
  const entries = node.children.flatMap((child, position): ObjectEntry[] => {
    if (!child.named || node.children[position + 1]?.type === '=') return [];
    const value = expression(child);
    const key = node.children[position - 1]?.type === '=' ? nameOf(node.children[position - 2]) : make.lastName(value);
    return [{ key: make.implied(child, key), value }];
  });
  return { kind: 'record', type: undefined, args: [], entries, ...make.span(node) };
}

export function matches(subject: Expression, pattern: SyntaxNode | undefined): Expression {
  if (pattern?.type === 'constant_pattern') return make.binary(pattern, '==', subject, expression(pattern.first));
  if (pattern?.type === 'negated_pattern') return make.not(pattern, matches(subject, pattern.first));
  return make.opaque(subject, 'is', [subject]);
}

function switchExpression(node: SyntaxNode, type: string): Expression {
  const subject = expression(node.first);
  const cases = node.findAll('switch_expression_arm').map((arm) => ({
    tests:
      arm.first?.type === 'discard'
        ? []
        : [arm.find('when_clause') ? make.opaque(arm, 'when') : matches(subject, arm.first)],
    body: [make.returns(expression(arm.last, type))],
  }));
  return make.call(node, make.lambda(node, [], [make.switchOf(node, cases, false), { kind: 'throw' }]), []);
}

function invocation(node: SyntaxNode): Expression {
  const callee = node.get('function');
  const args = argumentsOf(node);
  if (callee?.text === 'nameof') return make.implied(node, make.lastName(args[0]?.value));
  const target = /\bDeserialize\w*<([\w.]+)>$/.exec(callee?.text ?? '')?.[1];
  if (target && args[0]) return make.callBuiltin(node, 'readValue', args[0].value, make.dotted(node, target));
  return make.call(node, expression(callee), args);
}

export function expression(node: SyntaxNode | undefined, type = ''): Expression {
  if (!node) return make.implied(make.NOWHERE, null);
  if (node.broken || node.find('argument_list')?.broken) return make.broken(node);
  const field = (name: string, expected = '') => expression(node.get(name), expected);
  switch (node.type) {
    case 'identifier':
    case 'generic_name':
    case 'predefined_type':
    case 'this':
      return make.name(node, nameOf(node));
    case 'base':
      return make.name(node, 'super');
    case 'declaration_expression':
      return field('name');
    case 'string_literal':
    case 'character_literal':
      return make.literal(node, decodeEscapes(node.text.slice(1, -1)));
    case 'verbatim_string_literal':
      return make.literal(node, withUnixLines(node.text.slice(2, -1)).replaceAll('""', '"'));
    case 'raw_string_literal':
      return make.literal(node, rawString(node.text));
    case 'interpolated_string_expression':
      return interpolated(node, expression);
    case 'integer_literal':
    case 'real_literal':
      return make.numberOf(node);
    case 'boolean_literal':
      return make.literal(node, node.text === 'true');
    case 'null_literal':
      return make.literal(node, null);
    case 'member_access_expression':
      return make.member(node, field('expression'), nameOf(node.get('name')));
    case 'conditional_access_expression':
      return node.last?.type === 'member_binding_expression'
        ? make.member(node, field('condition'), nameOf(node.last.get('name')))
        : make.index(node, field('condition'), expression(node.last?.first?.last));
    case 'element_access_expression':
      return make.index(node, field('expression'), expression(node.get('subscript')?.first?.last));
    case 'invocation_expression':
      return invocation(node);
    case 'object_creation_expression':
    case 'array_creation_expression':
      return creation(node, node.textOf('type'), node.find('initializer_expression'));
    case 'implicit_object_creation_expression':
      return creation(node, type, node.find('initializer_expression'));
    case 'implicit_array_creation_expression':
      return creation(node, '[]', node.find('initializer_expression'));
    case 'initializer_expression':
      return creation(node, type, node);
    case 'anonymous_object_creation_expression':
      return anonymous(node);
    case 'collection_expression':
    case 'element_binding_expression':
      return collection(node, type);
    case 'range_expression':
      return node.text.startsWith('..') ? expression(node.first) : make.opaque(node, 'range');
    case 'with_expression':
      return make.callBuiltin(
        node,
        'copy.replace',
        expression(node.first),
        make.object(
          node,
          node.findAll('with_initializer').map((part) => entry(part, '')),
        ),
      );
    case 'tuple_expression':
    case 'tuple_pattern':
      return make.tuple(
        node,
        node.parts.map((part) => expression(part.type === 'argument' ? part.last : part)),
      );
    case 'parenthesized_expression':
    case 'await_expression':
    case 'arrow_expression_clause':
      return expression(node.first, type);
    case 'cast_expression':
      return field('value', node.textOf('type'));
    case 'as_expression':
      return field('left');
    case 'prefix_unary_expression':
    case 'postfix_unary_expression':
      if (node.find('++') ?? node.find('--')) return make.increment(node, expression(node.first));
      if (node.type === 'postfix_unary_expression') return expression(node.first);
      return node.find('!')
        ? make.not(node, expression(node.first))
        : make.opaque(node, 'unary', [expression(node.first)]);
    case 'binary_expression':
      return make.binary(node, node.textOf('operator'), field('left', type), field('right', type));
    case 'is_pattern_expression':
      return matches(field('expression'), node.get('pattern'));
    case 'conditional_expression':
      return make.conditional(node, field('condition'), field('consequence', type), field('alternative', type));
    case 'switch_expression':
      return switchExpression(node, type);
    case 'assignment_expression': {
      const target = field('left');
      return make.assign(
        node,
        target,
        field('right', LIST_PROPERTY.test(make.lastName(target)) ? 'List<>' : ''),
        node.textOf('operator'),
      );
    }
    case 'lambda_expression':
      return make.closure({ ...functionOf(node), receiver: undefined });
    default:
      return make.opaque(node, node.type);
  }
}
