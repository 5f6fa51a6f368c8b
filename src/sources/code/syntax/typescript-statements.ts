// TypeScript's statements, functions and classes.
import * as make from './build.js';
import type { ClassForm, CodeMarker, CodeStatement, Expression, FunctionForm, ParameterForm } from './form.js';
import type { SyntaxNode } from './tree.js';
import { declaredAs, expression, keyOf, unquoted } from './typescript.js';

const typeOf = (node: SyntaxNode | undefined): Expression | undefined =>
  node?.first?.type === 'type_identifier' ? make.name(node, node.first.text) : undefined;

function parameter(node: SyntaxNode): ParameterForm {
  const pattern = node.get('pattern') ?? node;
  const isRest = pattern.type === 'rest_pattern';
  const value = node.get('value');
  return {
    target: expression(isRest ? pattern.first : pattern),
    fallback: value && expression(value),
    rest: isRest ? 'list' : undefined,
    type: typeOf(node.get('type')),
  };
}

function markerOf(decorator: SyntaxNode): CodeMarker {
  const value = expression(decorator.first);
  return { name: make.lastName(value), args: value.kind === 'call' ? value.args : [] };
}

export function functionOf(node: SyntaxNode, markers: CodeMarker[] = []): FunctionForm {
  const body = node.get('body');
  const written = node.get('parameters')?.parts ?? node.getAll('parameter');
  const properties = written
    .filter((part) => part.find('accessibility_modifier') ?? part.find('readonly'))
    .map((part) => {
      const name = part.textOf('pattern');
      return make.evaluate(make.assign(part, make.member(part, make.name(part, 'this'), name), make.name(part, name)));
    });
  return {
    name: unquoted(node.get('name')),
    parameters: written.filter((part) => part.textOf('pattern') !== 'this').map(parameter),
    body:
      body &&
      (body.type === 'statement_block' ? [...properties, ...statements(body)] : [make.returns(expression(body))]),
    receiver: node.type === 'arrow_function' ? undefined : 'this',
    isStatic: node.find('static') !== undefined,
    isGetter: node.find('get') !== undefined,
    markers,
    ...make.span(node),
  };
}

export function classOf(node: SyntaxNode): Expression {
  const base = node.find('class_heritage')?.find('extends_clause')?.get('value');
  const form: ClassForm = {
    name: node.textOf('name'),
    bases: base ? [expression(base)] : [],
    fields: [],
    methods: [],
    markers: node.findAll('decorator').map(markerOf),
    isAbstract: node.type === 'abstract_class_declaration',
    ...make.span(node),
  };
  let markers: CodeMarker[] = [];
  for (const part of node.get('body')?.parts ?? []) {
    if (part.type === 'decorator') markers.push(markerOf(part));
    else if (/^(?:method_definition|abstract_method_signature)$/.test(part.type)) {
      if (!part.find('set')) form.methods.push(functionOf(part, markers));
      markers = [];
    } else if (part.type === 'public_field_definition') {
      const value = part.get('value') && expression(part.get('value'));
      const isStatic = part.find('static') !== undefined;
      form.fields.push({
        name: unquoted(part.get('name')),
        value,
        type: typeOf(part.get('type')),
        isStatic,
        ...make.span(part),
      });
    }
  }
  return { kind: 'class', form, ...make.span(node) };
}

function declarator(node: SyntaxNode, isVar: boolean): CodeStatement {
  const target = expression(node.get('name'));
  const value = node.broken ? make.broken(node) : expression(node.get('value'));
  if (value.kind === 'function') value.form.name ||= make.lastName(target);
  return { kind: 'declare', target, value: declaredAs(node.get('type'), value), isVar, isBare: !node.get('value') };
}

function enumOf(node: SyntaxNode): CodeStatement {
  const entries = (node.get('body')?.parts ?? []).map((part) => ({
    key: keyOf(part.get('name') ?? part),
    value: part.get('value') ? expression(part.get('value')) : make.opaque(part, part.text),
  }));
  return make.declare(make.name(node, node.textOf('name')), make.object(node, entries));
}

/** A namespace is an object of what it exports. */
function namespaceOf(node: SyntaxNode): CodeStatement {
  const parts = node.get('body')?.parts ?? [];
  const lowered = parts.map((part) => statement(part.get('declaration') ?? part));
  const entries = lowered
    .filter((_, position) => parts[position]?.type === 'export_statement')
    .flat()
    .flatMap((one) =>
      one.kind === 'declare' ? { key: make.implied(node, make.lastName(one.target)), value: one.target } : [],
    );
  return make.declare(
    make.name(node, node.textOf('name')),
    make.sequence(node, lowered.flat(), make.object(node, entries)),
  );
}

export function statement(node: SyntaxNode | undefined): CodeStatement[] {
  if (!node) return [];
  if (node.type === 'ERROR') return [make.brokenStatement(node)];
  return [...lowerStatement(node), ...node.findAll('ERROR').map(make.brokenStatement)];
}

function lowerStatement(node: SyntaxNode): CodeStatement[] {
  const body = () => statement(node.get('body'));
  switch (node.type) {
    case 'expression_statement':
      return node.first?.type === 'internal_module' ? statement(node.first) : [make.evaluate(expression(node.first))];
    case 'internal_module':
      return [namespaceOf(node)];
    case 'lexical_declaration':
    case 'variable_declaration':
      return node.findAll('variable_declarator').map((part) => declarator(part, node.type === 'variable_declaration'));
    case 'function_declaration':
    case 'generator_function_declaration':
      return [make.declare(make.name(node, node.textOf('name')), make.closure(functionOf(node)), true)];
    case 'class_declaration':
    case 'abstract_class_declaration':
      return [make.declare(make.name(node, node.textOf('name')), classOf(node))];
    case 'enum_declaration':
      return [enumOf(node)];
    case 'return_statement':
      return [make.returns(expression(node.first))];
    case 'statement_block':
      return [make.block(statements(node))];
    case 'labeled_statement':
      return body();
    case 'if_statement':
      return [
        make.when(
          expression(node.get('condition')),
          statement(node.get('consequence')),
          statement(node.get('alternative')?.first),
        ),
      ];
    case 'for_in_statement': {
      const over = expression(node.get('right'));
      const items = node.textOf('operator') === 'in' ? make.callBuiltin(node, 'Object.keys', over) : over;
      const target = expression(node.get('left'));
      const isVar = node.textOf('kind') === 'var' && target.kind === 'name';
      const shared: CodeStatement[] = isVar ? [{ kind: 'declare', target, value: target, isVar }] : [];
      return [make.forEach(node, target, items, [...shared, ...body()])];
    }
    case 'for_statement':
      return [
        make.countedLoop(
          node,
          statement(node.get('initializer')),
          expression(node.getAll('condition').find(({ named }) => named)),
          [make.evaluate(expression(node.get('increment')))],
          body(),
        ),
      ];
    case 'while_statement':
    case 'do_statement':
      return [make.repeat(node, body())];
    case 'switch_statement': {
      const subject = expression(node.get('value'));
      const cases = (node.get('body')?.parts ?? []).map((part) => ({
        tests: part.getAll('value').map((value) => make.binary(part, '==', subject, expression(value))),
        body: part.getAll('body').flatMap(statement),
      }));
      return [make.switchOf(node, cases, true)];
    }
    case 'try_statement':
      return [
        {
          kind: 'try',
          body: body(),
          handlers: node.getAll('handler').map((handler) => statement(handler.get('body'))),
        },
        ...statement(node.get('finalizer')?.get('body')),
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

function statements(node: SyntaxNode): CodeStatement[] {
  return node.parts.flatMap(statement);
}
