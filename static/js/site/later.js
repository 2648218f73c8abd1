/** Things that happen later: after the next paint, or when patience runs out. */

import { isolate } from "./errors.js";

/** A hidden tab draws no frames, so the work never waits longer than this for one. */
const LONGEST_WAIT_MS = 100;

/** @type {Set<() => unknown>} */
const waiting = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let patience;
let frame = 0;

/**
 * Keeps what can wait, such as sending or speaking, out of the way of the next paint.
 * @param {() => unknown} work It runs once, however often it is asked for before then.
 */
export function afterPaint(work) {
  if (!waiting.size) {
    frame = requestAnimationFrame(() => setTimeout(runWaiting));
    patience = setTimeout(runWaiting, LONGEST_WAIT_MS);
  }
  waiting.add(work);
}

function runWaiting() {
  clearTimeout(patience);
  cancelAnimationFrame(frame);
  const due = [...waiting];
  waiting.clear();
  for (const work of due) isolate(work);
}

/** Lets the browser draw and take input. Unlike a timer, it is not slowed in a hidden tab. */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** @param {number} ms `AbortSignal.timeout`, which Safari 15 lacks. */
export function timeout(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
