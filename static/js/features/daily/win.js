/** A daily's win: the way to the next daily, Share, and what it earns until the server says. */

import { dailyAddress } from "../../daily-kinds.js";
import { localDate } from "../../dates.js";
import { held } from "../../site/dailies.js";
import { element, one, setText } from "../../site/dom.js";
import { crowned, dailyTitle, medalWon, streakOf } from "../../words/dailies.js";
import { gettext } from "../../words/gettext.js";
import { fetchComingDailies, onNewDay } from "./days.js";
import { medalFor } from "./medals.js";
import { Sharing } from "./share.js";
import { askAbout, Day, streakHere, wonBesides } from "./tries.js";

/** @import { Step, Table } from "../../game/table.js" */
/** @import { Solver } from "../../solver/client.js" */
/** @import { GameRecord } from "../../store/records.js" */

/**
 * @param {Table} table
 * @param {Solver} solver
 * @returns {Step}
 */
export function addDailyWin(table, solver) {
  const sharing = new Sharing(solver);
  const [honour, streak] = [element("strong", { id: "unsent-honour" }), element("strong")];
  const waiting = gettext("Your standing appears once this game is sent.");
  const unsent = element("p", { id: "unsent-win", className: "if-won if-daily" });
  unsent.append(honour, streak, waiting);
  const report = element("div", { id: "shared" });
  report.setAttribute("role", "status");
  one("#panels").after(unsent);
  one("#outcome").append(report);

  async function show() {
    const { daily } = table.record;
    setText(report, "");
    setText(honour, "");
    if (!daily || !table.position.won) return;
    const today = localDate();
    const days = daily === today ? streakHere() : 0;
    setText(streak, days ? streakOf(days) : "");
    setText(honour, honourOf(table.record, daily));
    offerNext(new Day(today), daily);
    const played = askAbout(daily);
    sharing.prepare(played);
    await fetchComingDailies();
    offerNext(await (daily === today ? played : askAbout(today)), daily);
  }

  show();
  onNewDay(show);
  return ({ moved, cause }) => (moved || cause === "open") && show();
}

/**
 * @param {GameRecord} win
 * @param {string} date Of its daily.
 */
function honourOf(win, date) {
  if (new Day(date).isCrownedBy(win)) return crowned();
  const medal = medalFor(date, wonBesides(win.id));
  return medal ? medalWon(medal) : "";
}

/**
 * @param {Day} today
 * @param {string} won The date of the daily on the table.
 */
function offerNext({ date, next }, won) {
  const link = one("#next-daily");
  const daily = next && held()[date]?.[next];
  link.setAttribute("href", daily ? dailyAddress(date, next) : "/today/");
  if (!daily) return setText(link, gettext("Today’s dailies"));
  const game = dailyTitle(daily.rules);
  if (won === date) setText(link, gettext("Next: %(game)s", { game }));
  else setText(link, gettext("Today: %(game)s", { game }));
}
