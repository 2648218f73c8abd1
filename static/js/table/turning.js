/** Turns to another game from a dialog, with no new page and no need of a network. */

import { gameAt } from "../game/addresses.js";
import { timeout } from "../site/later.js";

/** @import { Dealer } from "../game/dealer.js" */

const PATIENCE_MS = 1000;
let choices = 0;

/**
 * The game that `/play/<path>/` would show. Another device may have it in progress.
 * @param {Dealer} dealer
 * @param {HTMLDialogElement} dialog It is closed once the game is found.
 * @param {string} path A rule set, or a rule set and a deal.
 * @returns Null if the player has chosen again, or closed the dialog, without waiting.
 */
export async function gameChosen(dealer, dialog, path) {
  const choice = ++choices;
  dialog.setAttribute("aria-busy", "true");
  const served = await fetch(`/games/last/${path}/`, { signal: timeout(PATIENCE_MS) })
    .then(async (response) => (await response.json()).game)
    .catch(() => null);
  const game = await gameAt(dealer, new URL(`/play/${path}/`, location.href), served);
  if (choice !== choices) return null;
  dialog.removeAttribute("aria-busy");
  if (!dialog.open) return null;
  dialog.close();
  return game;
}
