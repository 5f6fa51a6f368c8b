// Writes a card as each language's SDK would have it written.

export const LANGUAGES = ['python', 'typescript', 'javascript', 'go', 'java', 'csharp'];

/** `inline` is one expression. The others are refactors of it: each part in a variable, or in a helper function. */
export const STYLES = ['inline', 'variables', 'helpers'];

const quoted = (text) =>
  JSON.stringify(text).replace(
    /[\u0085\u2028\u2029\ufeff]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
const snake = (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const pascal = (key) => key[0].toUpperCase() + key.slice(1);
const goName = (key) => ({ id: 'ID', url: 'URL', organization: 'Org' })[key] ?? pascal(key).replace(/Url$/, 'URL');

const TYPES = {
  capabilities: 'AgentCapabilities',
  provider: 'AgentProvider',
  skills: 'AgentSkill',
  supportedInterfaces: 'AgentInterface',
  additionalInterfaces: 'AgentInterface',
};

const lines = (parts, indent, last = ',') =>
  parts.length ? `\n${parts.map((part) => `${indent}  ${part}`).join(',\n')}${last}\n${indent}` : '';

const script = (typed) => ({
  path: typed ? 'src/card.ts' : 'src/card.js',
  list: (_, items, indent) => `[${items.join('').includes('\n') ? lines(items, indent) : items.join(', ')}]`,
  object: (_, fields, indent) =>
    `{${lines(
      fields.map(([key, value]) => `${key}: ${value}`),
      indent,
    )}}`,
  variable: (name, _, value) => `const ${name} = ${value};`,
  helper: (name, _, value) => `function ${name}() {\n  return ${value};\n}`,
  file: (parts, card) =>
    `${typed ? "import type { AgentCard } from '@a2a-js/sdk';\n\n" : ''}${parts}export const agentCard${typed ? ': AgentCard' : ''} = ${card};\n`,
});

const SYNTAX = {
  python: {
    path: 'app/card.py',
    flag: (value) => (value ? 'True' : 'False'),
    list: script().list,
    object: (type, fields, indent) =>
      `${type}(${lines(
        fields.map(([key, value]) => `${snake(key)}=${value}`),
        indent,
      )})`,
    variable: (name, _, value) => `${name} = ${value}`,
    helper: (name, _, value) => `def ${name}():\n    return ${value}`,
    file: (parts, card) =>
      `from a2a.types import AgentCapabilities, AgentCard, AgentInterface, AgentProvider, AgentSkill\n\n${parts}card = ${card}\n`,
  },
  typescript: script(true),
  javascript: script(false),
  go: {
    path: 'agent/card.go',
    type: (type, isList) => `${isList ? '[]' : ''}${type === 'string' ? type : `a2a.${type}`}`,
    list: (type, items, indent) =>
      type === 'string' ? `[]string{${items.join(', ')}}` : `[]a2a.${type}{${lines(items, indent)}}`,
    object: (type, fields, indent) =>
      `a2a.${type}{${lines(
        fields.map(([key, value]) => `${goName(key)}: ${value}`),
        indent,
      )}}`,
    variable: (name, _, value) => `var ${name} = ${value}`,
    helper: (name, type, value) => `func ${name}() ${type} {\n  return ${value}\n}`,
    file: (parts, card) => `package agent\n\nimport "github.com/a2aproject/a2a-go/a2a"\n\n${parts}var Card = ${card}\n`,
  },
  java: {
    path: 'src/main/java/demo/Cards.java',
    type: (type, isList) => (isList ? `List<${pascal(type)}>` : pascal(type)),
    list: (type, items, indent) => `List.of(${type === 'string' ? items.join(', ') : lines(items, indent, '')})`,
    object: (type, fields, indent) =>
      `new ${type}.Builder()${fields.map(([key, value]) => `\n${indent}  .${key}(${value})`).join('')}\n${indent}  .build()`,
    variable: (name, type, value) => `static final ${type} ${name} = ${value};`,
    helper: (name, type, value) => `static ${type} ${name}() {\n  return ${value};\n}`,
    file: (parts, card) =>
      `package demo;\n\nimport io.a2a.spec.*;\nimport java.util.List;\n\npublic class Cards {\n${parts}public AgentCard card() {\n  return ${card};\n}\n}\n`,
  },
  csharp: {
    path: 'Agent/Cards.cs',
    type: (type, isList) => (isList ? `List<${type}>` : type),
    list: script().list,
    object: (type, fields, indent) =>
      `new ${type} {${lines(
        fields.map(([key, value]) => `${pascal(key)} = ${value}`),
        indent,
      )}}`,
    variable: (name, type, value) => `static readonly ${type} ${name} = ${value};`,
    helper: (name, type, value) => `static ${type} ${name}() => ${value};`,
    file: (parts, card) =>
      `using A2A;\n\npublic static class Cards\n{\n${parts}public static AgentCard Card() => ${card};\n}\n`,
  },
};

/** Takes text, flags, lists of text, `capabilities`, `provider`, `skills` and interfaces. Gives `{ path, text }`. */
export function renderCard(card, language, style = 'inline') {
  const syntax = SYNTAX[language];
  const parts = [];

  function render(value, type, indent) {
    if (typeof value === 'boolean') return syntax.flag?.(value) ?? String(value);
    if (typeof value === 'string') return quoted(value);
    if (Array.isArray(value))
      return syntax.list(
        type,
        value.map((item) => render(item, type, `${indent}  `)),
        indent,
      );
    return syntax.object(
      type,
      Object.entries(value).map(([key, field]) => [key, member(field, TYPES[key] ?? 'string', `${indent}  `)]),
      indent,
    );
  }

  function member(value, type, indent) {
    if (style === 'inline' || typeof value === 'boolean') return render(value, type, indent);
    const text = render(value, type, '');
    const name = `part${parts.length}`;
    parts.push(
      syntax[style === 'helpers' ? 'helper' : 'variable'](name, syntax.type?.(type, Array.isArray(value)), text),
    );
    return style === 'helpers' ? `${name}()` : name;
  }

  const text = render(card, 'AgentCard', '');
  return { path: syntax.path, text: syntax.file(parts.map((part) => `${part}\n\n`).join(''), text) };
}
