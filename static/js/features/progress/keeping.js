/** Keeps the server's count of the player's level, streak and bests, for use offline. */

import { resultsOn } from "../../game/progress.js";
import { ask, isKnown } from "../../site/asking.js";
import { device, outbox, storage } from "../../site/device.js";
import { KEYS } from "../../store/keys.js";

/** Fires `change` when a new count has been kept. */
export const counts = new EventTarget();

let wanted = false;
let asking = false;

/** Ask now, or as soon as the server has every result. */
export function renewProgress() {
  wanted = true;
  askIfWanted();
}

async function askIfWanted() {
  if (!wanted || asking || outbox.struggling) return;
  asking = true;
  const kept = (await isKnown()) && (await askOnce());
  asking = false;
  if (!kept) return;
  counts.dispatchEvent(new Event("change"));
  askIfWanted();
}

/** The server's count is of use only if it is known to hold just the results that are here. */
async function askOnce() {
  const results = resultsOn(device);
  if (results.some(({ games }) => games.some(({ unsent }) => unsent))) return false;
  const counted = results.map(({ id }) => id);
  wanted = false;
  const answer = await ask("/stats/progress/");
  const sound = answer && String(resultsOn(device).map(({ id }) => id)) === String(counted);
  if (sound) storage.write(KEYS.progress, { ...answer, counted });
  wanted ||= !sound;
  return sound;
}

outbox.addEventListener("change", askIfWanted);
addEventListener("online", askIfWanted);
