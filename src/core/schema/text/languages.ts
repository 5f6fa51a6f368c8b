import { memo, once } from '../../../util/collections.js';
import type { Budget } from '../budget.js';
import { ACCEPT, AT_END, Automata, EDGE, REJECT, type State } from './automaton.js';
import { type Characters, includes, representatives } from './characters.js';
import { factsOf, testOf } from './formats.js';
import { flagsFor, type Machine, readPattern } from './pattern.js';

/** The strings that a pattern or a format allows: no more than `most` accepts, and no fewer than `least` does. */
export interface Language {
  machines: () => { most: Machine; least: Machine };
  test: (text: string) => boolean | undefined;
}

interface Visit {
  states: State[];
  code: number;
  length: number;
  from?: Visit;
}

const constant = (start: State): Machine => ({ start, reads: [], looksBack: [] });
const UNKNOWN = { most: constant(ACCEPT), least: constant(REJECT) };
const codesOf = (text: string): number[] => Array.from(text, (character) => character.codePointAt(0) as number);

/** Maps each character to the first one seen that looks the same from behind, which keeps states few. */
function lookAlike(looksBack: readonly Characters[]): (code: number) => number {
  const [byCode, byLook] = [new Map<number, number>(), new Map<string, number>()];
  return (code) =>
    memo(byCode, code, () => memo(byLook, looksBack.map((set) => includes(set, code)).join(), () => code));
}

function spell(last: Visit): string {
  const characters: string[] = [];
  for (let visit = last; visit.from; visit = visit.from) characters.push(String.fromCodePoint(visit.code));
  return characters.reverse().join('');
}

/** No pattern from a schema is ever run by JavaScript's own engine, which backtracks. */
export class Languages {
  private readonly known = new Map<string, Language>();
  private readonly automata: Automata;

  constructor(private readonly budget: Budget) {
    this.automata = new Automata(budget);
  }

  of(kind: 'pattern' | 'format', source: string): Language {
    return memo(this.known, kind + source, () =>
      kind === 'format' ? this.format(source) : this.pattern(source, flagsFor(source)),
    );
  }

  private pattern(source: string, flags: string | undefined): Language {
    const machines = once(() => (flags === undefined ? UNKNOWN : readPattern(source, flags, this.automata)));
    const test = (text: string): boolean | undefined => {
      const { most, least } = machines();
      if (!this.accepts(most, text)) return false;
      return most === least || this.accepts(least, text) || undefined;
    };
    return { machines, test };
  }

  /** Most examples hold only a format's samples, which need neither ajv-formats nor an automaton. */
  private format(name: string): Language {
    const defined = once(() => this.definedFormat(name));
    const samples = factsOf(name)?.samples ?? [];
    return { machines: () => defined().machines(), test: (text) => samples.includes(text) || defined().test(text) };
  }

  private definedFormat(name: string): Language {
    const test = testOf(name);
    // Validators pass over a format that they do not know, yet the agent may hold callers to it.
    if (!test) return { machines: () => UNKNOWN, test: () => true };
    if (test instanceof RegExp) return this.pattern(test.source, test.flags);
    const [most = '', least = '[]'] = factsOf(name)?.between ?? [];
    const machines = once(() => ({
      most: this.of('pattern', most).machines().most,
      least: this.of('pattern', least).machines().least,
    }));
    return { machines, test };
  }

  private accepts({ start, looksBack }: Machine, text: string): boolean {
    const alike = lookAlike(looksBack);
    let [state, previous] = [start, EDGE];
    for (const code of [...codesOf(text), EDGE]) {
      state = this.automata.move(state, previous, code);
      if (state === ACCEPT || state === REJECT) break;
      previous = alike(code);
    }
    return state === ACCEPT;
  }

  opposite(machine: Machine): Machine {
    return { ...machine, start: this.automata.not(machine.start) };
  }

  exactly(text: string): Machine {
    const reads = codesOf(text).map((code): Characters => [[code, code]]);
    return { start: reads.reduceRight((next, set) => this.automata.read(set, next), AT_END), reads, looksBack: [] };
  }

  /** The shortest text of an allowed length that all the machines accept. */
  shortest(machines: readonly Machine[], least: number, most: number): string | undefined {
    const { automata, budget } = this;
    const alphabet = representatives([...new Set(machines.flatMap(({ reads }) => reads))], (steps) =>
      budget.spend(steps >> 3),
    );
    const alike = lookAlike(machines.flatMap(({ looksBack }) => looksBack));
    const queue: Visit[] = [{ states: machines.map(({ start }) => start), code: EDGE, length: 0 }];
    const seen = new Set<string>();
    for (const visit of queue) {
      const previous = visit.from ? alike(visit.code) : EDGE;
      const after = (code: number): State[] => visit.states.map((state) => automata.move(state, previous, code));
      if (visit.length >= least && !after(EDGE).includes(REJECT)) return spell(visit);
      if (visit.length >= most) continue;
      for (const code of alphabet) {
        const states = after(code);
        if (states.includes(REJECT)) continue;
        const key = `${Math.min(visit.length + 1, least)} ${alike(code)} ${states.map(({ id }) => id)}`;
        if (seen.size < seen.add(key).size) queue.push({ states, code, length: visit.length + 1, from: visit });
      }
    }
    return undefined;
  }
}
