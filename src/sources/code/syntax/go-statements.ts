// Go's statements, functions and types. A method is declared as `Type.method`, since it may stand in any file of the package.
import * as make from './build.js';
import { effectsIn } from './effects.js';
import type { CodeStatement, Expression, FieldForm, FunctionForm, ParameterForm } from './form.js';
import { assigned, expression, namedType, zeroOf } from './go.js';
import type { SyntaxNode } from './tree.js';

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

export function functionOf(node: SyntaxNode): FunctionForm {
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
    results: named,
    receiver: receiver?.get('name')?.text,
    receiverType: receiver && make.lastName(namedType(receiver.get('type'))),
    ...make.span(node),
  };
}

export function structOf(node: SyntaxNode, name: string): Expression {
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
    case 'defer_statement':
      return [{ kind: 'defer', call: expression(node.first) }];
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
