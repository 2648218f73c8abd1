/** The page of the calendar and the rankings. */

import { midnightIn } from "../dates.js";
import { fetchComingDailies, keepToToday } from "../features/daily/days.js";
import { drawing, resultOnPage, share } from "../features/daily/share.js";
import { outbox, records } from "../site/device.js";
import { one, setText } from "../site/dom.js";
import { Live, refreshFrom, showState } from "../site/live.js";
import { clock } from "../words/table.js";

const { today, page, socket, poll } = one("#daily").dataset;

keepToToday(today);
fetchComingDailies();

function countDown() {
  const left = midnightIn(1).getTime() - Date.now();
  setText(one("#countdown"), clock(left));
  setTimeout(countDown, (left % 1000) + 1);
}
countDown();

const live = socket && poll ? new Live({ socket, poll }, showState) : null;

// The player's own games also change the streak and the calendar, which are never pushed.
const refreshMine = () => refreshFrom(`${page}${location.search}`);
outbox.addEventListener("change", async () => {
  if (records.waiting().length) return;
  await refreshMine();
  live?.reconnect();
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) refreshMine();
});

const shareButton = one("#share");
shareButton.addEventListener("click", () => {
  const result = resultOnPage();
  if (result) share(result, one("#shared"), drawing(result));
});
// A refresh or a push may bring the player's first result.
new MutationObserver(() => shareButton.toggleAttribute("hidden", !resultOnPage())).observe(
  one("#daily"),
  { childList: true, subtree: true },
);
