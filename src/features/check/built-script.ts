// Whether a change brings the script that `card-command` runs, which is why a first adoption's base cannot build.
import { posix } from 'node:path';
import type { Sides } from '../../io/trees/change.js';
import { textAt } from '../../io/trees/tree.js';

/** Files that name scripts, for `npm run card`, `make card` and the like. */
const TASK_FILE = /^(package\.json|deno\.jsonc?|pyproject\.toml|(gnu)?makefile|justfile|taskfile\.ya?ml)$/i;

const wordsOf = (command: string): string[] =>
  command
    .replaceAll('\\', '/')
    .split(/[\s;&|()<>='"]+/)
    .map((word) => word.replace(/^(\$\{?(env:)?\w+\}?|\.\.?)\/|\/$/g, ''))
    .filter((word) => /^\w|^\.\w/.test(word));

/** A word may name a file, a Python module or a Go package's folder. */
function names(word: string, path: string): boolean {
  const { dir, name } = posix.parse(path);
  const spellings = [path, posix.join(dir, name), ...(/^(main|__main__|index)$/.test(name) ? [dir] : [])];
  return [word, word.replaceAll('.', '/')].some((end) => spellings.some((whole) => `/${whole}`.endsWith(`/${end}`)));
}

const tasksIn = (text = ''): Set<string> =>
  new Set(
    Array.from(text.matchAll(/"([^"\n]+)"\s*:|^\s*([\w.-]+)\s*[:=]/gm), ([, quoted, bare]) => quoted ?? bare ?? ''),
  );

/** `folder` is where the command runs, from the repository's top. */
export async function baseLacksScript(command: string, { base, head }: Sides, folder: string): Promise<boolean> {
  if (folder && base.listing.under(folder.replace(/\/$/, '')).length === 0) return true;
  const words = wordsOf(command).filter((word) => !base.listing.get(posix.join(folder, word)));
  const changed = [...base.listing.changes.keys(), ...head.listing.changes.keys()].filter((path) =>
    head.listing.get(path),
  );
  if (changed.some((path) => !base.listing.get(path) && words.some((word) => names(word, path)))) return true;
  const added = changed
    .filter((path) => TASK_FILE.test(posix.basename(path)))
    .map(async (path) => {
      const [before, after] = (await Promise.all([textAt(base, path), textAt(head, path)])).map(tasksIn);
      return words.some((word) => after?.has(word) && !before?.has(word));
    });
  return (await Promise.all(added)).includes(true);
}
