/** A time limit that runs only while it is told to, so that a hidden tab costs nothing. */
export class Clock {
  #since?: number;

  /** `left` is in milliseconds. */
  constructor(public left: number) {}

  get seconds(): number {
    return Math.ceil(this.left / 1000);
  }

  run(running: boolean): void {
    const now = performance.now();
    this.left -= now - (this.#since ?? now);
    this.#since = running ? now : undefined;
  }
}
