import { memo, once } from '../../../util/collections.js';
import type { Budget } from '../budget.js';
import { idsOf } from '../logic/terms.js';
import { type Characters, includes } from './characters.js';

type Shape =
  | { kind: 'accept' | 'reject' | 'end' }
  | { kind: 'read'; set: Characters; next: State }
  | { kind: 'after'; set: Characters } // the previous character is in the set
  | { kind: 'and' | 'or'; states: readonly State[] }
  | { kind: 'not'; state: State }
  | { kind: 'later'; target: () => State };

/** A state of an automaton: what the rest of a text must be for the text to match. */
export type State = Shape & { id: number };

export const ACCEPT: State = { kind: 'accept', id: 0 };
export const REJECT: State = { kind: 'reject', id: 1 };
export const AT_END: State = { kind: 'end', id: 2 };
/** Stands for the character before a text's first, and the one after its last. */
export const EDGE = -1;

/**
 * Automata whose states are made as a text or a search reaches them (Brzozowski derivatives). There is no
 * backtracking, lookahead is an intersection, and `a{1000000}` costs nothing until it is read.
 */
export class Automata {
  private readonly known = new Map<string, State>();
  private readonly moves = new Map<string, State>();
  private lastId = AT_END.id;

  constructor(private readonly budget: Budget) {}

  private make(shape: Shape): State {
    this.budget.spend();
    return Object.assign(shape, { id: ++this.lastId });
  }

  read(set: Characters, next: State): State {
    return this.make({ kind: 'read', set, next });
  }

  after(set: Characters): State {
    return this.make({ kind: 'after', set });
  }

  later(target: () => State): State {
    return this.make({ kind: 'later', target: once(target) });
  }

  not(state: State): State {
    if (state === ACCEPT || state === REJECT) return state === ACCEPT ? REJECT : ACCEPT;
    return state.kind === 'not'
      ? state.state
      : memo(this.known, `not${state.id}`, () => this.make({ kind: 'not', state }));
  }

  join(kind: 'and' | 'or', parts: readonly State[]): State {
    const [neutral, decisive] = kind === 'and' ? [ACCEPT, REJECT] : [REJECT, ACCEPT];
    const members = new Set(parts.flatMap((state) => (state.kind === kind ? state.states : [state])));
    this.budget.spend(members.size);
    if (members.has(decisive)) return decisive;
    members.delete(neutral);
    const states = [...members].sort((a, b) => a.id - b.id);
    if (states.length < 2) return states[0] ?? neutral;
    return memo(this.known, kind + idsOf(states), () => this.make({ kind, states }));
  }

  /** The state after reading `code`. After EDGE it is ACCEPT or REJECT. */
  move(state: State, previous: number, code: number): State {
    this.budget.spend();
    return memo(this.moves, `${state.id},${previous},${code}`, () => this.derive(state, previous, code, new Set()));
  }

  /**
   * Works out one move. `open` holds the `and` states under way, to stop a loop that reads nothing, as in `((?=a))*`.
   */
  private derive(from: State, previous: number, code: number, open: Set<State>): State {
    this.budget.enter();
    const results: State[] = [];
    const reached = new Set([from]);
    for (const state of reached) {
      this.budget.spend();
      if (state.kind === 'later') reached.add(state.target());
      else if (state.kind === 'or') for (const member of state.states) reached.add(member);
      else if (state.kind === 'read') results.push(includes(state.set, code) ? state.next : REJECT);
      else if (state.kind === 'after') results.push(includes(state.set, previous) ? ACCEPT : REJECT);
      else if (state.kind === 'end') results.push(code === EDGE ? ACCEPT : REJECT);
      else if (state.kind === 'not') results.push(this.not(this.derive(state.state, previous, code, open)));
      else if (state.kind !== 'and') results.push(state);
      else if (!open.has(state)) results.push(this.deriveAll(state, state.states, previous, code, open));
    }
    return this.budget.leave(this.join('or', results));
  }

  private deriveAll(state: State, members: readonly State[], previous: number, code: number, open: Set<State>): State {
    const results: State[] = [];
    open.add(state);
    for (const member of members) {
      results.push(this.derive(member, previous, code, open));
      if (results.at(-1) === REJECT) break;
    }
    open.delete(state);
    return this.join('and', results);
  }
}
