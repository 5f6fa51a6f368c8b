// Takes waivers out of a config, and leaves its comments where they are.
import { createScanner, type Node } from 'jsonc-parser';
import type { Edit } from './edits.js';
import { endOf, JsonText } from './json-text.js';

const cut = (start: number, end: number): Edit => ({ offset: start, length: end - start, content: '' });

/** Comments may stand between an entry and its comma. */
function commaAfter(text: string, entry: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(entry));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** The entry and its comma, with their lines when nothing else is on them. */
function entryCuts(json: JsonText, entry: Node): Edit[] {
  const { text } = json;
  const comma = commaAfter(text, entry);
  const apart = comma !== undefined && text.slice(endOf(entry), comma).trim() !== '';
  const end = comma === undefined || apart ? endOf(entry) : comma + 1;
  const rest = /[ \t]*(\r?\n)?/y;
  rest.lastIndex = end;
  const [space = '', lineEnd = ''] = rest.exec(text) ?? [];
  const indent = /\n([ \t]*)$/.exec(json.spaceBefore(entry.offset))?.[1];
  const own =
    lineEnd && indent !== undefined
      ? cut(entry.offset - indent.length, end + space.length)
      : cut(entry.offset, end + space.length - lineEnd.length);
  return apart ? [own, cut(comma, comma + 1)] : [own];
}

/** Removes the entries of `waivers` at these indices. */
export function waiverRemovals(config: string, indices: ReadonlySet<number>): Edit[] {
  const json = new JsonText(config);
  const list = json.at(['waivers']);
  const entries = list?.children ?? [];
  const last = entries.at(-1);
  if (!list || !last || indices.size === 0) return [];

  const lastKept = entries.findLast((_, index) => !indices.has(index));
  const gaps = entries.map((entry, index) => config.slice(endOf(entry), entries[index + 1]?.offset ?? endOf(list)));
  const commented = [config.slice(list.offset, entries[0]?.offset), ...gaps].some((gap) => gap.includes('/'));
  if (!lastKept && !commented) return [cut(list.offset + 1, endOf(list) - 1)];

  const edits = entries.flatMap((entry, index) => (indices.has(index) ? entryCuts(json, entry) : []));
  // A list that had no trailing comma gets none, as other tools may read it as strict JSON.
  const comma = lastKept && commaAfter(config, last) === undefined ? commaAfter(config, lastKept) : undefined;
  return comma === undefined ? edits : [...edits, cut(comma, comma + 1)];
}
