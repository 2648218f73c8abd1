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
import { streakHere, triesHere } from "./tries.js";

/** @import { Parts } from "../../table/parts.js" */
/** @import { Step, Table } from "../../game/table.js" */
/** @import { Result } from "../../words/sharing.js" */

const MINUTE_MS = 60_000;

/**
 * @param {Parts} parts
 * @returns {Step}
 */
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
  if (!url.searchParams.has("review")) greet(parts);
  const showControls = addControls(table);
  takeNickname();
  const offer = offerDaily(table);
  return (change) => {
    // Whatever opened the game has its say first, so that a warning is the last word.
    if (change.cause === "open") queueMicrotask(() => greet(parts));
    showControls();
    offer(change);
  };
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
  const next = element("div", { id: "next-deal" });
  block.append(waiting, row, report, next);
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
    if (!table.position.won) return setText(report, "");
    one("#outcome .if-won[value=new]").classList.toggle("primary", !daily);
    again.classList.toggle("primary", canImprove(table));
    button.classList.toggle("primary", !canImprove(table));
    waiting.hidden = !unsent;
    setText(next, daily === localDate() ? waitForNextDeal() : "");
  };
  records.addEventListener("change", update);
  setInterval(update, MINUTE_MS / 4);
  update();
  return update;
}

/**
 * The best win that this browser has of the table's daily, which may be the one on the table.
 * @param {Table} table
 * @returns {Result}
 */
function resultOn({ record, history, position }) {
  const date = record.daily ?? "";
  const { moves, helped } = triesHere(date).best ?? { ...record, moves: history.moves.length };
  return { moves, helped, cleared: position.cleared, date, par: record.par, streak: streakHere() };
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
