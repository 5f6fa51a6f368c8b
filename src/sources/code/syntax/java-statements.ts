// Java's statements, methods and classes.
import * as make from './build.js';
import type {
  ClassForm,
  CodeMarker,
  CodeStatement,
  Expression,
  FieldForm,
  FunctionForm,
  ParameterForm,
} from './form.js';
import { argumentsOf, expression, switchOf, typeOf } from './java.js';
import type { SyntaxNode } from './tree.js';

const TYPE_DECLARATION = /^(?:class|record|enum|interface)_declaration$/;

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

export function classOf(node: SyntaxNode, body: SyntaxNode | undefined): ClassForm {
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

export function statement(node: SyntaxNode | undefined): CodeStatement[] {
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

export function statements(node: SyntaxNode | undefined): CodeStatement[] {
  return node?.parts.flatMap(statement) ?? [];
}

export const lowerJava = statements;
