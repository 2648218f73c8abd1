/** Keeps the server's count of the player's level, streak and bests, for use offline. */

import { outcomeOf } from "../../game/outcome.js";
import { resultsOn } from "../../game/progress.js";
import { ask, isKnown } from "../../site/asking.js";
import { device, outbox, storage } from "../../site/device.js";
import { KEYS } from "../../store/keys.js";

/** Fires `change` when a new count has been kept. */
export const counts = new EventTarget();

/** After a failure, a move is no reason to ask again any sooner. */
const REST_MS = 30_000;

let wanted = false;
let asking = false;
let failedAt = 0;

/** Ask now, or as soon as the server has every result. */
export function renewProgress() {
  [wanted, failedAt] = [true, 0];
  askIfWanted();
}

async function askIfWanted() {
  if (!wanted || asking || outbox.struggling || Date.now() - failedAt < REST_MS) return;
  asking = true;
  const known = await isKnown();
  // A newcomer's first save brings nothing to count.
  if (!known && !resultsOn(device).length) wanted = false;
  const asked = known && (await askOnce());
  asking = false;
  if (asked) askIfWanted();
}

const resultsHere = () =>
  Object.fromEntries(resultsOn(device).map(({ id, games }) => [id, outcomeOf(games) === "won"]));

/** The server's count is of use only if it is known to hold just the results that are here. */
async function askOnce() {
  if (resultsOn(device).some(({ games }) => games.some(({ unsent }) => unsent))) return false;
  const counted = resultsHere();
  wanted = false;
  const answer = await ask("/stats/progress/");
  if (!answer) failedAt = Date.now();
  if (answer && JSON.stringify(resultsHere()) === JSON.stringify(counted)) {
    storage.write(KEYS.progress, { ...answer, counted });
    counts.dispatchEvent(new Event("change"));
  } else {
    wanted = true;
  }
  return true;
}

outbox.addEventListener("change", askIfWanted);
addEventListener("online", () => wanted && renewProgress());
