import * as make from './build.js';
import type {
  ClassForm,
  CodeMarker,
  CodeStatement,
  Expression,
  FieldForm,
  FunctionForm,
  Operand,
  ParameterForm,
} from './form.js';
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

function expression(node: SyntaxNode | undefined): Expression {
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
function typeOf(node: SyntaxNode | undefined): Expression | undefined {
  const found = node && /^["']?(?:(?:Optional|Annotated)\[)?([\w.]+)/.exec(node.text)?.[1];
  return node && found ? make.dotted(node, found) : undefined;
}

function parameters(node: SyntaxNode | undefined): ParameterForm[] {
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

const markerOf = (decorator: Expression): CodeMarker => ({
  name: make.lastName(decorator),
  args: decorator.kind === 'call' ? decorator.args : [],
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
