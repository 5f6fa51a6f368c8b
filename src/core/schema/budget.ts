/** Thrown when work passes a limit. It never leaves this folder: the answer becomes `unknown`. */
class OverBudget extends Error {}

/** A stack overflow counts as a limit too, for a value or a pattern nested far deeper than a card may be. */
const isLimit = (error: unknown): boolean => error instanceof OverBudget || error instanceof RangeError;

/** Runs work, and says whether it ended before a limit. What it found until then is kept. */
export function finishes(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (isLimit(error)) return false;
    throw error;
  }
}

const BASE_STEPS = 1_500_000;
const STEPS_PER_PART = 400;
const RESERVE_STEPS = 8_000_000;
const RESERVE_PER_PART = 100;
/** The steps that a comparison gets even when the reserve is gone: enough for an everyday edit. */
const FEWEST_STEPS = 3000;
const QUESTION_SHARE = 1 / 3;
const MAX_NESTING = 700;
const EXAMPLE_CHARACTERS = 4_000_000;

/** The steps that all comparisons of one card share, so that many hard schemas cost little more than one. */
export class Reserve {
  steps = RESERVE_STEPS;
  exampleCharacters = EXAMPLE_CHARACTERS;
  private readonly admitted = new Set<object>();

  /** Adds steps for a subschema, once: the reserve grows with the card, not with the references to one schema. */
  admit(part: object): void {
    if (this.admitted.size < this.admitted.add(part).size) this.steps += RESERVE_PER_PART;
  }
}

/** Counts steps rather than time, so that a verdict is the same on every machine. */
export class Budget {
  private total = BASE_STEPS;
  private left = 0;
  private share = 0;
  private floor = 0;
  private nesting = 0;

  constructor(readonly reserve = new Reserve()) {
    this.renew();
  }

  /** Larger schemas get more steps, in proportion. */
  grant(parts: number): void {
    this.total += parts * STEPS_PER_PART;
    this.allow(this.left + parts * STEPS_PER_PART);
  }

  /** Each pass over the schemas starts afresh, so that one which ran out does not silence the next. */
  renew(): void {
    this.left = Math.max(this.left, FEWEST_STEPS);
    this.allow(this.total);
    this.nesting = 0;
  }

  /** Raises the steps left, but to no more than half the reserve, so that later passes get some. */
  private allow(steps: number): void {
    this.left = Math.max(this.left, Math.min(steps, this.reserve.steps / 2));
    this.share = Math.max(this.left * QUESTION_SHARE, FEWEST_STEPS);
  }

  spend(steps = 1): void {
    this.left -= steps;
    this.reserve.steps -= steps;
    if (this.left < this.floor) throw new OverBudget();
  }

  enter(): void {
    this.spend();
    if (++this.nesting > MAX_NESTING) throw new OverBudget();
  }

  leave<T>(result: T): T {
    this.nesting--;
    return result;
  }

  /** Answers one question with a share of the steps, so that a hard one leaves some for the others. */
  attempt<T>(work: () => T): T | undefined {
    const { floor, nesting } = this;
    this.floor = Math.max(floor, this.left - this.share);
    this.nesting = 0;
    let result: T | undefined;
    finishes(() => {
      result = work();
    });
    this.floor = floor;
    this.nesting = nesting;
    return result;
  }
}
