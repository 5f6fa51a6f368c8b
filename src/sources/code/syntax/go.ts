// A method is declared under the name `Type.method`, since it may stand in any file of the package.

import * as make from './build.js';
import { effectsIn } from './effects.js';
import type { CodeStatement, Expression, FieldForm, FunctionForm, ParameterForm } from './form.js';
import { decodeEscapes } from './strings.js';
import type { SyntaxNode } from './tree.js';

const LIST_TYPE = /^(?:slice_type|array_type|implicit_length_array_type)$/;
/** Named map types, whose keys are expressions and not the names of fields. */
const MAP_NAME = /(?:Schemes|Requirements|RequirementsOptions|Map|\.H|\.M)$/;

const namedType = (node: SyntaxNode | undefined): Expression | undefined =>
  node && /^(?:pointer_type|qualified_type|type_identifier|generic_type)$/.test(node.type)
    ? make.dotted(node, node.text)
    : undefined;

function zeroOf(type: SyntaxNode | undefined, at: SyntaxNode): Expression {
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

function expression(node: SyntaxNode | undefined): Expression {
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
function assigned(node: SyntaxNode | undefined, targets: number): Expression {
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

function parameters(node: SyntaxNode | undefined): ParameterForm[] {
  return (node?.parts ?? []).flatMap((part) => {
    const names = part.getAll('name');
    return (names.length > 0 ? names : [part]).map((name) => ({
      target: make.name(name, name.text),
      rest: part.type === 'variadic_parameter_declaration' ? ('list' as const) : undefined,
      type: namedType(part.get('type')),
    }));
  });
}

function functionOf(node: SyntaxNode): FunctionForm {
  const receiver = node.get('receiver')?.first;
  const results = (node.get('result')?.findAll('parameter_declaration') ?? []).flatMap((part) =>
    part.getAll('name').map((name) => ({ target: make.name(name, name.text), zero: zeroOf(part.get('type'), name) })),
  );
  const body = statements(node.get('body'));
  // A struct that is passed by value is the function's own to change.
  const copies = [receiver, ...(node.get('parameters')?.parts ?? [])]
    .flatMap((part) => (part && part.get('type')?.type !== 'pointer_type' ? part.getAll('name') : []))
    .filter(({ text }) => effectsIn(body).some(({ path }) => path.length > 1 && path[0] === text))
    .map((part) =>
      make.declare(make.name(part, part.text), make.callBuiltin(part, 'go.dereference', make.name(part, part.text))),
    );
  const names = results.map(({ target }) => target);
  // A bare `return` gives the named results.
  const named = names.length > 1 ? make.tuple(node, names) : names[0];
  const kept = named ? [make.declare(make.name(node, '<results>'), make.lambda(node, [], [make.returns(named)]))] : [];
  return {
    name: node.textOf('name'),
    parameters: parameters(node.get('parameters')),
    body: node.get('body') && [
      ...results.map(({ target, zero }) => make.declare(target, zero)),
      ...kept,
      ...copies,
      ...body,
    ],
    receiver: receiver?.get('name')?.text,
    receiverType: receiver && make.lastName(namedType(receiver.get('type'))),
    ...make.span(node),
  };
}

function structOf(node: SyntaxNode, name: string): Expression {
  const declarations = node.first?.findAll('field_declaration') ?? [];
  const fields = declarations.flatMap((part): FieldForm[] => {
    const tag = part.textOf('tag');
    const fallback = /\b(?:envDefault|default):"([^"]*)"|\benv:"[^"]*default=([^",]*)/.exec(tag);
    const written = fallback?.[1] ?? fallback?.[2];
    return (part.get('name') ? part.getAll('name') : part.getAll('type')).map((field) => ({
      name: field.text.replace(/.*\./, ''),
      type: namedType(part.get('type')),
      isSettable: true,
      jsonName: /\bjson:"([^",]+)/.exec(tag)?.[1],
      markers:
        written === undefined
          ? []
          : [
              {
                name: 'DefaultValue',
                args: [{ value: make.implied(part, part.textOf('type') === 'bool' ? written === 'true' : written) }],
              },
            ],
      ...make.span(part),
    }));
  });
  return {
    kind: 'class',
    form: { name, bases: [], fields, methods: [], markers: [], ...make.span(node) },
    ...make.span(node),
  };
}

function typeDeclaration(node: SyntaxNode, lazy: boolean): CodeStatement {
  const type = node.get('type');
  const name = node.textOf('name');
  const alias = /\.|^[A-Z]/.test(type?.text ?? '') ? namedType(type) : undefined;
  const other: Expression =
    type?.type === 'interface_type'
      ? make.opaque(node, name)
      : { kind: 'builtin', name: 'go.convert', ...make.span(node) };
  return make.declare(
    make.name(node, name),
    type?.type === 'struct_type' ? structOf(type, name) : (alias ?? other),
    lazy,
  );
}

