import type { State } from './automaton.js';

/** Where some automata stand after a text, of which `code` is the last character. */
export interface TextVisit {
  states: State[];
  code: number;
  length: number;
  /** Two visits with the same key can go on in the same ways. */
  key: string;
  from?: TextVisit;
}

/** The visits that lead to this one, a character each. */
export function pathTo(last: TextVisit): TextVisit[] {
  const path: TextVisit[] = [];
  for (let visit = last; visit.from; visit = visit.from) path.push(visit);
  return path.reverse();
}

export const spell = (path: readonly TextVisit[]): string =>
  path.map(({ code }) => String.fromCodePoint(code)).join('');

/** The path's text with its first loop repeated until the length is in range: `ab@c` becomes `abbbb@c`. */
export function stretch(path: readonly TextVisit[], least: number, most: number): string | undefined {
  const lengths = new Map<string, number>();
  for (const { key, length } of path) {
    const start = lengths.get(key);
    lengths.set(key, length);
    if (start === undefined) continue;
    const repeats = Math.max(0, Math.ceil((least - path.length) / (length - start)));
    if (path.length + repeats * (length - start) > most) return undefined;
    return spell(path.slice(0, length)) + spell(path.slice(start, length)).repeat(repeats) + spell(path.slice(length));
  }
  return undefined;
}
