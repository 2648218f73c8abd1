/** A daily's win: the way to the next daily, Share, and the streak until the server gives its word. */

import { dailyAddress } from "../../daily-kinds.js";
import { localDate } from "../../dates.js";
import { held } from "../../site/dailies.js";
import { element, one, setText } from "../../site/dom.js";
import { dailyTitle, streakOf } from "../../words/dailies.js";
import { gettext } from "../../words/gettext.js";
import { fetchComingDailies, onNewDay } from "./days.js";
import { Sharing } from "./share.js";
import { askAbout, Day, streakHere } from "./tries.js";

/** @import { Step, Table } from "../../game/table.js" */
/** @import { Solver } from "../../solver/client.js" */

/**
 * @param {Table} table
 * @param {Solver} solver
 * @returns {Step}
 */
export function addDailyWin(table, solver) {
  const sharing = new Sharing(solver);
  const streak = element("strong");
  const waiting = gettext("Your standing appears once this game is sent.");
  const unsent = element("p", { id: "unsent-win", className: "if-won if-daily" }, waiting, streak);
  const report = element("div", { id: "shared" });
  report.setAttribute("role", "status");
  one("#panels").after(unsent);
  one("#outcome").append(report);

  async function show() {
    const { daily } = table.record;
    setText(report, "");
    if (!daily || !table.position.won) return;
    const today = localDate();
    const days = daily === today ? streakHere() : 0;
    setText(streak, days ? streakOf(days) : "");
    offerNext(new Day(today));
    const played = askAbout(daily);
    sharing.prepare(played);
    await fetchComingDailies();
    offerNext(await (daily === today ? played : askAbout(today)));
  }

  show();
  onNewDay(show);
  return ({ moved, cause }) => (moved || cause === "open") && show();
}

/** @param {Day} today */
function offerNext({ date, next }) {
  const link = one("#next-daily");
  const daily = next && held()[date]?.[next];
  link.setAttribute("href", daily ? dailyAddress(date, next) : "/today/");
  const game = daily && dailyTitle(daily.rules);
  setText(link, game ? gettext("Next: %(game)s", { game }) : gettext("Today’s dailies"));
}
