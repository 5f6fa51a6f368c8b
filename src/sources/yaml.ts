// Reads a card from a YAML file, or from a place inside one.
import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
} from 'yaml';
import type { LoadedCard } from '../core/card/loaded.js';
import type { Origin, Position } from '../core/card/source-map.js';
import { fromPointer, type Json, type Path, toPointer } from '../util/json.js';

export type YamlReading = { card: LoadedCard } | { fault: string; at: Position };

/** The parser takes seconds for each megabyte. */
const MAX_YAML_CHARACTERS = 1024 * 1024;
/** Counted with aliases written out, which is how a short file can hold millions. */
const MAX_VALUES = 200_000;
const MAX_DEPTH = 64;

/** Spring's settings spell A2A's keys with hyphens. Below these keys, names are the author's own. */
const OWN_NAMES = /schema$|^params$|^scopes$|^metadata$/i;
const KEYED_BY_NAME = /^(?:securitySchemes|security|schemes)$/;
/** YAML takes `version: 1.10` for the number 1.1. */
const ALWAYS_TEXT = /^(?:version|protocolVersion|protocol_version)$/;

class Refusal extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

function spell(key: string, holder: Path): string {
  const names = holder.filter((segment) => typeof segment === 'string');
  const isOwn = names.some((name) => OWN_NAMES.test(name)) || KEYED_BY_NAME.test(names.at(-1) ?? '');
  return isOwn || key.startsWith('x-') ? key : key.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

/** Turns nodes into JSON, and notes where each value is written. */
class Converter {
  readonly origins = new Map<string, Origin>();
  private values = 0;

  constructor(
    private readonly document: Document,
    private readonly positionOf: (offset: number) => Position,
  ) {}

  convert(written: unknown, path: Path, keyOffset?: number): Json {
    const node = this.resolve(written);
    if (!isNode(node)) return null;
    const [start = 0, end = 0] = node.range ?? [];
    if (++this.values > MAX_VALUES || path.length > MAX_DEPTH) throw new Refusal('it is too large or too deep', start);
    const editable = isSeq(node) || (isScalar(node) && !node.type?.startsWith('BLOCK'));
    const position = this.positionOf(node === written && isCollection(node) ? (keyOffset ?? start) : start);
    this.origins.set(toPointer(path), editable ? { ...position, literal: { start, end } } : position);
    if (isSeq(node)) return node.items.map((item, index) => this.convert(item, [...path, index]));
    if (isMap(node)) return Object.fromEntries(this.members(node, path, 0));
    if (!isScalar(node)) return null;
    const asText = typeof node.value === 'number' && ALWAYS_TEXT.test(String(path.at(-1)));
    return (asText ? node.source : node.value) as Json;
  }

  resolve(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.document) : node;
  }

  /** What `<<` merges in comes first, so that the map's own keys win. */
  private members(node: unknown, path: Path, depth: number): [string, Json][] {
    const map = this.resolve(node);
    if (++this.values > MAX_VALUES || depth > MAX_DEPTH) throw new Refusal('it is too large or too deep', 0);
    if (isSeq(map)) return map.items.toReversed().flatMap((item) => this.members(item, path, depth + 1));
    const pairs = isMap(map) ? map.items : [];
    const merged = pairs.filter(({ key }) => String(key) === '<<');
    const own = pairs.filter((pair) => !merged.includes(pair));
    return [
      ...merged.flatMap(({ value }) => this.members(value, path, depth + 1)),
      ...own.map(({ key, value }): [string, Json] => {
        const name = spell(String(key), path);
        return [name, this.convert(value, [...path, name], isNode(key) ? key.range?.[0] : undefined)];
      }),
    ];
  }
}

function parse(text: string, lineCounter?: LineCounter): Document[] {
  if (text.length > MAX_YAML_CHARACTERS) throw new Refusal('it is larger than the limit of 1 MiB for YAML', 0);
  const documents = parseAllDocuments(text, { lineCounter, prettyErrors: false, merge: !lineCounter });
  const [error] = documents.flatMap(({ errors }) => errors);
  // The parser's own sentence may quote the file, secrets and all.
  if (error) throw new Refusal(`it is not valid YAML (${error.code.toLowerCase().replaceAll('_', ' ')})`, error.pos[0]);
  return documents;
}

/** The card that is the whole file, or that `pointer` leads to in the first of its documents to have one. */
export function readYamlCard(file: string, text: string, pointer = ''): YamlReading {
  const lines = new LineCounter();
  const positionOf = (offset: number): Position => {
    const { line, col } = lines.linePos(offset);
    return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  try {
    const steps = fromPointer(pointer);
    const document = parse(text, lines).find((one) => one.contents && one.getIn(steps, true));
    if (!document) throw new Refusal(pointer ? 'it has nothing at the place that follows `#`' : 'it is empty', 0);
    const converter = new Converter(document, positionOf);
    const value = converter.convert(document.getIn(steps, true), []);
    const { origins } = converter;
    const start = origins.get('') ?? positionOf(0);
    const map = { language: 'yaml', start, origins, unread: [], texts: new Map([[file, text]]) } as const;
    return {
      card: { path: file, id: pointer ? `${file}#${pointer}` : undefined, text: JSON.stringify(value, null, 2), map },
    };
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.message, at: positionOf(error.offset) };
    throw error;
  }
}

/** A schema file's text as JSON, or undefined when it cannot be read. */
export function yamlAsJson(text: string): string | undefined {
  try {
    const [document] = parse(text);
    return JSON.stringify(document?.toJS() ?? null, null, 2);
  } catch {
    return undefined;
  }
}
