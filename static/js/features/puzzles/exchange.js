/** Sends the results of puzzles, and learns of those on other devices. */

import { ask, isKnown } from "../../site/asking.js";
import { storage } from "../../site/device.js";
import { keptPuzzles, takeInAnswer } from "../../store/puzzles.js";

/** Well within the limit on a request's size. */
const MOST_AT_ONCE = 500;

export const hasUnsentPuzzles = () => keptPuzzles(storage).unsent.length > 0;

/** @type {Promise<unknown>} One at a time, so that an older answer never follows a newer. */
let last = Promise.resolve();

export function exchangePuzzles() {
  last = last.then(exchange);
  return last;
}

async function exchange() {
  if (!hasUnsentPuzzles() && !(await isKnown())) return;
  do {
    const sent = keptPuzzles(storage).unsent.slice(0, MOST_AT_ONCE);
    const answer = await ask("/puzzles/results/", { results: JSON.stringify(sent) });
    if (!answer) return;
    takeInAnswer(storage, sent, answer);
  } while (hasUnsentPuzzles());
}

/** Now, and whenever the network comes back. */
export function sendPuzzlesWhenPossible() {
  const send = () => hasUnsentPuzzles() && exchangePuzzles();
  addEventListener("online", send);
  send();
}
