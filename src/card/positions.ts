import type { Path } from '../json.js';
import { visit } from '../text/jsonc.js';
import { withoutBom } from './parse.js';

interface Branch {
  line?: number;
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
 * Finds the lines of many paths in one pass, keeping nothing about the rest of the text.
 * A path that is not there gets the line of its nearest ancestor.
 */
export function locate(text: string, paths: Iterable<Path>): (path: Path) => number {
  const root = plant(paths);
  const open: { branch: Branch | undefined; index: number | undefined }[] = [];
  let named: Branch | undefined;

  const onValue = (line: number): Branch | undefined => {
    const parent = open.at(-1);
    if (parent && parent.index === undefined) return named;
    const branch = parent?.index === undefined ? root : parent.branch?.children.get(String(parent.index++));
    if (branch) branch.line = line + 1;
    return branch;
  };
  visit(withoutBom(text), {
    onObjectBegin: (_offset, _length, line) => void open.push({ branch: onValue(line), index: undefined }),
    onArrayBegin: (_offset, _length, line) => void open.push({ branch: onValue(line), index: 0 }),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onLiteralValue: (_value, _offset, _length, line) => void onValue(line),
    onObjectProperty(key, _offset, _length, line) {
      named = open.at(-1)?.branch?.children.get(key);
      if (named) named.line = line + 1;
    },
  });

  return (path) => {
    let branch: Branch | undefined = root;
    let line = root.line ?? 1;
    for (const segment of path) {
      branch = branch?.children.get(String(segment));
      line = branch?.line ?? line;
    }
    return line;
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
