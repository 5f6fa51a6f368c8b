/** A shared definition is reported under each property that uses it, up to this many times. */
const MOST_REPEATS = 10;

/** Keeps a walk over schemas that share and contain each other finite, and linear where nothing is found. */
export class Visits {
  private readonly states = new Map<string, 'open' | 'clean' | number>();

  /** `progress` counts what the walk has found. */
  constructor(private readonly progress: () => number) {}

  /** Runs `work`, unless this key found nothing before or has had its repeats. False if it is under way already. */
  visit(key: string, work: () => void): boolean {
    const state = this.states.get(key) ?? 0;
    if (typeof state !== 'number' || state >= MOST_REPEATS) return state !== 'open';
    const before = this.progress();
    this.states.set(key, 'open');
    work();
    this.states.set(key, this.progress() === before ? 'clean' : state + 1);
    return true;
  }
}
