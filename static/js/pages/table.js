/** The table's page: takes over from the server's markup. */

import "./site.js";
import { EngineError } from "../engine/errors.js";
import { addressOf, gameAt, rulesChosenAt } from "../game/addresses.js";
import { device } from "../site/device.js";
import { embedded, one } from "../site/dom.js";
import { nextTask } from "../site/later.js";
import { loadAllMessages } from "../site/messages.js";
import { reloadIfReachable } from "../site/reloading.js";
import { sendOnLeaving } from "../site/transport.js";
import { chooseRules } from "../table/choosing.js";
import { offersOfOwnGame } from "../table/commands.js";
import { setUpDialogs } from "../table/dialogs.js";
import { listenForInput } from "../table/input.js";
import { buildParts, dealer } from "../table/parts.js";
import { say } from "../table/say.js";
import { linkToSolver } from "../table/solver-link.js";
import { welcome } from "../table/welcome.js";
import { gettext } from "../words/gettext.js";
import { explainAnotherGame } from "../words/refusals.js";

const url = new URL(location.href);
const served = embedded("served-game");
const message = document.querySelector("#say-text:not([data-welcome], [data-waiting])");
let greeting = message?.textContent?.trim() ?? "";

await nextTask();
const first = await gameAt(dealer, url, served).catch((error) => {
  if (!(error instanceof EngineError)) throw error;
  greeting = explainAnotherGame(error.problem);
  url.searchParams.delete("review");
  return gameAt(dealer, new URL("/", url), served);
});

if (first.movedOn && !url.searchParams.has("review")) {
  greeting ||= gettext("You gave this game up. You can still play on.");
}

if (rulesChosenAt(url)) chooseRules(first.rules);
const parts = buildParts(first, url);
const { table, selection, commands } = parts;
listenForInput(parts, run);
setUpDialogs(() => addressOf(table.record));
linkToSolver(parts);
parts.steps.push(welcome(table));

/** @param {string} name */
async function run(name) {
  if (table.paused && !["pause", "new", "restart", "back"].includes(name)) return;
  if (!commands.has(name) && !(await extras)) await reloadIfReachable();
  commands.get(name)?.();
}

document.addEventListener("visibilitychange", () => table.hide(document.hidden));
addEventListener("pagehide", () => {
  table.hide(true);
  const { record, practice } = table;
  if (record.unsent && !record.refused && !practice) sendOnLeaving(device, record);
});
addEventListener("pageshow", () => table.hide(document.hidden));

if (first.id !== served?.id) one("#panels").replaceChildren();
table.open(first);
table.hide(document.hidden);
selection.set(null);
if (url.searchParams.has("paused")) table.pause(true);
const picked = one("[name=pick]").getAttribute("value");
if (picked && first.id === served?.id) selection.tap(picked, { oneTap: false });
const offers = offersOfOwnGame(table, dealer);
if (offers.length) greeting ||= gettext("Your own game is waiting.");
say(greeting, { offers });
// Reading a style first settles the cards where they are, so that they do not slide into place.
if (first.id !== served?.id || first.log !== served.log)
  getComputedStyle(one("#board .card")).transform;
one("#table").toggleAttribute("data-ready", true);

/** False if they did not come. A browser remembers that, so only a fresh page can try again. */
const extras = nextTask().then(async () => {
  // Some modules translate their words as they load.
  const module = await loadAllMessages()
    .then(() => import("./table-extras.js"))
    .catch(() => null);
  if (module) await module.addExtras(parts);
  else addEventListener("online", reloadIfReachable);
  return Boolean(module);
});
