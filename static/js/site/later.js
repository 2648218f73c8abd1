/** Keeps work that reads every stored game out of the way of the next paint. */

/** A hidden tab draws no frames, so the work never waits longer than this for one. */
const LONGEST_WAIT_MS = 100;

/**
 * @param {() => void} work
 * @returns {() => void} Asks for the work. Several requests before it runs count as one.
 */
export function afterPaint(work) {
  let asked = false;
  const run = () => {
    if (!asked) return;
    asked = false;
    work();
  };
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => setTimeout(run));
    setTimeout(run, LONGEST_WAIT_MS);
  };
}
