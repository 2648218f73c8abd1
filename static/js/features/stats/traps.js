/** Brings the panel of traps up to date, while the server is counting them. */

import { fetchPage } from "../../site/pages.js";

const FIRST_WAIT_MS = 700;
/** Each wait is a little longer than the last, and together they come to about four minutes. */
const MOST_ASKS = 25;

let following = false;

/** @param {() => void} onChange */
export async function followTraps(onChange) {
  if (following) return;
  following = true;
  for (let asks = 1; asks <= MOST_ASKS && isCounting(); asks++) {
    await new Promise((resolve) => setTimeout(resolve, FIRST_WAIT_MS * asks));
    const latest = await latestPanel();
    const panel = document.getElementById("traps");
    // A player who has opened its table is left to read it.
    if (!latest || !panel || panel.contains(document.activeElement)) continue;
    panel.replaceWith(latest);
    onChange();
  }
  following = false;
}

const isCounting = () => Boolean(document.querySelector("#traps[data-counting]"));

async function latestPanel() {
  try {
    const address = `/stats/traps/${location.search}`;
    const page = await fetchPage(address);
    return page.getElementById("traps");
  } catch {
    // The count carries on without us, and the next ask catches up.
    return null;
  }
}
