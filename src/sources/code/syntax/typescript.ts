// TypeScript and JavaScript.
import * as make from './build.js';
import type {
  ClassForm,
  CodeMarker,
  CodeStatement,
  Expression,
  FunctionForm,
  ObjectEntry,
  Operand,
  ParameterForm,
} from './form.js';
import { decodeEscapes } from './strings.js';
import type { SyntaxNode } from './tree.js';

const OPERATORS: Record<string, string> = { '===': '==', '!==': '!=' };

export const unquoted = (node: SyntaxNode | undefined): string =>
  node?.type === 'string' ? decodeEscapes(node.text.slice(1, -1)) : (node?.text ?? '');

function templateOf(node: SyntaxNode): Expression {
  const parts: Expression[] = [];
  let from = node.start + 1;
  for (const hole of node.findAll('template_substitution')) {
    parts.push(make.literal(node, decodeEscapes(node.slice(from, hole.start))), expression(hole.first));
    from = hole.end;
  }
  return make.template(node, [...parts, make.literal(node, decodeEscapes(node.slice(from, node.end - 1)))]);
}

/** Types are ignored, but for the one that says that a literal is a card. */
const declaredAs = (type: SyntaxNode | undefined, value: Expression): Expression =>
  value.kind === 'object' && /^:?\s*(?:\w+\.)?AgentCard$/.test(type?.text ?? '')
    ? make.callBuiltin(value, 'typescript.card', value)
    : value;

const operand = (node: SyntaxNode): Operand =>
  /^(?:spread_element|rest_pattern)$/.test(node.type)
    ? { value: expression(node.first), spread: 'list' }
    : { value: expression(node) };

const keyOf = (node: SyntaxNode): Expression =>
  node.type === 'computed_property_name' ? expression(node.first) : make.literal(node, unquoted(node));

function entry(node: SyntaxNode): ObjectEntry {
  if (node.broken) return { value: make.broken(node) };
  const key = node.get('key') ?? node.get('name') ?? node.get('left') ?? node;
  if (node.type === 'spread_element' || node.type === 'rest_pattern') return { value: expression(node.first) };
  if (node.type !== 'method_definition') return { key: keyOf(key), value: expression(node.get('value') ?? node) };
  return { key: keyOf(key), value: make.closure(functionOf(node)) };
}

function callOf(node: SyntaxNode): Expression {
  const callee = node.get('function') ?? node.get('constructor');
  const args = node.get('arguments');
  if (args?.broken) return make.broken(node);
  if (args?.type === 'template_string') return make.opaque(node, callee?.text ?? '', [expression(args)]);
  if (/^(?:require|import)$/.test(callee?.text ?? '') && args?.first?.type === 'string')
    return make.imported(node, unquoted(args.first));
  const target = callee?.type === 'super' ? make.member(node, expression(callee), 'constructor') : expression(callee);
  return make.call(node, target, args?.parts.map(operand) ?? []);
}

function unary(node: SyntaxNode): Expression {
  const value = expression(node.get('argument'));
  const operator = node.textOf('operator');
  if (operator === '!') return make.not(node, value);
  if (operator === '-') return make.binary(node, '-', make.implied(node, 0), value);
  if (operator === 'delete' && (value.kind === 'member' || value.kind === 'index'))
    return make.assign(node, value, make.implied(node, undefined));
  return make.opaque(node, operator, [value]);
}

export function expression(node: SyntaxNode | undefined): Expression {
  if (!node) return make.implied(make.NOWHERE, undefined);
  if (node.broken) return make.broken(node);
  const field = (name: string) => expression(node.get(name));
  switch (node.type) {
    case 'identifier':
    case 'shorthand_property_identifier':
    case 'shorthand_property_identifier_pattern':
    case 'this':
    case 'super':
      return make.name(node, node.text);
    case 'meta_property':
      return make.name(node, 'import.meta');
    case 'string':
      return make.literal(node, unquoted(node));
    case 'template_string':
      return templateOf(node);
    case 'number':
      return make.numberOf(node);
    case 'true':
    case 'false':
      return make.literal(node, node.type === 'true');
    case 'null':
      return make.literal(node, null);
    case 'undefined':
      return make.literal(node, undefined);
    case 'member_expression':
      return make.member(node, field('object'), node.textOf('property'));
    case 'subscript_expression':
      return make.index(node, field('object'), field('index'));
    case 'call_expression':
    case 'new_expression':
      return callOf(node);
    case 'array':
    case 'array_pattern':
      // A hole, as in `[, second]`, has no node of its own.
      return make.list(
        node,
        node.children.flatMap((child, position) => {
          if (child.named) return [operand(child)];
          return child.type === ',' && !node.children[position - 1]?.named
            ? [{ value: make.implied(child, undefined) }]
            : [];
        }),
      );
    case 'object':
    case 'object_pattern':
      return make.object(node, node.parts.map(entry));
    case 'assignment_pattern':
    case 'object_assignment_pattern':
      return make.binary(node, '??', field('left'), field('right'));
    case 'expression_statement':
    case 'parenthesized_expression':
    case 'await_expression':

    case 'non_null_expression':
    case 'jsx_expression':
      return expression(node.first);
    case 'as_expression':
    case 'satisfies_expression':
      return declaredAs(node.last, expression(node.first));
    case 'type_assertion':
      return expression(node.last);
    case 'binary_expression':
      return make.binary(
        node,
        OPERATORS[node.textOf('operator')] ?? node.textOf('operator'),
        field('left'),
        field('right'),
      );
    case 'unary_expression':
      return unary(node);
    case 'update_expression':
      return make.increment(node, field('argument'));
    case 'ternary_expression':
      return make.conditional(node, field('condition'), field('consequence'), field('alternative'));
    case 'assignment_expression':
    case 'augmented_assignment_expression':
      return make.assign(node, field('left'), field('right'), node.get('operator')?.text);
    case 'arrow_function':
    case 'function_expression':
    case 'generator_function':
      return make.closure(functionOf(node));
    case 'class':
      return classOf(node);
    case 'yield_expression':
      return make.callBuiltin(node, node.find('*') ? 'yieldAll' : 'yield', expression(node.first));
    case 'regex':
      return make.opaque(node, node.text);
    case 'sequence_expression':
      return make.opaque(node, 'sequence', node.parts.map(expression));
    default:
      return make.opaque(node, node.type);
  }
}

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

function functionOf(node: SyntaxNode, markers: CodeMarker[] = []): FunctionForm {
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

function classOf(node: SyntaxNode): Expression {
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

function declarator(node: SyntaxNode): CodeStatement {
  const target = expression(node.get('name'));
  const value = node.broken ? make.broken(node) : expression(node.get('value'));
  if (value.kind === 'function') value.form.name ||= make.lastName(target);
  return make.declare(target, declaredAs(node.get('type'), value));
}

function enumOf(node: SyntaxNode): CodeStatement {
  const entries = (node.get('body')?.parts ?? []).map((part) => ({
    key: keyOf(part.get('name') ?? part),
    value: part.get('value') ? expression(part.get('value')) : make.opaque(part, part.text),
  }));
  return make.declare(make.name(node, node.textOf('name')), make.object(node, entries));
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
      return [make.evaluate(expression(node.first))];
    case 'lexical_declaration':
    case 'variable_declaration':
      return node.findAll('variable_declarator').map(declarator);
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
      return [make.forEach(node, expression(node.get('left')), items, body())];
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
