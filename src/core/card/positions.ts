import { memo } from '../../util/collections.js';
import type { Path } from '../../util/json.js';
import { jsonc } from '../parts/load.cjs';
import { withoutBom } from './parse.js';

interface Place {
  line: number;
  column: number;
}

interface Branch {
  place: Place | undefined;
  children: Map<string, Branch>;
}

const sprout = (): Branch => ({ place: undefined, children: new Map() });

function plant(paths: Iterable<Path>): Branch {
  const root = sprout();
  for (const path of paths) {
    let branch = root;
    for (const segment of path) branch = memo(branch.children, String(segment), sprout);
  }
  return root;
}

/** Turns offsets, which must come in order, into places. */
function lineCounter(text: string): (offset: number) => Place {
  const lineEnd = /\r\n?|\n/g;
  let line = 0;
  let start = 0;
  let next = 0;
  return (offset) => {
    while (next <= offset) {
      line++;
      start = next;
      next = lineEnd.test(text) ? lineEnd.lastIndex : Infinity;
    }
    return { line, column: offset - start + 1 };
  };
}

const COMMENT_OR_LITERAL = /\/\/[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)|.[^\s,:"{}[\]/]*/y;

/** Where the string, comment or other literal that starts at `start` ends. */
function endOfToken(text: string, start: number): number {
  if (text[start] !== '"') {
    COMMENT_OR_LITERAL.lastIndex = start;
    COMMENT_OR_LITERAL.test(text);
    return COMMENT_OR_LITERAL.lastIndex;
  }
  for (let end = text.indexOf('"', start + 1); end > 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
  return text.length;
}

/** An object or a list that holds one of the paths. An object's keys and values count as its entries in turn. */
interface Container {
  branch: Branch;
  isList: boolean;
  entries: number;
}

const keyIn = (token: string): string => (token.includes('\\') ? String(jsonc().parse(token)) : token.slice(1, -1));

/** Commas and colons say nothing that the order of the tokens does not. */
function placeBranches(text: string, root: Branch): void {
  const tokenStart = /[^\s,:]/g;
  const placeAt = lineCounter(text);
  const open: Container[] = [];
  let named: Branch | undefined;
  let depthSkipped = 0;
  while ((open.length > 0 || !root.place) && tokenStart.test(text)) {
    const start = tokenStart.lastIndex - 1;
    const first = text[start];
    const opens = first === '{' || first === '[';
    const closes = first === '}' || first === ']';
    if (!opens && !closes) tokenStart.lastIndex = endOfToken(text, start);
    if (depthSkipped > 0) {
      if (opens || closes) depthSkipped += opens ? 1 : -1;
    } else if (closes) open.pop();
    else if (first !== '/') {
      const parent = open.at(-1);
      // A member's place is its key's.
      if (!parent || parent.isList || parent.entries % 2 === 0) {
        const key = parent?.isList ? String(parent.entries) : keyIn(text.slice(start, tokenStart.lastIndex));
        named = parent ? parent.branch.children.get(key) : root;
        if (named) named.place = placeAt(start);
      }
      if (parent) parent.entries++;
      if (opens && named?.children.size) open.push({ branch: named, isList: first === '[', entries: 0 });
      else if (opens) depthSkipped = 1;
    }
  }
}

/**
 * Finds the places of many paths in one pass over JSON, which may have comments and trailing commas.
 * A path that is not there gets the place of its nearest ancestor.
 */
export function locate(text: string, paths: Iterable<Path>): (path: Path) => Place {
  const root = plant(paths);
  placeBranches(withoutBom(text), root);
  return (path) => {
    let branch: Branch | undefined = root;
    let place = root.place ?? { line: 1, column: 1 };
    for (const segment of path) {
      branch = branch?.children.get(String(segment));
      place = branch?.place ?? place;
    }
    return place;
  };
}

export function findRepeatedKeys(text: string): Path[] {
  const repeated: Path[] = [];
  const open: Set<string>[] = [];
  jsonc().visit(withoutBom(text), {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, _line, _column, parentPath) {
      const seen = open.at(-1);
      if (seen?.has(key)) repeated.push([...parentPath(), key]);
      seen?.add(key);
    },
  });
  return repeated;
}
