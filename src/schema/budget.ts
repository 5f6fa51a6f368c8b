/** Thrown when work passes a limit. It never leaves this folder: the answer becomes `unknown`. */
export class OverBudget extends Error {}

/** A stack overflow is a limit too, for a value or a pattern nested far deeper than a card may be. */
export const isLimit = (error: unknown): boolean => error instanceof OverBudget || error instanceof RangeError;

const BASE_STEPS = 1_500_000;
const STEPS_PER_PART = 400;
const QUESTION_SHARE = 1 / 3;
const MAX_NESTING = 700;

/** Counts steps rather than time, so that a verdict is the same on every machine. */
export class Budget {
  private total = BASE_STEPS;
  private left = BASE_STEPS;
  private floor = 0;
  private nesting = 0;

  /** Larger schemas get more steps, in proportion. */
  grant(parts: number): void {
    this.total += parts * STEPS_PER_PART;
    this.left += parts * STEPS_PER_PART;
  }

  /** Each pass over the schemas starts afresh, so that one which ran out does not silence the next. */
  renew(): void {
    this.left = this.total;
    this.nesting = 0;
  }

  spend(steps = 1): void {
    this.left -= steps;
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
    this.floor = Math.max(floor, this.left - this.total * QUESTION_SHARE);
    this.nesting = 0;
    try {
      return work();
    } catch (error) {
      if (isLimit(error)) return undefined;
      throw error;
    } finally {
      this.floor = floor;
      this.nesting = nesting;
    }
  }
}
