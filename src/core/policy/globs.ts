import { globs as loadGlobs } from '../parts/load.cjs';

/**
 * Matches a repository path, or the several names of one card. Names that start with a dot match too, since cards live
 * under `.well-known`.
 */
export function matcher(globs: readonly string[]): (names: string | string[]) => boolean {
  const compile = (list: string[]): ((path: string) => boolean) =>
    list.length > 0 ? loadGlobs().picomatch(list, { dot: true }) : () => false;
  const included = compile(globs.filter((glob) => glob !== '' && !glob.startsWith('!')));
  const excluded = compile(globs.filter((glob) => /^!./.test(glob)).map((glob) => glob.slice(1)));
  return (names) =>
    typeof names === 'string'
      ? included(names) && !excluded(names)
      : names.some((name) => included(name)) && !names.some((name) => excluded(name));
}
