// Everything that can change is a cell. Writes are logged, so that both sides of an unknown condition can be tried and joined.
import type { CodeValue, ListItem, UnknownValue } from './values.js';

export interface Cell<Content> {
  value: Content;
  /** When its owner was made. */
  born: number;
  /** Gives its value on first use. */
  lazy?: (() => Content) | undefined;
  /** It is a field, so that having no value is a state of its own. */
  isField?: boolean;
  /** The file whose code changed it last. */
  writer?: string;
}

export type CellContent = CodeValue | undefined | ListItem[];

export interface Outcome {
  writes: Map<Cell<CellContent>, { before: CellContent; after: CellContent }> | undefined;
  clock: number;
  condition: UnknownValue | undefined;
  result: CodeValue | undefined;
}

/** A point from which several ways lead on, and the outcomes of those that reach its end. */
export interface Fork {
  mark: number;
  clock: number;
  outcomes: Outcome[];
}

/** What modules make as they load is older than everything else, whenever they are first used. */
const LOADING_CLOCK = -1e9;

export class Heap {
  /** The innermost unknown condition that the running code is under. */
  condition: UnknownValue | undefined;
  /** The file whose code is running. */
  writer = '';
  /** Work done, for the budget. */
  steps = 0;
  private clock = 0;
  /** When a fork was last opened or reached. No outcome knows a younger cell, so its writes need no log. */
  private barrier = 0;
  private loadingClock = LOADING_CLOCK;
  private log: [Cell<CellContent>, CellContent][] = [];
  /** Outcomes that are still the present state. Most are never rewound, and so are never copied. */
  private unsaved: [Fork, Outcome][] = [];

  tick(): number {
    return ++this.clock;
  }

  write<Content extends CellContent>(cell: Cell<Content>, value: Content): void {
    if (cell.lazy) this.read(cell);
    if (cell.born <= this.barrier) this.log.push([cell, cell.value]);
    cell.value = value;
    cell.writer = this.writer;
  }

  read<Content>(cell: Cell<Content>): Content {
    const { lazy } = cell;
    if (lazy) {
      cell.lazy = undefined;
      cell.value = lazy();
    }
    return cell.value;
  }

  fork(): Fork {
    this.barrier = this.clock;
    return { mark: this.log.length, clock: this.clock, outcomes: [] };
  }

  /** Notes that the running code reaches the end of a fork. */
  reach(fork: Fork, result?: CodeValue): void {
    const outcome = { writes: undefined, clock: this.clock, condition: this.condition, result };
    this.barrier = this.clock;
    fork.outcomes.push(outcome);
    this.unsaved.push([fork, outcome]);
  }

  /** True when the fork's only outcome is the present state, so that there is nothing to join. */
  settle({ outcomes }: Fork): boolean {
    const isPresent = outcomes.length === 1 && this.unsaved.at(-1)?.[1] === outcomes[0];
    if (isPresent) this.unsaved.pop();
    return isPresent;
  }

  /** Goes back to the start of a fork. What was made since keeps its state, as no other way can see it. */
  rewind(fork: Fork): void {
    for (const [{ mark }, outcome] of this.unsaved.splice(0)) {
      outcome.writes = new Map();
      this.steps += (this.log.length - mark) / 4;
      for (const [cell, before] of this.log.slice(mark)) {
        if (!outcome.writes.has(cell)) outcome.writes.set(cell, { before, after: cell.value });
      }
    }
    const undone = this.log.splice(fork.mark);
    for (const entry of undone) if (entry[0].born > fork.clock) this.log.push(entry);
    for (const [cell, before] of undone.reverse()) if (cell.born <= fork.clock) cell.value = before;
  }

  /** Runs code that in truth ran at start-up, whatever condition it is first needed under. */
  atStartup<Result>(work: () => Result): Result {
    const { log, unsaved, condition, clock, barrier } = this;
    const isNested = clock < 0;
    Object.assign(this, { log: [], unsaved: [], condition: undefined, clock: isNested ? clock : this.loadingClock });
    const result = work();
    this.loadingClock = this.clock;
    Object.assign(this, { log, unsaved, condition, barrier, clock: isNested ? this.clock : clock });
    return result;
  }
}
