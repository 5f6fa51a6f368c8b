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
import { decodeEscapes, dedent, withUnixLines } from './strings.js';
import type { SyntaxNode } from './tree.js';

const TYPE_DECLARATION = /^(?:class|record|enum|interface)_declaration$/;

function string(node: SyntaxNode): Expression {
  if (!node.text.startsWith('"""')) return make.literal(node, decodeEscapes(node.text.slice(1, -1)));
  const lines = dedent(withUnixLines(node.text.slice(3, -3)).replace(/^.*\n/, ''), true).split('\n');
  return make.literal(node, decodeEscapes(lines.map((line) => line.trimEnd()).join('\n')));
}

const argumentsOf = (node: SyntaxNode): Operand[] => make.operands(node.get('arguments')?.parts.map(expression) ?? []);

const typeOf = (node: SyntaxNode | undefined): Expression | undefined => node && make.dotted(node, node.text);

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

function switchOf(node: SyntaxNode, yields: boolean): CodeStatement {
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

function expression(node: SyntaxNode | undefined): Expression {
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

const hasModifier = (node: SyntaxNode, word: string): boolean => node.find('modifiers')?.find(word) !== undefined;

function markersOf(node: SyntaxNode): CodeMarker[] {
  return (node.find('modifiers')?.parts ?? []).map((part) => ({
    name: part.textOf('name').replace(/.*\./, ''),
    args: (part.get('arguments')?.parts ?? []).map((arg) =>
      arg.type === 'element_value_pair'
        ? { name: arg.textOf('key'), value: expression(arg.get('value')) }
        : { value: expression(arg) },
    ),
  }));
}

function parameter(node: SyntaxNode): ParameterForm {
  const name = (node.find('variable_declarator') ?? node).textOf('name');
  const rest = node.type === 'spread_parameter' ? 'list' : undefined;
  return { target: make.name(node, name), rest, type: typeOf(node.get('type')), markers: markersOf(node) };
}

function methodOf(node: SyntaxNode): FunctionForm {
  return {
    name: node.type === 'constructor_declaration' ? 'constructor' : node.textOf('name'),
    parameters: node.get('parameters')?.parts.map(parameter) ?? [],
    body: node.get('body') && statements(node.get('body')),
    receiver: 'this',
    isStatic: hasModifier(node, 'static'),
    markers: markersOf(node),
    ...make.span(node),
  };
}

function fieldOf(declaration: SyntaxNode, declarator: SyntaxNode): FieldForm {
  const markers = markersOf(declaration);
  const jsonName = make.textOf(
    markers.find(({ name }) => /^(?:JsonProperty|SerializedName|JsonbProperty)$/.test(name))?.args[0]?.value,
  );
  return {
    name: declarator.textOf('name'),
    value: declarator.get('value') && expression(declarator.get('value')),
    type: typeOf(declaration.get('type')),
    isStatic: declaration.type === 'constant_declaration' || hasModifier(declaration, 'static'),
    isSettable: !declarator.get('value'),
    jsonName: markers.some(({ name }) => name === 'JsonIgnore') ? '-' : jsonName,
    markers,
    ...make.span(declarator),
  };
}

function addMember(form: ClassForm, node: SyntaxNode): void {
  const addStatic = (name: string, value: Expression) =>
    form.fields.push({ name, value, isStatic: true, ...make.span(node) });
  if (/^(?:method|constructor)_declaration$/.test(node.type)) form.methods.push(methodOf(node));
  else if (/^(?:field|constant)_declaration$/.test(node.type)) {
    for (const one of node.getAll('declarator')) form.fields.push(fieldOf(node, one));
  } else if (TYPE_DECLARATION.test(node.type)) addStatic(node.textOf('name'), typeDeclaration(node));
  else if (node.type === 'enum_body_declarations') for (const part of node.parts) addMember(form, part);
  else if (node.type === 'enum_constant') {
    const created = make.call(node, make.name(node, form.name), argumentsOf(node));
    addStatic(
      node.textOf('name'),
      make.callBuiltin(node, 'java.constant', created, make.implied(node, node.textOf('name'))),
    );
  } else if (node.type === 'static_initializer' || node.type === 'block') {
    const isStatic = node.type !== 'block';
    const body = statements(isStatic ? node.first : node);
    form.methods.push({ name: '<initializer>', parameters: [], body, receiver: 'this', isStatic, ...make.span(node) });
  }
}

function classOf(node: SyntaxNode, body: SyntaxNode | undefined): ClassForm {
  const bases = [node.get('superclass')?.first, ...(node.get('interfaces')?.first?.parts ?? [])];
  const form: ClassForm = {
    name: node.textOf('name'),
    bases: bases.flatMap((base) => typeOf(base) ?? []),
    fields: (node.get('parameters')?.parts ?? []).map((component) => fieldOf(component, component)),
    methods: [],
    markers: markersOf(node),
    isAbstract: node.type === 'interface_declaration' || hasModifier(node, 'abstract'),
    isEnum: node.type === 'enum_declaration',
    ...make.span(node),
  };
  for (const part of body?.parts ?? []) addMember(form, part);
  return form;
}

const typeDeclaration = (node: SyntaxNode): Expression => ({
  kind: 'class',
  form: classOf(node, node.get('body')),
  ...make.span(node),
});

function importOf(node: SyntaxNode): CodeStatement {
  const path = node.first?.text ?? '';
  if (node.find('asterisk')) return { kind: 'importAll', module: path };
  const dot = path.lastIndexOf('.');
  return make.declare(
    make.name(node, path.slice(dot + 1)),
    make.imported(node, path.slice(0, dot), path.slice(dot + 1)),
    true,
  );
}

function statement(node: SyntaxNode | undefined): CodeStatement[] {
  if (!node) return [];
  if (node.type === 'ERROR') return [make.brokenStatement(node)];
  return [...lowerStatement(node), ...node.findAll('ERROR').map(make.brokenStatement)];
}

function lowerStatement(node: SyntaxNode): CodeStatement[] {
  const body = () => statement(node.get('body'));
  const variable = (one: SyntaxNode) =>
    make.declare(make.name(one, one.textOf('name')), expression(one.broken ? one : one.get('value')));
  if (TYPE_DECLARATION.test(node.type))
    return [make.declare(make.name(node, node.textOf('name')), typeDeclaration(node), true)];
  switch (node.type) {
    case 'import_declaration':
      return [importOf(node)];
    case 'expression_statement':
      return [make.evaluate(expression(node.first))];
    case 'local_variable_declaration':
      return node.getAll('declarator').map(variable);
    case 'explicit_constructor_invocation':
      return [
        make.evaluate(
          make.call(node, make.member(node, expression(node.get('constructor')), 'constructor'), argumentsOf(node)),
        ),
      ];
    case 'return_statement':
    case 'yield_statement':
      return [make.returns(expression(node.first))];
    case 'block':
      return [make.block(statements(node))];
    case 'synchronized_statement':
    case 'labeled_statement':
      return statement(node.last);
    case 'if_statement':
      return [
        make.when(
          expression(node.get('condition')),
          statement(node.get('consequence')),
          statement(node.get('alternative')),
        ),
      ];
    case 'enhanced_for_statement':
      return [make.forEach(node, make.name(node, node.textOf('name')), expression(node.get('value')), body())];
    case 'for_statement': {
      const updates = node.getAll('update').map((update) => make.evaluate(expression(update)));
      return [make.countedLoop(node, statement(node.get('init')), expression(node.get('condition')), updates, body())];
    }
    case 'while_statement':
    case 'do_statement':
      return [make.repeat(node, body())];
    case 'switch_expression':
      return [switchOf(node, false)];
    case 'try_statement':
    case 'try_with_resources_statement': {
      const resources = node.get('resources')?.parts.map(variable) ?? [];
      const handlers = node.findAll('catch_clause').map((clause) => statement(clause.get('body')));
      return [
        { kind: 'try', body: [...resources, ...body()], handlers },
        ...statement(node.find('finally_clause')?.first),
      ];
    }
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

function statements(node: SyntaxNode | undefined): CodeStatement[] {
  return node?.parts.flatMap(statement) ?? [];
}

export const lowerJava = statements;
