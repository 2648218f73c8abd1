/** Sends the results of puzzles and the stars of chambers, and learns of those on other devices. */

import { ask, isKnown } from "../../site/asking.js";
import { reconciled, storage } from "../../site/device.js";
import { keptPuzzles, puzzleResults, takeInAnswer } from "../../store/puzzles.js";
import { keptStars, takeInStars, totalOf, unsentStars } from "../../store/stars.js";

/** Well within the limit on a request's size. */
const MOST_AT_ONCE = 500;

export const hasUnsentResults = () =>
  keptPuzzles(storage).unsent.length > 0 || totalOf(unsentStars(storage)) > 0;

/** @type {Promise<boolean>} One at a time, so that an older answer never follows a newer. */
let last = Promise.resolve(false);

/** Resolves with whether the server was given any result. */
export function exchangeResults() {
  last = last.then(exchange);
  return last;
}

async function exchange() {
  // That may find an erasure, after which nothing is to be sent unasked.
  await reconciled;
  const hasAny = puzzleResults(storage).size || totalOf(keptStars(storage).won);
  if (!hasAny && !(await isKnown())) return false;
  let gave = false;
  do {
    const sent = keptPuzzles(storage).unsent.slice(0, MOST_AT_ONCE);
    const won = Object.entries(unsentStars(storage)).map(([chamber, stars]) => ({
      chamber,
      stars,
    }));
    const fields = { results: JSON.stringify(sent), journey: JSON.stringify(won) };
    const answer = await ask("/puzzles/results/", fields);
    if (!answer) break;
    gave ||= sent.length + won.length > 0;
    takeInAnswer(storage, sent, answer);
    takeInStars(storage, answer.stars);
  } while (hasUnsentResults());
  return gave;
}
