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
    if (this.#ticker) {
      const now = performance.now();
      if (now - this.#last <= LONGEST_TICK_MS) this.#ms += now - this.#last;
      this.#last = now;
    }
    return Math.round(this.#ms);
  }

  set ms(value) {
    [this.#ms, this.#last] = [value, performance.now()];
  }

  /** @param {boolean} running */
  run(running) {
    if (running === Boolean(this.#ticker)) return;
    let shown = Math.floor(this.ms / 1000);
    this.#last = performance.now();
    if (this.#ticker) clearInterval(this.#ticker);
    const tick = () => {
      const second = Math.floor(this.ms / 1000);
      if (second !== shown) this.#onSecond();
      shown = second;
    };
    this.#ticker = running ? setInterval(tick, TICK_MS) : null;
  }
}
