// Which paths may hold a card, before any file is read.

import { matcher } from '../../core/policy/globs.js';
import { follow, type Tree } from '../../io/trees/tree.js';
import { append } from '../../util/collections.js';
import { GuardError } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import { isOwnSource } from '../code/hints.js';
import { isCode, splitFragment } from '../formats.js';
import { DISCOVERY_HINT, isDiscoverable, isInTests, isVendored } from './names.js';

export interface Selection {
  /** Whether cards are also found by their names. */
  discover: boolean;
  /** Each list stands alone, so that an exclusion in the head's takes nothing from the base's. */
  globLists: string[][];
  /** The globs that must match a file. */
  required: string[];
  ignore: string[];
}

export interface Candidate {
  path: string;
  /** A glob names it, so it is a card whatever it holds. */
  named: boolean;
  /** What follows `#` in the globs that name it: JSON pointers, or agents' names. Absent when one names the whole file. */
  fragments?: string[];
  /** Why it is not read. */
  skip?: string;
}

export interface DiscoveryScope {
  /** The files that may be cards themselves. */
  candidates: Map<Tree, Candidate[]>;
  /** The source files that a glob names. */
  namedCode: Map<Tree, Candidate[]>;
  /** The globs that must lead to a card, each with the files that it matches. */
  required: { spelled: string; fragment?: string; paths: Set<string> }[];
  /** Whether any source files are searched for cards, and which. */
  discover: boolean;
  searches(path: string): boolean;
  /** Why files at this path are left alone, if they are. */
  exclusion(path: string): string | undefined;
}

const WHAT_GLOBS_SEE = 'Globs start at the top folder, use `/`, and see neither submodules nor what git ignores';

/** JSON and its kin, YAML, or a name with no extension. */
const MAY_BE_DATA = /\.(?:json\w?|ya?ml)$|(?:^|\/)[^./]+$/i;

const tidy = (glob: string): string => glob.replace(/^(!?)(\.?\/)+/, '$1');
const isExclusion = (glob: string): boolean => glob.startsWith('!');

/** A glob's plain start and end, which spare us trying it on every path. */
function hintFor(glob: string): RegExp {
  const [start, end] = [/^[\w./-]*/, /[\w.-]*$/].map((plain) => plain.exec(glob)?.[0].replaceAll('.', '\\.'));
  return new RegExp(start ? `\t(?=${start})[^\0]*${end}\0` : `${end}\0`);
}

/** The further paths that files have through links to their folders. */
export async function aliasesIn(tree: Tree): Promise<string[]> {
  const through = async (link: string): Promise<string[]> => {
    const destination = await follow(tree, link);
    if ('fault' in destination || destination.content || link.startsWith(`${destination.realPath}/`)) return [];
    return tree.listing.under(destination.realPath).map((path) => link + path.slice(destination.realPath.length));
  };
  return (await Promise.all([...tree.listing.links].filter((link) => !isVendored(link)).map(through))).flat();
}

/** Throws when a required glob matches a file in none of the trees. */
export async function scopeOf(
  trees: Tree[],
  { discover, globLists, required, ignore }: Selection,
): Promise<DiscoveryScope> {
  const lists = globLists.map((list) => list.map(tidy));
  const globs = lists.flatMap((list) =>
    list
      .filter((glob) => !isExclusion(glob))
      .map((spelled) => {
        const { path: glob, fragment } = splitFragment(spelled);
        return { spelled, glob, fragment, but: list.filter(isExclusion) };
      }),
  );
  const hints = [...(discover ? [DISCOVERY_HINT] : []), ...globs.map(({ glob }) => hintFor(glob))];
  const pathsOf = async (tree: Tree): Promise<string[]> => [
    ...new Set([...hints.flatMap((hint) => tree.listing.search(hint)), ...(await aliasesIn(tree))]),
  ];
  const paths = await Promise.all(trees.map(pathsOf));
  const everyPath = [...new Set(paths.flat())];

  const ignored = matcher(ignore.map(tidy));
  const setAside = (path: string): string | undefined => {
    if (ignored(path)) return 'It matches `ignore` in the config';
    return isVendored(path) ? 'It is in `node_modules`' : undefined;
  };
  const exclusion = (path: string): string | undefined =>
    setAside(path) ?? (isInTests(path) ? 'It is in a test or fixture folder' : undefined);

  const matched = new Set<string>();
  const named = new Map<string, (string | undefined)[]>();
  const mustMatch = new Set(required.map(tidy));
  const inFolders = new Set<string>();
  const entries: DiscoveryScope['required'] = [];
  for (const { spelled, glob, fragment, but } of globs) {
    const matches = everyPath.filter(matcher([glob]));
    if (matches.length === 0 && mustMatch.has(spelled)) {
      throw new GuardError(
        `The \`cards\` glob ${quote(glob)} matches no file. ${WHAT_GLOBS_SEE}. Correct it or remove it`,
      );
    }
    const wanted = but.length > 0 ? matches.filter(matcher([glob, ...but])) : matches;
    // A whole folder holds much that is no card, so it is searched, unless a search would pass over all of it.
    if (glob.endsWith('**') && wanted.some((path) => !exclusion(path) && (!isCode(path) || isOwnSource(path)))) {
      for (const path of wanted) inFolders.add(path);
      continue;
    }
    // A glob that matches only what is set aside can only be meant to bring that back.
    const kept = wanted.filter((path) => !setAside(path));
    for (const path of wanted) matched.add(path);
    for (const path of kept.length > 0 ? kept : wanted) append(named, path, fragment);
    if (mustMatch.has(spelled)) entries.push({ spelled, fragment, paths: new Set(wanted) });
  }

  function candidateAt(path: string): Candidate {
    const parts = named.get(path);
    if (!parts) return { path, named: false, skip: exclusion(path) };
    return { path, named: true, fragments: parts.includes(undefined) ? undefined : [...new Set(parts as string[])] };
  }
  const inEach = (wanted: (path: string) => boolean): Map<Tree, Candidate[]> =>
    new Map(trees.map((tree, index) => [tree, (paths[index] ?? []).filter(wanted).sort().map(candidateAt)]));
  return {
    candidates: inEach(
      (path) =>
        (matched.has(path) && !isCode(path)) ||
        (inFolders.has(path) && MAY_BE_DATA.test(path)) ||
        (discover && isDiscoverable(path)),
    ),
    namedCode: inEach((path) => named.has(path) && isCode(path)),
    required: entries,
    discover: discover || inFolders.size > 0,
    searches: (path) => (discover || inFolders.has(path)) && !exclusion(path),
    exclusion,
  };
}
