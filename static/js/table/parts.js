/** Builds the table on the page, and joins its parts. */

import { leadsToPlay } from "../game/addresses.js";
import { Dealer } from "../game/dealer.js";
import { Table } from "../game/table.js";
import { dailyOn } from "../site/dailies.js";
import { device, outbox } from "../site/device.js";
import { every, one } from "../site/dom.js";
import { ERASED } from "../site/identity.js";
import { afterPaint } from "../site/later.js";
import { loadPool } from "../site/pool.js";
import { preference, preferences } from "../site/preferences.js";
import { chooseRules, chosenRules } from "./choosing.js";
import { commandsFor } from "./commands.js";
import { Drag } from "./drag.js";
import { measureFelt } from "./felt.js";
import { renderChanges } from "./render.js";
import { say } from "./say.js";
import { Selection } from "./selection.js";
import { showClock, showWin } from "./view.js";

/** @import { Step } from "../game/table.js" */
/** @import { GameRecord } from "../store/records.js" */

const wantedDeals = () => preference("deals");
export const dealer = new Dealer(device, { chosenRules, wantedDeals, loadPool, dailyOn });

/** @typedef {ReturnType<typeof buildParts>} Parts What every feature is handed. */

/**
 * @param {GameRecord} first
 * @param {URL} url The address that the page was opened at.
 */
export function buildParts(first, url) {
  const table = new Table(dealer.device, first);
  const wakeOutbox = () => outbox.wake();
  table.addEventListener("unsent", () => afterPaint(wakeOutbox));
  table.addEventListener("erased", async () => {
    table.open(await dealer.next());
    say(ERASED, { stays: true });
  });
  table.addEventListener("second", () => showClock(table));
  preferences.addEventListener("change", () => showWin(table));
  /** @type {Step} */
  const follow = ({ cause }) => {
    const lookingBack = url.searchParams.has("review") && table.record.id === first.id;
    if (cause === "open") followTable(table, { choosing: !lookingBack });
    if (cause === "act" && lookingBack) followTable(table);
    if (cause === "open" && !table.record.grade && !table.record.daily) lookUpDeal(table);
  };

  const selection = new Selection(table);
  const steps = renderChanges(table, { selection, drag: new Drag(table, selection), follow });
  // Another tab may have chosen otherwise.
  for (const dialog of every("dialog"))
    dialog.addEventListener("opening", () => followTable(table));
  measureFelt();
  return { table, dealer, selection, commands: commandsFor(table, dealer), url, steps };
}

/**
 * The top bar marks where the game on the table belongs. If that is Play, the settings follow it.
 * @param {Table} table
 */
function followTable({ record, practice }, { choosing = true } = {}) {
  if (practice) return;
  const own = !leadsToPlay(dealer, record);
  one("#to-play").setAttribute("aria-current", own ? "page" : "false");
  one("#to-today").setAttribute("aria-current", record.daily ? "page" : "false");
  if (choosing && own) chooseRules(record.rules);
}

/**
 * A deal that was typed, or opened offline, may turn out to be one of the pool's.
 * @param {Table} table
 */
async function lookUpDeal(table) {
  const { id } = table.record;
  const proven = await dealer.proven(table.record);
  if (proven && table.record.id === id && !table.record.grade) {
    table.learn({ level: proven.level, grade: proven.grade, par: proven.par });
  }
}
