// Turns YAML's nodes into a card's JSON, and notes where each value is written.
import {
  type Alias,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Scalar,
  visit,
} from 'yaml';
import type { Origin, Position, UnreadPart } from '../../core/card/source-map.js';
import { once } from '../../util/collections.js';
import { type Json, type Path, toPointer } from '../../util/json.js';
import type { FieldShape } from '../code/sdk/fields.js';
import { fieldOf, itemOf } from './keys.js';

/** Counted with aliases written out, which is how a short file can hold millions. */
const MAX_VALUES = 200_000;
const MAX_DEPTH = 64;

/** YAML takes `version: 1.10` for the number 1.1. */
const ALWAYS_TEXT = /^(?:version|protocolVersion)$/;
/** `${NAME}`, Spring's `${name:default}` or a shell's `${NAME:-default}`. */
const SETTING = /^\$\{([\w.-]+)(?::-?(.*))?\}$/s;

export class YamlFault extends Error {
  constructor(
    message: string,
    readonly offset = 0,
  ) {
    super(message);
  }
}

/** A setting counts as its default, where that can be a value of the field. */
function defaultFor(text: string | undefined, shape: FieldShape, path: Path): Json | undefined {
  if (!text || text.includes('${')) return undefined;
  if (shape === 'flag') return /^(?:true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
  const isStamp = path.at(-1) === 'version' && !/^v?\d/.test(text);
  return shape === 'text' && !isStamp ? text : undefined;
}

/** One pass for all aliases, where the parser would make one for each. */
function aliasTargets(document: Document): Map<Alias, unknown> {
  const anchors = new Map<string, unknown>();
  const targets = new Map<Alias, unknown>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return targets;
}

export class Converter {
  readonly origins = new Map<string, Origin>();
  readonly unread: UnreadPart[] = [];
  private values = 0;
  private readonly targets = once(() => aliasTargets(this.document));

  constructor(
    private readonly document: Document,
    private readonly positionOf: (offset: number) => Position,
  ) {}

  /** Undefined for a value that is unread. */
  convert(written: unknown, path: Path, shape: FieldShape, keyOffset?: number): Json | undefined {
    const node = this.resolve(written);
    if (!isNode(node)) return null;
    const [start = 0, end = 0] = node.range ?? [];
    this.spend(path.length, start);
    const position = this.positionOf(node === written && isCollection(node) ? (keyOffset ?? start) : start);
    // An address stays a template, which is compared by its fixed parts.
    const setting = isScalar(node) && shape !== 'free' && shape !== 'address' && SETTING.exec(String(node.value));
    const editable = isSeq(node) || (isScalar(node) && !setting && !node.type?.startsWith('BLOCK'));
    this.origins.set(toPointer(path), editable ? { ...position, literal: { start, end } } : position);
    if (setting) return this.valueOfSetting(setting, path, shape, position);
    if (isSeq(node)) return this.items(node.items, path, itemOf(shape));
    if (isMap(node)) return Object.fromEntries(this.members(node, path, shape, 0));
    return isScalar(node) ? scalarValue(node, path, shape) : null;
  }

  private valueOfSetting([, name, text]: string[], path: Path, shape: FieldShape, at: Position): Json | undefined {
    const value = defaultFor(text, shape, path);
    // An unread entry of a list means that the list may have more.
    const holder = typeof path.at(-1) === 'number' ? path.slice(0, -1) : path;
    if (value === undefined) this.unread.push({ path: holder, expression: `\${${name}}`, at });
    return value;
  }

  private items(nodes: unknown[], path: Path, shape: FieldShape): Json[] {
    const items: Json[] = [];
    for (const node of nodes) {
      const item = this.convert(node, [...path, items.length], shape);
      if (item !== undefined) items.push(item);
    }
    return items;
  }

  /** What `<<` merges in comes first, so that the map's own keys win. */
  private members(node: unknown, path: Path, shape: FieldShape, depth: number): [string, Json][] {
    const map = this.resolve(node);
    this.spend(depth, 0);
    if (isSeq(map)) return map.items.toReversed().flatMap((item) => this.members(item, path, shape, depth + 1));
    const pairs = isMap(map) ? map.items : [];
    const merged = pairs.filter(({ key }) => String(key) === '<<');
    const own = pairs.filter(({ key }) => String(key) !== '<<');
    const names = new Set<string>();
    return [
      ...merged.flatMap(({ value }) => this.members(value, path, shape, depth + 1)),
      ...own.flatMap(({ key, value }): [string, Json][] => {
        const [name, inner] = fieldOf(shape, String(key));
        const offset = isNode(key) ? key.range?.[0] : undefined;
        if (names.has(name)) throw new YamlFault('a key is repeated', offset);
        names.add(name);
        const member = this.convert(value, [...path, name], inner, offset);
        return member === undefined ? [] : [[name, member]];
      }),
    ];
  }

  private resolve(node: unknown): unknown {
    if (!isAlias(node)) return node;
    const target = this.targets().get(node);
    if (!target) throw new YamlFault('an alias has no anchor', node.range?.[0]);
    return target;
  }

  private spend(depth: number, offset: number): void {
    if (++this.values > MAX_VALUES || depth > MAX_DEPTH) throw new YamlFault('it is too large or too deep', offset);
  }
}

function scalarValue({ value, source, type }: Scalar, path: Path, shape: FieldShape): Json {
  // PyYAML and SnakeYAML read YAML 1.1, which has these words for true and false.
  if (shape === 'flag' && type === 'PLAIN' && /^(?:yes|no|on|off)$/i.test(String(value)))
    return /^(?:yes|on)$/i.test(String(value));
  return (typeof value === 'number' && ALWAYS_TEXT.test(String(path.at(-1))) ? source : value) as Json;
}
