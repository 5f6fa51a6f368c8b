// Python's statements, functions and classes.
import * as make from './build.js';
import type { ClassForm, CodeMarker, CodeStatement, Expression, FieldForm, FunctionForm } from './form.js';
import { expression, parameters, typeOf } from './python.js';
import type { SyntaxNode } from './tree.js';

const markerOf = (decorator: Expression): CodeMarker => ({
  name: make.lastName(decorator),
  args: decorator.kind === 'call' ? decorator.args : [],
  decorator,
});

function functionOf(node: SyntaxNode, markers: CodeMarker[]): FunctionForm {
  const opening = node.get('body')?.first?.first;
  return {
    name: node.textOf('name'),
    parameters: parameters(node.get('parameters')),
    body: statements(node.get('body')),
    markers,
    documentation: opening?.type === 'string' ? make.textOf(expression(opening)) : undefined,
    ...make.span(node),
  };
}

function methodOf(node: SyntaxNode, markers: CodeMarker[]): FunctionForm {
  const form = functionOf(node, markers);
  const has = (pattern: RegExp) => markers.some(({ name }) => pattern.test(name));
  const isStub = node.get('body')?.parts.every((part) => /^(?:pass$|\.\.\.$|["'])/.test(part.text));
  return {
    ...form,
    name: form.name === '__init__' ? 'constructor' : form.name,
    receiver: has(/^staticmethod$/) ? undefined : make.lastName(form.parameters.shift()?.target),
    isStatic: has(/^(?:static|class)method$/),
    isGetter: has(/property$|^computed_field$/),
    body: has(/^abstract/) || isStub ? undefined : form.body,
  };
}

function fieldOf(node: SyntaxNode): FieldForm {
  const value = node.get('right') && expression(node.get('right'));
  const alias =
    value?.kind === 'call' ? value.args.find(({ name }) => /^(?:serialization_)?alias$/.test(name ?? '')) : undefined;
  const isSettable = node.get('type') !== undefined && !/^(?:ClassVar|Final)\b/.test(node.textOf('type'));
  return {
    name: node.textOf('left'),
    value,
    type: typeOf(node.get('type')),
    isStatic: !isSettable,
    isSettable,
    jsonName: make.textOf(alias?.value),
    ...make.span(node),
  };
}

const decoratorsOf = (node: SyntaxNode): Expression[] =>
  node.findAll('decorator').map((part) => expression(part.first));

function classOf(node: SyntaxNode, markers: CodeMarker[]): Expression {
  const bases = (node.get('superclasses')?.parts ?? []).filter((part) => part.type !== 'keyword_argument');
  const form: ClassForm = {
    name: node.textOf('name'),
    bases: bases.map((base) => make.dotted(base, base.text)),
    fields: [],
    methods: [],
    markers,
    isAbstract: bases.some((base) => /\b(?:ABC|Protocol)$/.test(base.text)),
    isEnum: bases.some((base) => base.text.endsWith('Enum')),
    ...make.span(node),
  };
  for (const part of node.get('body')?.parts ?? []) {
    const inner = part.get('definition') ?? part;
    const own = decoratorsOf(part).map(markerOf);
    if (inner.type === 'function_definition' && !own.some(({ name }) => name === 'setter'))
      form.methods.push(methodOf(inner, own));
    else if (inner.type === 'class_definition') {
      form.fields.push({ name: inner.textOf('name'), value: classOf(inner, own), isStatic: true, ...make.span(inner) });
    } else if (inner.first?.type === 'assignment') form.fields.push(fieldOf(inner.first));
  }
  if (bases.some((base) => base.text.endsWith('StrEnum'))) {
    for (const field of form.fields)
      if (make.lastName(field.value) === 'auto') field.value = make.implied(field, field.name.toLowerCase());
  }
  return { kind: 'class', form, ...make.span(node) };
}

function definition(node: SyntaxNode, decorators: Expression[]): CodeStatement[] {
  const markers = decorators.map(markerOf);
  const name = make.name(node, node.textOf('name'));
  const value = node.type === 'class_definition' ? classOf(node, markers) : make.closure(functionOf(node, markers));
  // A decorator is called for what it registers. The name goes on meaning what was written.
  const calls = decorators.map((decorator) => make.evaluate(make.call(decorator, decorator, [{ value: name }])));
  return [make.evaluate(make.assign(node, name, value)), ...calls];
}

function imports(node: SyntaxNode): CodeStatement[] {
  const from = node.get('module_name')?.text;
  if (from !== undefined && node.find('wildcard_import')) return [{ kind: 'importAll', module: from }];
  return node.getAll('name').map((part) => {
    const path = part.get('name')?.text ?? part.text;
    const local = part.get('alias')?.text ?? path.split('.')[0] ?? path;
    const value =
      from === undefined ? make.imported(part, part.get('alias') ? path : local) : make.imported(part, from, path);
    return make.declare(make.name(part, local), value);
  });
}

function conditions(node: SyntaxNode): CodeStatement[] {
  if (/^__name__\s*==/.test(node.textOf('condition'))) return statements(node.get('consequence'));
  const branches = [node, ...node.getAll('alternative')].map((branch) => ({
    tests: branch.type === 'else_clause' ? [] : [expression(branch.get('condition'))],
    body: statements(branch.get('consequence') ?? branch.get('body')),
  }));
  const chain = make.switchOf(node, branches, false);
  return chain.kind === 'block' ? chain.body : [chain];
}

function statement(node: SyntaxNode): CodeStatement[] {
  if (node.type === 'ERROR') return [make.brokenStatement(node)];
  const faults = node.children.filter((child) => child.broken && child.type === 'ERROR').map(make.brokenStatement);
  return [...lowerStatement(node), ...faults];
}

function lowerStatement(node: SyntaxNode): CodeStatement[] {
  switch (node.type) {
    case 'expression_statement':
      return node.parts.map((part) => make.evaluate(expression(part)));
    case 'return_statement':
      return [make.returns(expression(node.first))];
    case 'import_statement':
    case 'import_from_statement':
      return imports(node);
    case 'function_definition':
    case 'class_definition':
      return definition(node, []);
    case 'decorated_definition':
      return definition(node.get('definition') ?? node, decoratorsOf(node));
    case 'if_statement':
      return conditions(node);
    case 'for_statement':
      return [
        make.forEach(node, expression(node.get('left')), expression(node.get('right')), statements(node.get('body'))),
        ...(node.get('alternative')
          ? [make.when(make.opaque(node, 'else'), statements(node.get('alternative')?.get('body')))]
          : []),
      ];
    case 'while_statement':
      return [make.repeat(node, statements(node.get('body')))];
    case 'try_statement': {
      const clause = (type: string) => node.findAll(type).map((part) => statements(part.find('block')));
      const body = [...statements(node.get('body')), ...clause('else_clause').flat()];
      return [{ kind: 'try', body, handlers: clause('except_clause') }, ...clause('finally_clause').flat()];
    }
    case 'with_statement': {
      const items = (node.find('with_clause')?.parts ?? []).map(({ first }) =>
        first?.type === 'as_pattern'
          ? make.assign(first, expression(first.get('alias')), expression(first.first))
          : expression(first),
      );
      return [...items.map(make.evaluate), ...statements(node.get('body'))];
    }
    case 'match_statement':
      return (node.get('body')?.parts ?? []).map((part) =>
        make.when(make.opaque(part, 'case', [expression(node.get('subject'))]), statements(part.get('consequence'))),
      );
    case 'delete_statement':
      return (node.first?.type === 'expression_list' ? node.first.parts : node.parts)
        .filter((part) => part.type === 'subscript')
        .map((part) =>
          make.evaluate(make.callMethod(part, expression(part.get('value')), 'pop', expression(part.get('subscript')))),
        );
    case 'global_statement':
    case 'nonlocal_statement':
      return [{ kind: 'outer', names: node.parts.map((part) => part.text) }];
    case 'raise_statement':
      return [{ kind: 'throw' }];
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

export const lowerPython = statements;
