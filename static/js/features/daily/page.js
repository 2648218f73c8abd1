/** What Today and a rankings page share: they follow the date, and the player's own games. */

import { midnightIn } from "../../dates.js";
import { outbox, records } from "../../site/device.js";
import { one, setText } from "../../site/dom.js";
import { refreshFrom } from "../../site/live.js";
import { isOn } from "../../site/preferences.js";
import { clock } from "../../words/table.js";
import { fetchComingDailies, keepToToday } from "./days.js";

/** @param {() => void} refreshed Called when the page has taken in the player's latest games. */
export function keepCurrent(refreshed) {
  const { today, page } = one("#daily").dataset;
  keepToToday(today);
  fetchComingDailies();
  // With the clock hidden, the page says only "Midnight".
  if (isOn("clock")) countDown();

  // A player's own games are never pushed.
  async function refresh() {
    await refreshFrom(`${page}${location.search}`);
    refreshed();
  }
  outbox.addEventListener("change", () => records.waiting().length || refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

function countDown() {
  const left = midnightIn(1).getTime() - Date.now();
  setText(one("#countdown"), clock(left));
  setTimeout(countDown, (left % 1000) + 1);
}
