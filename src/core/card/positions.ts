import type { Path } from '../../util/json.js';
import { visit } from '../../util/jsonc.js';
import { withoutBom } from './parse.js';

interface Place {
  line: number;
  column: number;
}

interface Branch {
  place?: Place;
  children: Map<string, Branch>;
}

function plant(paths: Iterable<Path>): Branch {
  const root: Branch = { children: new Map() };
  for (const path of paths) {
    let branch = root;
    for (const segment of path) {
      const child = branch.children.get(String(segment)) ?? { children: new Map() };
      branch.children.set(String(segment), child);
      branch = child;
    }
  }
  return root;
}

/**
 * Finds the places of many paths in one pass, keeping nothing about the rest of the text.
 * A path that is not there gets the place of its nearest ancestor.
 */
export function locate(text: string, paths: Iterable<Path>): (path: Path) => Place {
  const root = plant(paths);
  const open: { branch: Branch | undefined; index: number | undefined }[] = [];
  let named: Branch | undefined;

  const onValue = (line: number, column: number): Branch | undefined => {
    const parent = open.at(-1);
    if (parent && parent.index === undefined) return named;
    const branch = parent?.index === undefined ? root : parent.branch?.children.get(String(parent.index++));
    if (branch) branch.place = { line: line + 1, column: column + 1 };
    return branch;
  };
  visit(withoutBom(text), {
    onObjectBegin: (_offset, _length, line, column) =>
      void open.push({ branch: onValue(line, column), index: undefined }),
    onArrayBegin: (_offset, _length, line, column) => void open.push({ branch: onValue(line, column), index: 0 }),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onLiteralValue: (_value, _offset, _length, line, column) => void onValue(line, column),
    onObjectProperty(key, _offset, _length, line, column) {
      named = open.at(-1)?.branch?.children.get(key);
      if (named) named.place = { line: line + 1, column: column + 1 };
    },
  });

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
  visit(withoutBom(text), {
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
