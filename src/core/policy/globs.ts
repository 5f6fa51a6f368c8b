import picomatch from 'picomatch/posix.js';

/** Matches repository paths. Names that start with a dot match too, since cards live under `.well-known`. */
export function matcher(globs: readonly string[]): (path: string) => boolean {
  const compile = (list: string[]): ((path: string) => boolean) =>
    list.length > 0 ? picomatch(list, { dot: true }) : () => false;
  const included = compile(globs.filter((glob) => glob !== '' && !glob.startsWith('!')));
  const excluded = compile(globs.filter((glob) => /^!./.test(glob)).map((glob) => glob.slice(1)));
  return (path) => included(path) && !excluded(path);
}
