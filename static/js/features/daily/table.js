/** What the daily adds to the table: the way to the rankings, Share, and a word on what counts. */

import { localDate, midnightIn } from "../../dates.js";
import { records } from "../../site/device.js";
import { element, one, setText } from "../../site/dom.js";
import { gettext, pgettext } from "../../words/gettext.js";
import { fetchComingDailies, onNewDay, reportOffset } from "./days.js";
import { greet, rankingsOf } from "./greeting.js";
import { takeNickname } from "./naming.js";
import { offerDaily } from "./offer.js";
import { drawing, resultOnPage, share } from "./share.js";
import { resultOn, shareDeadEnds } from "./sharing.js";

/** @import { Parts } from "../../table/parts.js" */
/** @import { Table } from "../../game/table.js" */

const MINUTE_MS = 60_000;

/** @param {Parts} parts */
export function addDaily(parts) {
  const { table, url } = parts;
  reportOffset();
  fetchComingDailies();
  addEventListener("online", fetchComingDailies);
  onNewDay(() => {
    reportOffset();
    fetchComingDailies();
    greet(parts, { newDay: true });
  });
  table.onChange(({ cause }) => {
    // Whatever opened the game has its say first, so that a warning is the last word.
    if (cause === "open") queueMicrotask(() => greet(parts));
  });
  if (!url.searchParams.has("review")) greet(parts);
  addControls(table);
  shareDeadEnds(table);
  takeNickname();
  offerDaily(table);
}

/** @param {Table} table */
function addControls(table) {
  const quiet = element("a", { id: "daily-link" }, gettext("Rankings"));
  const link = element("a", { className: "button", href: "/daily/rankings/" }, gettext("Rankings"));
  const button = element(
    "button",
    { type: "button", className: "button" },
    pgettext("pass a result on", "Share"),
  );
  const waiting = element("p", {}, gettext("Your standing appears once this game is sent."));
  const again = one("#outcome .if-won.if-daily");
  const row = element("div", { className: "choices" }, again, button, link);
  const report = element("div", { id: "shared" });
  report.setAttribute("role", "status");
  const block = element("div", { id: "daily-actions", className: "if-won" });
  block.append(waiting, row, report, nextDeal(table));
  one("#corner-extras").append(quiet);
  one("#panels").after(block);
  button.addEventListener("click", () => {
    const result = resultOnPage() ?? resultOn(table);
    share(result, report, drawing(result));
  });

  const update = () => {
    const { daily, unsent } = table.record;
    block.toggleAttribute("hidden", !daily);
    quiet.toggleAttribute("hidden", !daily);
    if (daily && link.pathname !== rankingsOf(daily)) {
      link.href = rankingsOf(daily);
      quiet.href = rankingsOf(daily);
    }
    one("#outcome [value=new]").classList.toggle("primary", !daily);
    again.classList.toggle("primary", canImprove(table));
    button.classList.toggle("primary", !canImprove(table));
    if (table.position.won) waiting.hidden = !unsent;
    else if (report.firstChild) report.replaceChildren();
  };
  table.onChange(update);
  records.addEventListener("change", update);
  update();
}

/**
 * The wait for tomorrow's deal, under a win of today's.
 * @param {Table} table
 */
function nextDeal(table) {
  const line = element("div", { id: "next-deal" });
  const update = () => {
    if (!table.position.won) return;
    setText(line, table.record.daily === localDate() ? waitForNextDeal() : "");
  };
  table.onChange(update);
  setInterval(update, MINUTE_MS / 4);
  update();
  return line;
}

function waitForNextDeal() {
  const total = Math.ceil((midnightIn(1).getTime() - Date.now()) / MINUTE_MS);
  const values = { hours: Math.floor(total / 60), minutes: total % 60 };
  // Translators: "h" and "min" are the symbols for hours and minutes.
  if (values.hours) return gettext("Next deal in %(hours)d h %(minutes)d min", values);
  return gettext("Next deal in %(minutes)d min", values);
}

/** @param {Table} table */
const canImprove = ({ record, history }) => history.moves.length > (record.par ?? Infinity);
