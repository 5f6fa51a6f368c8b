// Reads the version from the file that `versionFrom` names.

import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { StatedVersion } from '../core/input.js';

type Span = [start: number, end: number];

const VALUE = String.raw`("[^"\n]*"|'[^'\n]*'|v?\d[^\s#;]*)`;
const TOML_TABLE = String.raw`^\[(?:project|tool\.poetry|package|workspace\.package)\].*\r?\n(?:(?!\[).*\r?\n)*?`;

/** By the file's name. Each pattern's first group is the version as it is written. */
const PATTERNS: [name: RegExp, pattern: RegExp][] = [
  [/\.toml$/i, new RegExp(String.raw`${TOML_TABLE}[ \t]*version[ \t]*=[ \t]*${VALUE}`, 'dm')],
  [/\.ya?ml$/i, new RegExp(String.raw`^version:[ \t]*${VALUE}`, 'dm')],
  [/\.(xml|props|\w+proj)$/i, /<[vV]ersion(?:Prefix)?>\s*(\d[^<\s]*)/d],
];
const ANY_OTHER = new RegExp(String.raw`^[ \t]*(?:\w+ ){0,4}_*version_*(?:: ?\w+)?[ \t]*=[ \t]*${VALUE}`, 'dgim');
const ALONE = /^\s*(v?\d\S*)\s*$/d;

/** In a Maven or .NET project, comments and these elements hold the versions of other things. */
const OTHERS =
  /<!--[\s\S]*?(?:-->|$)|<(parent|dependencies|dependencyManagement|build|reporting|profiles|ItemGroup)(?: [^<>]*)?(?<!\/)>[\s\S]*?(?:<\/\1>|$)/g;

/** The least indented, as a function or a class may have a `version` of its own. Python's `__version__` wins a tie. */
function outermost(text: string): RegExpExecArray | undefined {
  const rank = ([line]: RegExpExecArray): number => 2 * line.search(/\S/) + Number(!line.includes('__version__'));
  return [...text.matchAll(ANY_OTHER)].sort((a, b) => rank(a) - rank(b))[0];
}

function spanIn(file: string, text: string): Span | undefined {
  if (/\.json$/i.test(file)) {
    const root = parseTree(text);
    // release-please's manifest keeps the top folder's version under ".".
    const node = root && (findNodeAtLocation(root, ['version']) ?? findNodeAtLocation(root, ['.']));
    return node?.type === 'string' ? [node.offset, node.offset + node.length] : undefined;
  }
  const own = text.replace(OTHERS, (block) => ' '.repeat(block.length));
  const [, pattern] = PATTERNS.find(([name]) => name.test(file)) ?? [];
  return (ALONE.exec(own) ?? (pattern ? pattern.exec(own) : outermost(own)))?.indices?.[1];
}

export function statedVersion(file: string, text: string): StatedVersion | undefined {
  const [start, end] = spanIn(file, text.replace(/^\uFEFF/, '\n')) ?? [];
  if (start === undefined || end === undefined) return undefined;
  const lines = text.slice(0, start).split('\n');
  const origin = { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, literal: { start, end } };
  return { version: text.slice(start, end).replace(/^["']|["']$/g, ''), origin, text };
}
