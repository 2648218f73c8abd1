/** Turns to another game in place, which needs no network and gives nothing up. */

import { gameAt } from "../../game/addresses.js";
import { around, one } from "../../site/dom.js";
import { timeout } from "../../site/later.js";
import { say } from "../../table/say.js";
import { turnedTo } from "../../words/turning.js";
import { showOffers } from "./offers.js";

/** @import { Parts } from "../../table/parts.js" */

const PATIENCE_MS = 1000;

/** @param {Parts} parts */
export function addChooser({ table, dealer, commands }) {
  const dialog = /** @type {HTMLDialogElement} */ (one("#chooser"));
  let choices = 0;
  showOffers(dealer);
  dialog.addEventListener("change", () => {
    if (dealer.isOutdated(table.record)) commands.get("new")?.();
  });
  dialog.addEventListener("click", async (event) => {
    const rules = around(event, "[data-option]")?.dataset.option;
    if (!rules || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const choice = ++choices;
    const address = new URL(`/play/${rules}/`, location.href);
    dialog.setAttribute("aria-busy", "true");
    const game = await gameAt(dealer, address, await lastOnServer(rules));
    // The player has not waited for the network.
    if (choice !== choices) return;
    dialog.removeAttribute("aria-busy");
    if (!dialog.open) return;
    dialog.close();
    if (game.id === table.record.id && table.live) return;
    table.open(game);
    say(turnedTo(game));
  });
}

/**
 * Another device may have a game in progress under these rules.
 * @param {string} rules
 */
const lastOnServer = (rules) =>
  fetch(`/games/last/${rules}/`, { signal: timeout(PATIENCE_MS) })
    .then(async (response) => (await response.json()).game)
    .catch(() => null);
