// C#'s classes, records and enums, and the top level of a file.
import * as make from './build.js';
import { expression, nameOf, typeOf } from './csharp.js';
import { bodyOf, callConstructor, functionOf, hasModifier, markersOf, statement } from './csharp-statements.js';
import type { ClassForm, CodeStatement, Expression, FieldForm } from './form.js';
import type { SyntaxNode } from './tree.js';

const TYPE_DECLARATION = /^(?:class|record|struct|enum|interface)_declaration$/;

function fieldOf(node: SyntaxNode, declarator: SyntaxNode, type: SyntaxNode | undefined): FieldForm {
  const markers = markersOf(node);
  const value = declarator.after('=');
  const jsonName = make.textOf(markers.find(({ name }) => /^JsonProperty(?:Name)?$/.test(name))?.args[0]?.value);
  return {
    name: nameOf(declarator.get('name')),
    value: value && expression(value, type?.text),
    type: typeOf(type),
    isStatic: hasModifier(node, /static|const/),
    isSettable: node.type === 'parameter' || /\b(?:set|init)\b/.test(node.textOf('accessors')),
    jsonName: markers.some(({ name, args }) => name === 'JsonIgnore' && args.length === 0) ? '-' : jsonName,
    ...make.span(declarator),
  };
}

function addMember(form: ClassForm, node: SyntaxNode): void {
  const name = nameOf(node.get('name'));
  const addStatic = (value: Expression) => form.fields.push({ name, value, isStatic: true, ...make.span(node) });
  if (/^(?:method|constructor)_declaration$/.test(node.type)) form.methods.push(functionOf(node));
  else if (TYPE_DECLARATION.test(node.type)) addStatic(classOf(node));
  else if (node.type === 'enum_member_declaration') addStatic(make.implied(node, name));
  else if (node.type === 'field_declaration') {
    const declaration = node.find('variable_declaration');
    for (const one of declaration?.findAll('variable_declarator') ?? [])
      form.fields.push(fieldOf(node, one, declaration?.get('type')));
  } else if (node.type === 'property_declaration') {
    const getter =
      node.find('arrow_expression_clause') ??
      node
        .get('accessors')
        ?.parts.find((part) => part.find('get'))
        ?.get('body');
    if (getter || hasModifier(node, /abstract/))
      form.methods.push({ ...functionOf(node), body: bodyOf(getter, node.textOf('type')), isGetter: true });
    else form.fields.push(fieldOf(node, node, node.get('type')));
  }
}

function classOf(node: SyntaxNode): Expression {
  const bases = node.find('base_list');
  const primary = node.find('parameter_list')?.findAll('parameter') ?? [];
  const form: ClassForm = {
    name: node.textOf('name'),
    bases: (bases?.parts ?? [])
      .filter((base) => base.type !== 'argument_list')
      .map((base) => make.dotted(base, base.text.replace(/\(.*/s, ''))),
    fields: primary.map((part) => ({
      ...fieldOf(part, part, part.get('type')),
      ...(node.type === 'class_declaration' && { jsonName: '-' }),
    })),
    methods: [],
    markers: markersOf(node),
    isAbstract: node.type === 'interface_declaration' || hasModifier(node, /abstract/),
    isEnum: node.type === 'enum_declaration',
    ...make.span(node),
  };
  const passing = [bases, bases?.first].find((part) => part?.find('argument_list'));
  if (passing)
    form.methods.push({
      name: '<initializer>',
      parameters: [],
      body: [callConstructor(passing, 'super')],
      receiver: 'this',
      ...make.span(passing),
    });
  for (const part of node.get('body')?.parts ?? []) addMember(form, part);
  return { kind: 'class', form, ...make.span(node) };
}

function usingOf(node: SyntaxNode): CodeStatement[] {
  const target = node.last?.text ?? '';
  if (node.get('name'))
    return [
      make.declare(make.name(node, node.textOf('name')), make.imported(node, '', target.replace(/.*\./, '')), true),
    ];
  return node.find('static') ? [{ kind: 'importAll', module: target }] : [];
}

export function lowerCSharp(root: SyntaxNode): CodeStatement[] {
  return root.parts.flatMap((node) => {
    if (TYPE_DECLARATION.test(node.type))
      return [make.declare(make.name(node, node.textOf('name')), classOf(node), true)];
    if (node.type === 'using_directive') return usingOf(node);
    return /^(?:namespace_declaration|declaration_list|preproc_if)$/.test(node.type) && !node.find('global_statement')
      ? lowerCSharp(node)
      : statement(node, '');
  });
}
