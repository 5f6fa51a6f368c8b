import type { AST } from '@eslint-community/regexpp';
import { memo } from '../../../util/collections.js';
import { patterns } from '../../parts/load.cjs';
import { ACCEPT, AT_END, type Automata, REJECT, type State } from './automaton.js';
import * as sets from './characters.js';
import { type Characters, EVERY_CHARACTER } from './characters.js';
import { longestText } from './longest.js';

/** An automaton, with the sets of characters that it reads and those that it looks back at. */
export interface Machine {
  start: State;
  reads: readonly Characters[];
  looksBack: readonly Characters[];
  /** No text that it accepts is longer. */
  longest?: number;
}

type Single = AST.Character | AST.CharacterSet | AST.CharacterClass | AST.CharacterClassRange;
const ESCAPES = { digit: sets.DIGIT, space: sets.SPACE, word: sets.WORD };
const isSingle = (node: AST.Node | undefined): node is Single => node?.type.startsWith('Character') ?? false;

/** JSON Schema reads patterns as Unicode, but real ones hold escapes such as `\_` that only the older mode allows. */
export function flagsFor(source: string): string | undefined {
  return ['u', ''].find((flags) => {
    try {
      return new RegExp(source, flags);
    } catch {
      return false;
    }
  });
}

/**
 * Turns a regular expression into automata. Backreferences, modifiers and lookbehind past one character are beyond
 * them, so there are two: `most` accepts at least what the pattern does, and `least` at most that.
 */
export function readPattern(source: string, flags: string, automata: Automata): { most: Machine; least: Machine } {
  const tree = new (patterns().regexpp.RegExpParser)().parsePattern(source, 0, source.length, {
    unicode: flags.includes('u'),
  });
  const known = new Map<AST.Node, Characters>();
  const reads = new Map<string, Characters>();
  const looksBack = new Set<Characters>([EVERY_CHARACTER]);
  let exact = true;

  function charactersOf(node: Single): Characters {
    const fold = flags.includes('i') ? sets.withCapitals : (set: Characters): Characters => set;
    if (node.type === 'Character') return fold([[node.value, node.value]]);
    if (node.type === 'CharacterClassRange') return fold([[node.min.value, node.max.value]]);
    let set: Characters;
    if (node.type === 'CharacterClass') set = sets.union((node.elements as Single[]).map(charactersOf));
    else if (node.kind === 'any') return sets.complement(sets.LINE_END);
    else if (node.kind === 'property') return sets.unicodeProperty(node.raw);
    else set = ESCAPES[node.kind];
    return node.negate ? sets.complement(set) : set;
  }

  const setOf = (node: Single): Characters => memo(known, node, () => memo(reads, node.raw, () => charactersOf(node)));

  function lookedBackAt({ alternatives }: AST.LookbehindAssertion): Single | undefined {
    const [only, ...others] = alternatives.flatMap(({ elements }) => elements);
    return alternatives.length === 1 && others.length === 0 && isSingle(only) ? only : undefined;
  }

  // States are made on demand, but a search needs all the character sets first, so this gathers them.
  function survey(node: AST.Element): void {
    if (isSingle(node)) setOf(node);
    else if (node.type === 'Quantifier') survey(node.element);
    else if (node.type === 'Backreference' || (node.type === 'Group' && node.modifiers)) exact = false;
    else if (node.type === 'Assertion' && node.kind === 'word') looksBack.add(memo(reads, '\\w', () => sets.WORD));
    else if (node.type === 'Assertion' && node.kind === 'lookbehind') {
      const single = lookedBackAt(node);
      if (single) looksBack.add(setOf(single));
      else exact = false;
    } else if ('alternatives' in node) for (const { elements } of node.alternatives) elements.forEach(survey);
  }

  function anyText(next: State): State {
    const loop: State = automata.later(() => automata.join('or', [next, automata.read(EVERY_CHARACTER, loop)]));
    return loop;
  }

  function choice(alternatives: readonly AST.Alternative[], next: State, generous: boolean): State {
    const states = alternatives.map(({ elements }) =>
      elements.reduceRight((rest: State, node) => element(node, rest, generous), next),
    );
    return automata.join('or', states);
  }

  function repeat(node: AST.Quantifier, done: number, next: State, generous: boolean): State {
    if (done >= node.max) return next;
    const state: State = automata.later(() => {
      const rest = done >= node.min && node.max === Infinity ? state : repeat(node, done + 1, next, generous);
      return automata.join('or', [element(node.element, rest, generous), done >= node.min ? next : REJECT]);
    });
    return state;
  }

  function assertion(node: AST.Assertion, generous: boolean): State {
    if (!('negate' in node)) return node.kind === 'end' ? AT_END : automata.not(automata.after(EVERY_CHARACTER));
    let state: State;
    if (node.kind === 'lookahead') state = choice(node.alternatives, ACCEPT, generous !== node.negate);
    else if (node.kind === 'lookbehind') {
      const single = lookedBackAt(node);
      if (!single) return generous ? ACCEPT : REJECT;
      state = automata.after(setOf(single));
    } else {
      const sides = [automata.after(sets.WORD), automata.read(sets.WORD, ACCEPT)];
      state = automata.join('and', [automata.join('or', sides), automata.not(automata.join('and', sides))]);
    }
    return node.negate ? automata.not(state) : state;
  }

  function element(node: AST.Element, next: State, generous: boolean): State {
    if (isSingle(node)) return automata.read(setOf(node), next);
    if (node.type === 'Quantifier') return repeat(node, 0, next, generous);
    if (node.type === 'Assertion') return automata.join('and', [assertion(node, generous), next]);
    if (node.type === 'CapturingGroup' || (node.type === 'Group' && !node.modifiers)) {
      return choice(node.alternatives, next, generous);
    }
    return generous ? anyText(next) : REJECT;
  }

  function machine(generous: boolean): Machine {
    const body = choice(tree.alternatives, ACCEPT, generous);
    const anchored = tree.alternatives.every(({ elements }) => elements[0]?.raw === '^');
    const longest = anchored ? longestText(tree.alternatives) : Infinity;
    return { start: anchored ? body : anyText(body), reads: [...reads.values()], looksBack: [...looksBack], longest };
  }

  for (const { elements } of tree.alternatives) elements.forEach(survey);
  const most = machine(true);
  return { most, least: exact ? most : machine(false) };
}
