import { memo, once } from '../../../util/collections.js';
import type { Budget } from '../budget.js';
import { ACCEPT, AT_END, Automata, EDGE, REJECT, type State } from './automaton.js';
import { type Characters, includes, representatives } from './characters.js';
import { factsOf, testOf } from './formats.js';
import { pathTo, spell, stretch, type TextVisit } from './paths.js';
import { flagsFor, type Machine, readPattern } from './pattern.js';

/**
 * The strings that a pattern or a format allows. `most` accepts all of them and perhaps more; `least` accepts only
 * such strings.
 */
export interface Language {
  machines: () => { most: Machine; least: Machine };
  test: (text: string) => boolean | undefined;
}

/** Up to this length, a search for a text tries everything at once. */
const SHORT = 48;
const BEAM = 8;

const constant = (start: State): Machine => ({ start, reads: [], looksBack: [] });
const UNKNOWN = { most: constant(ACCEPT), least: constant(REJECT) };
const codesOf = (text: string): number[] => Array.from(text, (character) => character.codePointAt(0) as number);

/** Maps characters that no lookbehind or `\b` tells apart to one of them, which keeps states few. */
function lookAlike(looksBack: readonly Characters[]): (code: number) => number {
  const [byCode, byLook] = [new Map<number, number>(), new Map<string, number>()];
  return (code) =>
    memo(byCode, code, () => memo(byLook, looksBack.map((set) => includes(set, code)).join(), () => code));
}

/**
 * Tests and searches patterns and formats. No pattern from a schema is ever run by JavaScript's own engine, which
 * backtracks.
 */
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
    if (test instanceof RegExp) return this.pattern(test.source, test.flags);
    const [most = '', least = '[]'] = factsOf(name)?.between ?? [];
    const machines = once(() => ({
      most: this.of('pattern', most).machines().most,
      least: this.of('pattern', least).machines().least,
    }));
    // Validators pass over a format that they do not know, yet the agent may hold callers to it.
    return { machines, test: test ?? ((text) => this.accepts(machines().most, text)) };
  }

  private accepts({ start, looksBack }: Machine, text: string): boolean {
    const alike = lookAlike(looksBack);
    let [state, previous] = [start, EDGE];
    // A long example goes round the same few moves, and only the first of each is charged in full.
    const moves = new Map<string, State>();
    this.budget.spend(text.length >> 3);
    for (const code of [...codesOf(text), EDGE]) {
      state = memo(moves, `${state.id},${previous},${code}`, () => this.automata.move(state, previous, code));
      if (state === ACCEPT || state === REJECT) break;
      previous = alike(code);
    }
    return state === ACCEPT;
  }

  opposite(machine: Machine): Machine {
    return { ...machine, start: this.automata.not(machine.start), longest: Infinity };
  }

  exactly(text: string): Machine {
    const reads = codesOf(text).map((code): Characters => [[code, code]]);
    return { start: reads.reduceRight((next, set) => this.automata.read(set, next), AT_END), reads, looksBack: [] };
  }

  /** A text of an allowed length that all the machines accept. It is the shortest, unless it has to be long. */
  textIn(machines: readonly Machine[], least: number, most: number): string | undefined {
    const quick = least > SHORT ? this.longText(machines, least, most) : undefined;
    if (quick !== undefined) return quick;
    const last = this.search(machines, least, most, Infinity);
    return last && spell(pathTo(last));
  }

  /** Searching every state at every length costs too much, so this repeats a loop, or else follows a few states. */
  private longText(machines: readonly Machine[], least: number, most: number): string | undefined {
    const short = this.search(machines, SHORT, most, BEAM);
    const stretched = short && stretch(pathTo(short), least, most);
    if (!short || stretched !== undefined) return stretched;
    const last = this.search(machines, least, most, BEAM);
    return last && spell(pathTo(last));
  }

  /** Breadth first, keeping at most `width` texts of each length. */
  private search(machines: readonly Machine[], least: number, most: number, width: number): TextVisit | undefined {
    const { automata, budget } = this;
    const alphabet = representatives([...new Set(machines.flatMap(({ reads }) => reads))], (steps) =>
      budget.spend(steps >> 3),
    );
    const alike = lookAlike(machines.flatMap(({ looksBack }) => looksBack));
    const queue: TextVisit[] = [{ states: machines.map(({ start }) => start), code: EDGE, length: 0, key: '' }];
    const widths: number[] = [];
    const seen = new Set<string>();
    for (const visit of queue) {
      const previous = visit.from ? alike(visit.code) : EDGE;
      const after = (code: number): State[] => visit.states.map((state) => automata.move(state, previous, code));
      if (visit.length >= least && !after(EDGE).includes(REJECT)) return visit;
      if (visit.length >= most) continue;
      const length = visit.length + 1;
      for (const code of alphabet) {
        if ((widths[length] ?? 0) >= width) break;
        const states = after(code);
        if (states.includes(REJECT)) continue;
        const key = `${alike(code)} ${states.map(({ id }) => id)}`;
        if (seen.size === seen.add(`${Math.min(length, least)} ${key}`).size) continue;
        widths[length] = (widths[length] ?? 0) + 1;
        queue.push({ states, code, length, key, from: visit });
      }
    }
    return undefined;
  }
}
