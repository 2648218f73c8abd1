/** Takes over the server's table, and wires its parts together. */

import "./site.js";
import { EngineError } from "../engine/errors.js";
import { gameAt } from "../game/address.js";
import { loadPool, nextGame, provenAbout } from "../game/pool.js";
import { Table } from "../game/table.js";
import { around, embedded, one } from "../site/dom.js";
import { sendOnLeaving } from "../site/transport.js";
import { chosenRules } from "../table/choosing.js";
import { commandsFor } from "../table/commands.js";
import { setUpDialogs } from "../table/dialogs.js";
import { Drag } from "../table/drag.js";
import { listenForKeys } from "../table/keyboard.js";
import { showSaving } from "../table/saved.js";
import { say } from "../table/say.js";
import { Selection } from "../table/selection.js";
import { acceptServerBoards } from "../table/swap.js";
import { show } from "../table/view.js";

/** @typedef {typeof parts} Parts What `extras.js` builds on. */

const url = new URL(location.href);
const served = embedded("served-game");
let greeting = one("#say-text").textContent?.trim() ?? "";

const first = await gameAt(url, served).catch((error) => {
  if (!(error instanceof EngineError)) throw error;
  greeting = `${error.message}, so here is another game.`;
  url.searchParams.delete("review");
  return gameAt(new URL("/", url), served);
});

const table = new Table(first);
const selection = new Selection(table);
const commands = commandsFor(table);
const parts = { table, selection, commands, url };
new Drag(table, selection);
show(table);
showSaving(table);
acceptServerBoards(table);
setUpDialogs(table);
listenForKeys(table, selection, run);

/** @param {string} name */
async function run(name) {
  if (table.paused && !["pause", "new", "restart"].includes(name)) return;
  if (!commands.has(name)) await extras;
  commands.get(name)?.();
}

one("#play").addEventListener("submit", (event) => event.preventDefault());
one("#play").addEventListener("click", (event) => {
  const button = /** @type {HTMLButtonElement | null} */ (around(event, "button[name]"));
  if (button?.name === "card") selection.tap(button.value);
  else if (button?.name === "do") run(button.value);
});

document.addEventListener("visibilitychange", () => table.hide(document.hidden));
addEventListener("pagehide", () => {
  table.hide(true);
  if (table.record.unsent && !table.record.refused) sendOnLeaving(table.record);
});
addEventListener("pageshow", () => table.hide(document.hidden));
table.addEventListener("erased", async () => table.open(await nextGame(chosenRules())));
table.onChange(async ({ cause }) => {
  if (cause !== "open") return;
  await loadPool();
  const { rules, deal, level } = table.record;
  const proven = level ? null : provenAbout(rules, deal);
  if (proven) table.learn({ level: proven.level, par: proven.par });
});

if (first.id !== served?.id) one("#panels").replaceChildren();
table.open(first);
table.hide(document.hidden);
selection.set(null);
if (url.searchParams.has("paused")) table.pause(true);
const picked = one("[name=pick]").getAttribute("value");
if (picked && first.id === served?.id) selection.tap(picked);
say(greeting);
// Reading a style first settles the cards where they are, so that they do not slide into place.
if (first.id !== served?.id || first.log !== served.log) getComputedStyle(one("#stock")).transform;
one("#table").toggleAttribute("data-ready", true);

const extras = import("./table-extras.js").then(({ addExtras }) => addExtras(parts));
