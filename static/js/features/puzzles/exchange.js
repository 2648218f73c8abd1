/** Sends the results of puzzles, and learns of those on other devices. */

import { ask, isKnown } from "../../site/asking.js";
import { storage } from "../../site/device.js";
import { keptPuzzles, puzzleResults, takeInAnswer } from "../../store/puzzles.js";

/** Well within the limit on a request's size. */
const MOST_AT_ONCE = 500;

export const hasUnsentPuzzles = () => keptPuzzles(storage).unsent.length > 0;

/** @type {Promise<boolean>} One at a time, so that an older answer never follows a newer. */
let last = Promise.resolve(false);

/** Resolves with whether the server was given any result. */
export function exchangePuzzles() {
  last = last.then(exchange);
  return last;
}

async function exchange() {
  if (!puzzleResults(storage).size && !(await isKnown())) return false;
  let gave = false;
  do {
    const sent = keptPuzzles(storage).unsent.slice(0, MOST_AT_ONCE);
    const answer = await ask("/puzzles/results/", { results: JSON.stringify(sent) });
    if (!answer) break;
    gave ||= sent.length > 0;
    takeInAnswer(storage, sent, answer);
  } while (hasUnsentPuzzles());
  return gave;
}
