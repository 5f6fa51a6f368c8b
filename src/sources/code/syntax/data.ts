// JSON, YAML, TOML and properties files, as expressions, so that their values have origins like any other.
import { type Node as JsonNode, type ParseError, parseTree } from 'jsonc-parser';
import * as make from './build.js';
import type { Expression, Primitive, SourceSpan } from './form.js';

const MAX_DEPTH = 64;

function fromJson(node: JsonNode, depth: number): Expression {
  const at = { start: node.offset, end: node.offset + node.length };
  const children = node.children ?? [];
  if (depth > MAX_DEPTH) return make.opaque(at, 'too deep');
  if (node.type === 'array') return make.list(at, make.operands(children.map((child) => fromJson(child, depth + 1))));
  if (node.type !== 'object') return make.literal(at, node.value);
  return make.object(
    at,
    children.flatMap(({ children: [key, value] = [] }) =>
      key && value ? [{ key: fromJson(key, depth), value: fromJson(value, depth + 1) }] : [],
    ),
  );
}

export function lowerJson(text: string): Expression {
  const errors: ParseError[] = [];
  try {
    const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true });
    const start = errors[0]?.offset ?? 0;
    return root && errors.length === 0 ? fromJson(root, 0) : make.broken({ start, end: start });
  } catch {
    return make.opaque(make.NOWHERE, 'too deep');
  }
}

async function lowerYaml(text: string): Promise<Expression> {
  const { isMap, isScalar, isSeq, isNode, parseAllDocuments } = await import('yaml');
  function lower(node: unknown, depth: number): Expression {
    if (!isNode(node)) return make.implied(make.NOWHERE, null);
    const at = { start: node.range?.[0] ?? 0, end: node.range?.[1] ?? 0 };
    if (depth > MAX_DEPTH) return make.opaque(at, 'too deep');
    if (isScalar(node))
      return (node.type?.startsWith('QUOTE') ? make.literal : make.implied)(at, node.value as Primitive);
    if (isSeq(node))
      return make.list(
        node.flow ? at : { ...at, end: at.start },
        make.operands(node.items.map((item) => lower(item, depth + 1))),
      );
    if (!isMap(node)) return make.opaque(at, 'alias');
    return make.object(
      at,
      node.items.map(({ key, value }) => ({
        ...(!(isScalar(key) && key.source === '<<') && { key: lower(key, depth + 1) }),
        value: lower(value, depth + 1),
      })),
    );
  }
  const [document] = parseAllDocuments(text);
  const start = document?.errors[0]?.pos[0];
  return start === undefined ? lower(document?.contents, 0) : make.broken({ start, end: start });
}

/** The parser gives no positions, so a string is placed where `key = "value"` first stands after its table's heading. */
async function lowerToml(text: string): Promise<Expression> {
  const { parse } = await import('smol-toml');
  function lower(value: unknown, path: string[]): Expression {
    if (path.length > MAX_DEPTH) return make.opaque(make.NOWHERE, 'too deep');
    if (Array.isArray(value))
      return make.list(make.NOWHERE, make.operands(value.map((item) => lower(item, [...path, '']))));
    if (typeof value === 'object' && value !== null) {
      const entries = Object.entries(value).map(([key, inner]) => ({
        key: make.implied(make.NOWHERE, key),
        value: lower(inner, [...path, key]),
      }));
      return make.object(make.NOWHERE, entries);
    }
    return make.literal(placeOf(path, value), value as Primitive);
  }
  function placeOf(path: string[], value: unknown): SourceSpan {
    const key = path.at(-1) ?? '';
    if (!/^(?:name|version|description)$/.test(key)) return make.NOWHERE;
    const pattern = new RegExp(`^([ \\t]*${key}[ \\t]*=[ \\t]*)(["'])(.*?)\\2`, 'gm');
    pattern.lastIndex = Math.max(0, text.indexOf(`[${path.slice(0, -1).join('.')}]`));
    const found = pattern.exec(text);
    if (!found || found[3] !== value) return make.NOWHERE;
    return { start: found.index + (found[1]?.length ?? 0), end: found.index + found[0].length };
  }
  return lower(parse(text.replace(/^\uFEFF/, '')), []);
}

function lowerProperties(text: string): Expression {
  const entries = [...text.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:][ \t]*(.*)/gm)].map(
    ({ 1: key, 2: value = '', index }) => {
      const at = { start: index, end: index };
      return {
        key: make.implied(at, key),
        value: value.includes('\\') ? make.opaque(at, value) : make.implied(at, value.trim()),
      };
    },
  );
  return make.object(make.NOWHERE, entries);
}

/** Undefined for a file of no known format. */
export async function lowerData(path: string, text: string): Promise<Expression | undefined> {
  try {
    if (/\.jsonc?$/.test(path)) return lowerJson(text);
    if (/\.ya?ml$/.test(path)) return await lowerYaml(text);
    if (path.endsWith('.toml')) return await lowerToml(text);
    return path.endsWith('.properties') ? lowerProperties(text) : undefined;
  } catch {
    return make.broken(make.NOWHERE);
  }
}
