import type { CodeLanguage, Position } from '../../../core/card/source-map.js';
import { once } from '../../../util/collections.js';
import { languageOf, MAX_SOURCE_BYTES } from '../hints.js';
import { lowerCSharp } from './csharp-types.js';
import { lowerData } from './data.js';
import { type CodeEffect, functionsIn, outerEffects } from './effects.js';
import type { CodeStatement, Expression, SourceSpan } from './form.js';
import { lowerGo } from './go-statements.js';
import { lowerJava } from './java-statements.js';
import { lowerPython } from './python-statements.js';
import { type Grammar, type ParseFault, parseSource, type SyntaxNode } from './tree.js';
import { lowerTypeScript } from './typescript-modules.js';

interface Lowered {
  body: CodeStatement[];
  /** The content of a JSON, YAML, TOML or properties file. */
  data?: Expression | undefined;
  faults: ParseFault[];
  /** What its functions may change outside themselves. */
  effects: () => CodeEffect[];
  isCutOff?: boolean;
  /** Why it was not parsed. */
  skipped?: string;
}

export interface SourceFile extends Lowered {
  path: string;
  text: string;
  language: CodeLanguage | undefined;
}

export interface Site extends SourceSpan {
  file: SourceFile;
}

const LOWERINGS: Record<CodeLanguage, [Grammar, (root: SyntaxNode) => CodeStatement[]]> = {
  python: ['python', lowerPython],
  typescript: ['typescript', lowerTypeScript],
  javascript: ['tsx', lowerTypeScript],
  go: ['go', lowerGo],
  java: ['java', lowerJava],
  csharp: ['c-sharp', lowerCSharp],
};

const EMPTY: Lowered = { body: [], faults: [], effects: () => [] };

async function lower(path: string, text: string): Promise<Lowered> {
  if (Buffer.byteLength(text) > MAX_SOURCE_BYTES) return { ...EMPTY, skipped: 'it is larger than 1 MiB' };
  const language = languageOf(path);
  if (!language) return { ...EMPTY, data: await lowerData(path, text) };
  const [grammar, lowerTree] = LOWERINGS[language];
  const parsed = await parseSource(path.endsWith('.tsx') ? 'tsx' : grammar, text);
  if (!parsed) return { ...EMPTY, skipped: 'it takes too long to parse' };
  const body = lowerTree(parsed.root);
  const effects = once(() => functionsIn(body).flatMap((form) => outerEffects(form, language === 'python')));
  return { body, faults: parsed.faults, isCutOff: parsed.isCutOff, effects };
}

const MAX_CACHED_CHARACTERS = 16 * 1024 * 1024;
const cache = new Map<string, Promise<Lowered>>();
let cachedCharacters = 0;

/** Revisions share most of their files, so each text is lowered once. */
export async function sourceFile(path: string, text: string): Promise<SourceFile> {
  const key = `${path.slice(path.lastIndexOf('.'))}\n${text}`;
  let lowered = cache.get(key);
  if (!lowered) {
    if (cachedCharacters > MAX_CACHED_CHARACTERS) {
      cache.clear();
      cachedCharacters = 0;
    }
    cachedCharacters += key.length;
    lowered = lower(path, text);
    cache.set(key, lowered);
  }
  return { ...(await lowered), path, text, language: languageOf(path) };
}

const lineStarts = new WeakMap<SourceFile, number[]>();

export function positionOf({ file, start }: Site): Position {
  let starts = lineStarts.get(file);
  if (!starts) {
    starts = [
      file.text.startsWith('\uFEFF') ? 1 : 0,
      ...Array.from(file.text.matchAll(/\n/g), ({ index }) => index + 1),
    ];
    lineStarts.set(file, starts);
  }
  let low = 0;
  for (let high = starts.length - 1; low < high; ) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? 0) <= start) low = middle;
    else high = middle - 1;
  }
  return { file: file.path, line: low + 1, column: Math.max(0, start - (starts[low] ?? 0)) + 1 };
}

export const siteKey = ({ file, start }: Site): string => `${file.path}:${start}`;
