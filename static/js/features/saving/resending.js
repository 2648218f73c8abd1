/** Keeps "Saved" true: whatever the server has lost, as by a restore, is sent to it again. */

import { ask } from "../../site/asking.js";
import { device, outbox } from "../../site/device.js";
import { markMissing } from "../../store/resending.js";
import { renewProgress } from "../progress/keeping.js";
import { exchangeResults, hasUnsentResults } from "../puzzles/exchange.js";

export async function checkServer() {
  const lacking = await markMissing(device, (games) => ask("/player/check/", { games }));
  // Opening a page can itself find a game that the server lacks, and mark it.
  if (lacking || !outbox.struggling) outbox.wake();
  // The server's last count may have been made without those games.
  if (lacking) renewProgress();
  if (lacking || hasUnsentResults()) await exchangeResults();
}

/** An installed app can stay open for weeks, so coming back to a page is a visit too. */
export function checkAtEachVisit() {
  addEventListener("online", checkServer);
  document.addEventListener("visibilitychange", () => document.hidden || checkServer());
  checkServer();
}
