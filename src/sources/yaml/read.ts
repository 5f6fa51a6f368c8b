// Reads the cards of a YAML file, or the card at a place inside a YAML or JSON file.
import { type Document, LineCounter, parseAllDocuments } from 'yaml';
import type { LoadedCard } from '../../core/card/loaded.js';
import { withoutSlips } from '../../core/card/parse.js';
import { hasCardShape } from '../../core/card/recognise.js';
import type { Position, SourceMap } from '../../core/card/source-map.js';
import { fromPointer, valueAt } from '../../util/json.js';
import { idsOf } from '../card-ids.js';
import { isYaml } from '../formats.js';
import { Converter, YamlFault } from './convert.js';

export type YamlReading = { cards: LoadedCard[] } | { fault: string; at: Position };

/** The parser takes seconds for each megabyte. */
const MAX_YAML_CHARACTERS = 1024 * 1024;

function parse(text: string, format: string, lineCounter?: LineCounter): Document[] {
  if (text.length > MAX_YAML_CHARACTERS) throw new YamlFault('it is larger than the limit of 1 MiB');
  // The parser's own test for repeated keys takes quadratic time.
  const documents = parseAllDocuments(text, {
    lineCounter,
    prettyErrors: false,
    merge: !lineCounter,
    uniqueKeys: false,
  });
  const [error] = documents.flatMap(({ errors }) => errors);
  // The parser's own sentence may quote the file, secrets and all.
  if (error)
    throw new YamlFault(`it is not valid ${format} (${error.code.toLowerCase().replaceAll('_', ' ')})`, error.pos[0]);
  return documents;
}

/**
 * The documents that have a card's shape, or else the first. `fragment` is a JSON pointer to follow in each document,
 * or the name of one agent. JSON is YAML too, once its comments are blanked out.
 */
export function readYamlCards(file: string, text: string, fragment = ''): YamlReading {
  const lines = new LineCounter();
  const positionOf = (offset: number): Position => {
    const { line, col } = lines.linePos(offset);
    return { file, line: Math.max(line, 1), column: Math.max(col, 1) };
  };
  const language = isYaml(file) ? 'yaml' : 'json';
  const pointer = fragment.startsWith('/') ? fragment : '';

  function read(document: Document) {
    const node = document.getIn(fromPointer(pointer), true);
    const converter = new Converter(document, positionOf);
    const value = node ? converter.convert(node, [], 'card') : undefined;
    if (value === undefined || value === null) return [];
    const { origins, unread } = converter;
    const start = origins.get('') ?? positionOf(0);
    const map: SourceMap = { language, start, origins, unread, texts: new Map([[file, text]]) };
    return { value, map, name: valueAt(value, ['name']) };
  }

  try {
    const found = parse(language === 'yaml' ? text : withoutSlips(text), language.toUpperCase(), lines).flatMap(read);
    if (found.length === 0 && !fragment) throw new YamlFault('it is empty');
    const shaped = pointer ? [] : found.filter(({ value }) => hasCardShape(value));
    const taken = shaped.length > 0 ? shaped : found.slice(0, 1);
    const ids = idsOf(taken.map(({ map, name }) => ({ path: file, line: map.start.line, name })));
    const cards = taken.flatMap(({ value, map }, index) => {
      const id = pointer ? `${file}#${pointer}` : ids[index];
      if (fragment && id !== `${file}#${fragment}`) return [];
      return {
        path: file,
        id: pointer || taken.length > 1 ? id : undefined,
        text: JSON.stringify(value, null, 2),
        map,
      };
    });
    return { cards };
  } catch (error) {
    if (error instanceof YamlFault) return { fault: error.message, at: positionOf(error.offset) };
    throw error;
  }
}

/** A schema file's text as JSON, or undefined when it cannot be read. */
export function yamlAsJson(text: string): string | undefined {
  try {
    const [document] = parse(text, 'YAML');
    return JSON.stringify(document?.toJS() ?? null, null, 2);
  } catch {
    return undefined;
  }
}
