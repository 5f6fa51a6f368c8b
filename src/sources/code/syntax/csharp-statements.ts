// C#'s statements and methods.
import * as make from './build.js';
import { argumentsOf, awaited, elementOf, expression, matches, nameOf, operand, typeOf } from './csharp.js';
import type { CodeMarker, CodeStatement, FunctionForm, ParameterForm } from './form.js';
import type { SyntaxNode } from './tree.js';

export const hasModifier = (node: SyntaxNode, pattern: RegExp): boolean =>
  node.findAll('modifier').some(({ text }) => pattern.test(text));

export const markersOf = (node: SyntaxNode): CodeMarker[] =>
  node
    .findAll('attribute_list')
    .flatMap((list) => list.findAll('attribute'))
    .map((part) => ({
      name: part.textOf('name'),
      args: part.find('attribute_argument_list')?.parts.map(operand) ?? [],
    }));

function parameters(node: SyntaxNode | undefined): ParameterForm[] {
  if (node?.type === 'implicit_parameter') return [{ target: make.name(node, node.text) }];
  const plain = (node?.findAll('parameter') ?? []).map((part) => ({
    target: make.name(part, nameOf(part.get('name'))),
    fallback: part.after('=') && expression(part.after('=')),
    type: typeOf(part.get('type')),
  }));
  const rest = node?.get('name');
  return rest ? [...plain, { target: make.name(rest, rest.text), rest: 'list' }] : plain;
}

export function bodyOf(body: SyntaxNode | undefined, type: string): CodeStatement[] | undefined {
  return body && (body.type === 'block' ? statements(body, type) : [make.returns(expression(body, type))]);
}

export const callConstructor = (node: SyntaxNode, owner: string): CodeStatement =>
  make.evaluate(make.call(node, make.member(node, make.name(node, owner), 'constructor'), argumentsOf(node)));

export function functionOf(node: SyntaxNode): FunctionForm {
  const body = bodyOf(node.get('body'), awaited((node.get('returns') ?? node.get('type'))?.text ?? ''));
  const chained = node.find('constructor_initializer');
  return {
    name:
      node.type === 'constructor_declaration'
        ? hasModifier(node, /static/)
          ? '<initializer>'
          : 'constructor'
        : node.textOf('name'),
    parameters: parameters(node.get('parameters')),
    body: chained ? [callConstructor(chained, chained.find('base') ? 'super' : 'this'), ...(body ?? [])] : body,
    receiver: 'this',
    isStatic: hasModifier(node, /static/),
    markers: markersOf(node),
    ...make.span(node),
  };
}

export function statement(node: SyntaxNode | undefined, returned: string): CodeStatement[] {
  if (!node) return [];
  if (node.type === 'ERROR') return [make.brokenStatement(node)];
  return [...lowerStatement(node, returned), ...node.findAll('ERROR').map(make.brokenStatement)];
}

function lowerStatement(node: SyntaxNode, returned: string): CodeStatement[] {
  const inner = (field: string) => statement(node.get(field), returned);

  switch (node.type) {
    case 'global_statement':
    case 'local_declaration_statement':
    case 'using_statement':
    case 'lock_statement':
      return statements(node, returned);
    case 'preproc_if':
    case 'preproc_else':
    case 'preproc_elif':
      return [make.when(make.opaque(node, '#if'), statements(node, returned))];
    case 'variable_declaration':
      return node
        .findAll('variable_declarator')
        .map((one) =>
          make.declare(expression(one.first), expression(one.broken ? one : one.after('='), node.textOf('type'))),
        );
    case 'local_function_statement':
      return [
        make.declare(
          make.name(node, node.textOf('name')),
          make.closure({ ...functionOf(node), receiver: undefined }),
          true,
        ),
      ];
    case 'expression_statement':
      return [make.evaluate(expression(node.first))];
    case 'return_statement':
      return [make.returns(expression(node.children[1]?.type === 'this' ? node.children[1] : node.first, returned))];
    case 'yield_statement':
      return node.first
        ? [make.evaluate(make.callBuiltin(node, 'yield', expression(node.first, elementOf(returned))))]
        : [make.returns(expression(undefined))];
    case 'block':
      return [make.block(statements(node, returned))];
    case 'if_statement':
      return [make.when(expression(node.get('condition')), inner('consequence'), inner('alternative'))];
    case 'foreach_statement':
      return [make.forEach(node, expression(node.get('left')), expression(node.get('right')), inner('body'))];
    case 'for_statement': {
      const updates = node.getAll('update').map((update) => make.evaluate(expression(update)));
      return [make.countedLoop(node, inner('initializer'), expression(node.get('condition')), updates, inner('body'))];
    }
    case 'while_statement':
    case 'do_statement':
      return [make.repeat(node, inner('body'))];
    case 'switch_statement': {
      const subject = expression(node.get('value'));
      const cases = (node.get('body')?.parts ?? []).map((section) => ({
        tests: section.find('default')
          ? []
          : [section.find('when_clause') ? make.opaque(section, 'when') : matches(subject, section.first)],
        body: statements(section, returned),
      }));
      return [make.switchOf(node, cases, true)];
    }
    case 'try_statement':
      return [
        {
          kind: 'try',
          body: inner('body'),
          handlers: node.findAll('catch_clause').map((clause) => statement(clause.get('body'), returned)),
        },
        ...statement(node.find('finally_clause')?.first, returned),
      ];
    case 'throw_statement':
      return [{ kind: 'throw' }];
    case 'break_statement':
      return [{ kind: 'break' }];
    case 'continue_statement':
      return [{ kind: 'continue' }];
    default:
      return [];
  }
}

function statements(node: SyntaxNode, returned = ''): CodeStatement[] {
  return node.parts.flatMap((part) => statement(part, returned));
}
