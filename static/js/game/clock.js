/** Active time, from a monotonic clock: a changed device clock or a closed lid adds nothing. */

const TICK_MS = 250;
/** A longer gap between two ticks means that the device was asleep. */
const LONGEST_TICK_MS = 2000;

export class Clock {
  #ms = 0;
  #last = 0;
  #onSecond;
  /** @type {ReturnType<typeof setInterval> | null} */
  #ticker = null;

  /** @param {() => void} onSecond */
  constructor(onSecond) {
    this.#onSecond = onSecond;
  }

  get ms() {
    return Math.round(this.#at(performance.now()));
  }

  set ms(value) {
    this.#ms = value;
    this.#last = performance.now();
  }

  /** @param {boolean} running */
  run(running) {
    if (running === Boolean(this.#ticker)) return;
    this.#advance();
    let shown = Math.floor(this.ms / 1000);
    if (this.#ticker) clearInterval(this.#ticker);
    const tick = () => {
      this.#advance();
      const second = Math.floor(this.ms / 1000);
      if (second !== shown) this.#onSecond();
      shown = second;
    };
    this.#ticker = running ? setInterval(tick, TICK_MS) : null;
  }

  /** @param {number} now */
  #at(now) {
    const gap = now - this.#last;
    return this.#ticker && gap <= LONGEST_TICK_MS ? this.#ms + gap : this.#ms;
  }

  #advance() {
    const now = performance.now();
    this.#ms = this.#at(now);
    this.#last = now;
  }
}
