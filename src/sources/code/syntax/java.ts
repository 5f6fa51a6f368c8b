// Java's expressions.
import * as make from './build.js';
import type { CodeStatement, Expression, Operand } from './form.js';
import { classOf, statement, statements } from './java-statements.js';
import { decodeEscapes, dedent, withUnixLines } from './strings.js';
import type { SyntaxNode } from './tree.js';

function string(node: SyntaxNode): Expression {
  if (!node.text.startsWith('"""')) return make.literal(node, decodeEscapes(node.text.slice(1, -1)));
  const lines = dedent(withUnixLines(node.text.slice(3, -3)).replace(/^.*\n/, ''), true).split('\n');
  return make.literal(node, decodeEscapes(lines.map((line) => line.trimEnd()).join('\n')));
}

export const argumentsOf = (node: SyntaxNode): Operand[] =>
  make.operands(node.get('arguments')?.parts.map(expression) ?? []);

export const typeOf = (node: SyntaxNode | undefined): Expression | undefined => node && make.dotted(node, node.text);

function creation(node: SyntaxNode): Expression {
  const created = make.call(node, make.dotted(node, node.textOf('type')), argumentsOf(node));
  const body = node.find('class_body');
  if (!body) return created;
  const initializer = body.find('block');
  if (!initializer) {
    const form = classOf(node, body);
    return make.call(node, { kind: 'class', form, ...make.span(node) }, []);
  }
  // In `new ArrayList<>() {{ add(x); }}`, bare calls are made on the new object.
  const self = make.name(node, '<new>');
  const calls = statements(initializer).map((one) =>
    one.kind === 'evaluate' && one.value.kind === 'call' && one.value.callee.kind === 'name'
      ? make.evaluate(make.call(one.value, make.member(one.value, self, one.value.callee.name), one.value.args))
      : make.evaluate(make.callMethod(node, self, 'initialize')),
  );
  return make.sequence(node, [make.declare(self, created), ...calls], self);
}

function methodReference(node: SyntaxNode): Expression {
  const owner = node.first?.type === 'generic_type' ? make.dotted(node, node.first.text) : expression(node.first);
  const method = node.children.at(-1)?.text ?? '';
  if (method === 'new') return owner;
  const item = make.name(node, '<item>');
  return make.lambda(
    node,
    [{ target: item }],
    [make.returns(make.callBuiltin(node, 'java.reference', owner, make.implied(node, method), item))],
  );
}

function lambda(node: SyntaxNode): Expression {
  const written = node.get('parameters');
  const names = written?.type === 'identifier' ? [written] : (written?.parts ?? []);
  const body = node.get('body');
  return make.lambda(
    node,
    names.map((part) => ({ target: make.name(part, part.get('name')?.text ?? part.text) })),
    body?.type === 'block' ? statements(body) : [make.returns(expression(body))],
  );
}

export function switchOf(node: SyntaxNode, yields: boolean): CodeStatement {
  const subject = expression(node.get('condition'));
  const groups = node.get('body')?.parts ?? [];
  const cases = groups.map((group) => ({
    tests: group
      .findAll('switch_label')
      .flatMap((label) => label.parts.map((value) => make.binary(label, '==', subject, expression(value)))),
    body: group.parts.flatMap((part) =>
      yields && group.type === 'switch_rule' && part.type === 'expression_statement'
        ? [make.returns(expression(part.first))]
        : statement(part),
    ),
  }));
  return make.switchOf(node, cases, groups[0]?.type !== 'switch_rule');
}

export function expression(node: SyntaxNode | undefined): Expression {
  if (!node) return make.implied(make.NOWHERE, null);
  if (node.broken || node.get('arguments')?.broken) return make.broken(node);
  const field = (name: string) => expression(node.get(name));
  switch (node.type) {
    case 'identifier':
    case 'type_identifier':
    case 'this':
    case 'super':
      return make.name(node, node.text);
    case 'string_literal':
    case 'character_literal':
      return string(node);
    case 'decimal_integer_literal':
    case 'decimal_floating_point_literal':
      return make.numberOf(node);
    case 'true':
    case 'false':
      return make.literal(node, node.type === 'true');
    case 'null_literal':
      return make.literal(node, null);
    case 'field_access':
      return make.member(node, field('object'), node.textOf('field'));
    case 'array_access':
      return make.index(node, field('array'), field('index'));
    case 'method_invocation': {
      const name = node.textOf('name');
      return make.call(
        node,
        node.get('object') ? make.member(node, field('object'), name) : make.name(node, name),
        argumentsOf(node),
      );
    }
    case 'object_creation_expression':
      return creation(node);
    case 'array_creation_expression':
      return node.get('value') ? field('value') : make.opaque(node, 'array');
    case 'array_initializer':
    case 'element_value_array_initializer':
      return make.list(node, make.operands(node.parts.map(expression)));
    case 'class_literal':
      return make.dotted(node, node.first?.text ?? '');
    case 'parenthesized_expression':
      return expression(node.first);
    case 'cast_expression':
      return field('value');
    case 'binary_expression':
      return make.binary(node, node.textOf('operator'), field('left'), field('right'));
    case 'unary_expression':
      return node.textOf('operator') === '!'
        ? make.not(node, field('operand'))
        : make.opaque(node, node.textOf('operator'), [field('operand')]);
    case 'update_expression':
      return make.increment(node, expression(node.first));
    case 'ternary_expression':
      return make.conditional(node, field('condition'), field('consequence'), field('alternative'));
    case 'assignment_expression':
      return make.assign(node, field('left'), field('right'), node.textOf('operator'));
    case 'lambda_expression':
      return lambda(node);
    case 'method_reference':
      return methodReference(node);
    case 'switch_expression':
      return make.call(node, make.lambda(node, [], [switchOf(node, true), { kind: 'throw' }]), []);
    default:
      return make.opaque(node, node.type);
  }
}
