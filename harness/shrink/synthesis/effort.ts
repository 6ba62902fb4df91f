/** On a clock, a unit of effort is this share of a millisecond. Counted, it takes about as long. */
export const UNITS_A_MS = 33_000;
/** The clock is read after about this much counted work. */
const READING_INTERVAL = 3000;

/** Charges for the time that has passed, whatever the work was reckoned at. */
export class Clock {
  private unread = 0;
  private last = performance.now();

  charge(counted: number): number {
    this.unread += counted;
    if (this.unread < READING_INTERVAL) return 0;
    const [before, now] = [this.last, performance.now()];
    [this.unread, this.last] = [0, now];
    return (now - before) * UNITS_A_MS;
  }
}

/** A budget. Without a clock it is counted, so that a search repeats exactly. */
export class Effort {
  left: number;
  spent = 0;
  private readonly clock: Clock | undefined;
  private readonly parent: Effort | undefined;

  constructor(units: number, clock?: Clock, parent?: Effort) {
    this.left = units;
    this.clock = clock;
    this.parent = parent;
  }

  get isSpent(): boolean {
    return this.left <= 0 || this.parent?.isSpent === true;
  }

  /** What is left, as the limit of another search. */
  get limit(): { steps: number } | { deadline: number } {
    return this.clock
      ? { deadline: performance.now() + this.left / UNITS_A_MS }
      : { steps: this.left };
  }

  spend(counted: number): void {
    const units = this.clock ? this.clock.charge(counted) : counted;
    if (units === 0) return;
    for (let effort: Effort | undefined = this; effort; effort = effort.parent) {
      effort.left -= units;
      effort.spent += units;
    }
  }

  /** A share of what is left. What it does not use stays here. */
  share(fraction: number): Effort {
    return new Effort(this.left * fraction, this.clock, this);
  }
}
