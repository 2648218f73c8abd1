/** Keeps the statistics page level with this browser's games, and keeps its figures for offline. */

import { renewProgress } from "../features/progress/keeping.js";
import { exchangeResults } from "../features/puzzles/exchange.js";
import { newerThan } from "../features/stats/counted.js";
import { dropFigures, keepFigures } from "../features/stats/figures.js";
import { showHabits } from "../features/stats/habits.js";
import { imports } from "../features/stats/imports.js";
import { followTraps } from "../features/stats/traps.js";
import { device, outbox, reconciled, records } from "../site/device.js";
import { embedded, every, one, setText } from "../site/dom.js";
import { fetchPage } from "../site/pages.js";
import { ngettext } from "../words/gettext.js";
import "./stats-forms.js";

let erasure = device.lastErasure;
/** The games that the last refresh was for. One that never shows up is asked after once for each save. */
let askedFor = "";
let refreshing = false;

function keep() {
  const figures = document.getElementById("figures");
  if (!figures) dropFigures();
  else if (!figures.dataset.rules) keepFigures(figures, embedded("counted"));
}

function keepUnlessErased() {
  if (device.lastErasure === erasure) keep();
}

function sayWhatWaits() {
  const count = records.waiting().filter((game) => game.startedAt).length;
  const words = ngettext(
    "%(count)d game is safe on this device, and not yet counted here.",
    "%(count)d games are safe on this device, and not yet counted here.",
    count,
    { count },
  );
  const notice = one("#waiting");
  notice.hidden = !outbox.struggling || !count;
  setText(notice, notice.hidden ? "" : words);
}

async function catchUp() {
  sayWhatWaits();
  const sending = records.waiting().length > 0 && !outbox.struggling;
  if (refreshing || sending || document.hidden) return;
  const saved = records.all().filter((game) => !game.unsent);
  const missing = newerThan(saved, records.parents(), embedded("counted"))
    .map(({ game }) => `${game.id} ${game.log.length} ${game.givenUpAt}`)
    .join();
  const { lastErasure } = device;
  if (lastErasure === erasure && (!missing || missing === askedFor)) return;
  refreshing = true;
  askedFor = missing;
  const refreshed = await refresh();
  refreshing = false;
  if (!refreshed) {
    askedFor = "";
    return;
  }
  erasure = lastErasure;
  keep();
  await catchUp();
}

/** Swaps the figures alone, so that the scroll, and whatever was unfolded, stay as they are. */
async function refresh() {
  try {
    const page = await fetchPage(location.href);
    for (const { id } of every("#overview details[id][open]")) {
      page.getElementById(id)?.setAttribute("open", "");
    }
    one("#overview").replaceWith(one("#overview", page));
    showHabits();
    followTraps(keepUnlessErased);
    return true;
  } catch {
    // No network, or some other page came back. The figures on show are still true of their time.
    return false;
  }
}

/** Linking and importing both lead here, and change the level, the puzzles and the losses. */
async function exchange() {
  renewProgress();
  if (await exchangeResults()) await refresh();
  showHabits();
}

imports.addEventListener("ended", async () => {
  if (await refresh()) keep();
  exchange();
});

// Where the player has changed, the page is about to be loaded again.
if (!(await reconciled)) {
  keepUnlessErased();
  followTraps(keepUnlessErased);
  records.addEventListener("change", catchUp);
  outbox.addEventListener("change", () => {
    askedFor = "";
    catchUp();
  });
  document.addEventListener("visibilitychange", catchUp);
  catchUp();
  exchange();
}
