import { factsOf } from '../text/formats.js';
import type { Machine } from '../text/pattern.js';
import {
  EMPTY,
  found,
  meets,
  type Search,
  type SolverOutcome,
  type SolverTask,
  sizeRange,
  TOO_LARGE,
  unknown,
} from './outcome.js';

const LONGEST_EXAMPLE = 2 ** 20 + 1;
const WORDS = ['example', 'other', 'Example 1'];

export function solveString({ literals, isExcluded }: SolverTask, search: Search): SolverOutcome {
  const { least, most } = sizeRange(literals);
  if (least > most) return EMPTY;
  const tests = literals.flatMap(({ atom, passes }) =>
    atom.kind === 'pattern' || atom.kind === 'format' ? [{ kind: atom.kind, source: atom.source, passes }] : [],
  );
  const formats = tests.filter(({ kind }) => kind === 'format');
  const facts = formats.flatMap(({ source, passes }) => (passes && factsOf(source)) || []);
  if (formats.some(({ source, passes }) => !passes && facts.some(({ within }) => within?.includes(source))))
    return EMPTY;

  const fits = (text: string): boolean => !isExcluded(text) && meets(literals, text, search);
  const isTooLong = least > LONGEST_EXAMPLE;
  if (!isTooLong) {
    search.budget.spend(least >> 6);
    const sized = WORDS.map((word) => word.slice(0, most).padEnd(least, 'x'));
    const samples = facts.flatMap((fact) => fact.samples);
    const plain = [...samples, ...samples.map((sample) => sample.padEnd(least, 'x')), ...sized].find(fits);
    if (plain !== undefined) return found(plain);
  } else if (tests.length === 0) return unknown(TOO_LARGE);

  const { languages } = search;
  const refused: Machine[] = [];
  function textIn(machines: readonly Machine[]): string | undefined {
    for (;;) {
      const text = languages.textIn([...machines, ...refused], isTooLong ? 0 : least, most);
      if (text === undefined || !isExcluded(text)) return text;
      refused.push(languages.opposite(languages.exactly(text)));
    }
  }
  const machinesOf = (generous: boolean): Machine[] =>
    tests.map(({ kind, source, passes }) => {
      const machine = languages.of(kind, source).machines()[generous === passes ? 'most' : 'least'];
      return passes ? machine : languages.opposite(machine);
    });

  const generous = machinesOf(true);
  if (generous.some(({ longest = Infinity }) => longest < least)) return EMPTY;
  const possible = textIn(generous);
  if (possible === undefined) return EMPTY;
  if (isTooLong) return unknown(TOO_LARGE);
  if (fits(possible)) return found(possible);
  const certain = textIn(machinesOf(false));
  if (certain !== undefined && fits(certain)) return found(certain);
  return unknown(formats.length > 0 ? 'format' : 'pattern');
}