function variables(node: SyntaxNode, lazy: boolean): CodeStatement[] {
  const specs = (node.find('var_spec_list') ?? node).parts;
  return specs.flatMap((spec) => {
    const names = spec
      .getAll('name')
      .filter((name) => name.named)
      .map((name) => make.name(name, name.text));
    const values = spec.get('value');
    if (values && values.parts.length < names.length)
      return [make.declare(make.tuple(spec, names), assigned(values, names.length))];
    const embedded = /\/\/go:embed (\S+)\s*(?:var\s+)?$/.exec(spec.slice(spec.start - 300, spec.start))?.[1];
    return names.map((name, position) => {
      if (spec.broken) return make.declare(name, make.broken(spec), lazy);
      if (embedded) return make.declare(name, make.callBuiltin(spec, 'go.embed', make.implied(spec, embedded)), lazy);
      if (values)
        return make.declare(name, names.length > 1 ? expression(values.parts[position]) : assigned(values, 1), lazy);
      return make.declare(
        name,
        spec.type === 'const_spec' ? make.opaque(spec, spec.text) : zeroOf(spec.get('type'), spec),
        lazy,
      );
    });
  });
}

function loop(node: SyntaxNode): CodeStatement[] {
  const body = statements(node.get('body'));
  const range = node.find('range_clause');
  if (range) {
    const target = make.tuple(range, range.get('left')?.parts.map(expression) ?? []);
    return [make.forEach(node, target, make.callBuiltin(range, 'go.range', expression(range.get('right'))), body)];
  }
  const clause = node.find('for_clause');
  return [
    make.countedLoop(
      node,
      statement(clause?.get('initializer')),
      expression(clause?.get('condition')),
      statement(clause?.get('update')),
      body,
    ),
  ];
}

function switchOf(node: SyntaxNode): CodeStatement {
  const subject = node.get('value') && expression(node.get('value'));
  const cases = node.parts
    .filter((part) => part.type.endsWith('_case'))
    .map((part) => {
      const values = part.type === 'expression_case' ? (part.get('value')?.parts.map(expression) ?? []) : [];
      const tests = values.map((value) => (subject ? make.binary(part, '==', subject, value) : value));
      return {
        tests: tests.length > 0 || part.type === 'default_case' ? tests : [make.opaque(part, 'case')],
        body: statements(part),
      };
    });
  return make.block([...statement(node.get('initializer')), make.switchOf(node, cases, false)]);
}

function statement(node: SyntaxNode | undefined): CodeStatement[] {
  if (!node) return [];
  if (node.type === 'ERROR') return [make.brokenStatement(node)];
  const left = () => expression(node.get('left'));
  const right = () =>
    node.broken ? make.broken(node) : assigned(node.get('right'), node.get('left')?.parts.length ?? 1);
  switch (node.type) {
    case 'expression_statement':
    case 'go_statement':
      return /^(?:panic|os\.Exit|log\.Fatal\w*)\(/.test(node.text)
        ? [make.evaluate(expression(node.first)), { kind: 'throw' }]
        : [make.evaluate(expression(node.first))];
    case 'short_var_declaration':
      return [make.declare(left(), right())];
    case 'assignment_statement':
      if (node.textOf('left').startsWith('*'))
        return [make.evaluate(make.callBuiltin(node, 'go.store', left(), right()))];
      return [make.evaluate(make.assign(node, left(), right(), node.textOf('operator')))];
    case 'inc_statement':
    case 'dec_statement':
      return [make.evaluate(make.increment(node, expression(node.first)))];
    case 'var_declaration':
    case 'const_declaration':
      return variables(node, false);
    case 'type_declaration':
      return node.parts.map((part) => typeDeclaration(part, false));
    case 'return_statement':
      return [make.returns(node.first ? expression(node.first) : make.call(node, make.name(node, '<results>'), []))];
    case 'block':
      return [make.block(statements(node))];
    case 'statement_list':
    case 'labeled_statement':
      return node.parts.flatMap(statement);
    case 'if_statement': {
      const branch = make.when(
        expression(node.get('condition')),
        statement(node.get('consequence')),
        statement(node.get('alternative')),
      );
      return [make.block([...statement(node.get('initializer')), branch])];
    }
    case 'for_statement':
      return loop(node);
    case 'expression_switch_statement':
    case 'type_switch_statement':
    case 'select_statement':
      return [switchOf(node)];
    case 'break_statement':
      return [{ kind: 'break' }];
    case 'continue_statement':
      return [{ kind: 'continue' }];
    default:
      return [];
  }
}

function statements(node: SyntaxNode | undefined): CodeStatement[] {
  return node?.parts.flatMap(statement) ?? [];
}

function importOf(spec: SyntaxNode): CodeStatement {
  const path = spec.textOf('path').slice(1, -1);
  const local = spec.get('name')?.text ?? path.replace(/[/.]v\d+$/, '').replace(/.*\/(?:go-)?|-go$/g, '');
  return local === '.'
    ? { kind: 'importAll', module: path }
    : make.declare(make.name(spec, local), make.imported(spec, path), true);
}

export function lowerGo(root: SyntaxNode): CodeStatement[] {
  return root.parts.flatMap((node) => {
    if (node.type === 'import_declaration')
      return (node.find('import_spec_list') ?? node).findAll('import_spec').map(importOf);
    if (node.type === 'type_declaration') return node.parts.map((part) => typeDeclaration(part, true));
    if (/^(?:var|const)_declaration$/.test(node.type)) return variables(node, true);
    if (!/^(?:function|method)_declaration$/.test(node.type)) return statement(node);
    const form = functionOf(node);
    const name = form.receiverType
      ? `${form.receiverType}.${form.name}`
      : form.name.replace(/^init$/, `init@${node.start}`);
    return [make.declare(make.name(node, name), make.closure(form), true)];
  });
}
