// Imports and exports. A module's exports are its own names; what is exported under another name is `export:name`.
import * as make from './build.js';
import type { CodeStatement, Expression } from './form.js';
import type { SyntaxNode } from './tree.js';
import { expression, unquoted } from './typescript.js';
import { statement } from './typescript-statements.js';

function imports(node: SyntaxNode): CodeStatement[] {
  const module = unquoted(node.get('source'));
  const bind = (local: SyntaxNode, name?: string) =>
    make.declare(make.name(local, local.text), make.imported(local, module, name), true);
  return (node.find('import_clause')?.parts ?? []).flatMap((part) => {
    if (part.type === 'identifier') return [bind(part, 'default')];
    if (part.type === 'namespace_import') return [bind(part.first ?? part)];
    return part.parts.map((one) => bind(one.get('alias') ?? one.get('name') ?? one, unquoted(one.get('name'))));
  });
}

function exports(node: SyntaxNode): CodeStatement[] {
  const source = node.get('source') && unquoted(node.get('source'));
  const share = (name: string, value: Expression, lazy = true) =>
    make.declare(make.name(node, `export:${name}`), value, lazy);
  const declaration = node.get('declaration');
  if (declaration) {
    const own = node.find('default') ? [share('default', make.name(node, declaration.textOf('name')))] : [];
    return [...statement(declaration), ...own];
  }
  const clause = node.find('export_clause');
  if (clause) {
    return clause.parts.map((part) => {
      const name = unquoted(part.get('name'));
      return share(
        unquoted(part.get('alias')) || name,
        source ? make.imported(part, source, name) : make.name(part, name),
      );
    });
  }
  if (!source) return [share('default', expression(node.get('value') ?? node.last), false)];
  const namespace = node.find('namespace_export')?.first;
  return [namespace ? share(namespace.text, make.imported(node, source)) : { kind: 'importAll', module: source }];
}

export function lowerTypeScript(root: SyntaxNode): CodeStatement[] {
  return root.parts.flatMap((node) => {
    if (node.type === 'import_statement') return imports(node);
    return node.type === 'export_statement'
      ? [...exports(node), ...node.findAll('ERROR').map(make.brokenStatement)]
      : statement(node);
  });
}
