/** Time and memory, for the benchmarks of the browser's solver. */

/**
 * @template T
 * @param {() => T} work
 * @returns {{ answer: T, ms: number }} CPU time, of every thread.
 */
export function timed(work) {
  const began = process.cpuUsage();
  const answer = work();
  const { user, system } = process.cpuUsage(began);
  return { answer, ms: (user + system) / 1000 };
}

/**
 * The median, the 99th percentile and the worst.
 * @param {number[]} times
 */
export function spread(times) {
  times.sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => times[Math.ceil(times.length * share) - 1].toFixed(1);
  return `${at(0.5)} / ${at(0.99)} / ${at(1)}`;
}

export const peakMB = () => Math.round(process.resourceUsage().maxRSS / 1024);
