/** Settings, and the dialog for a deal's number and link. Both work without the network. */

import { EngineError } from "../engine/errors.js";
import { addressOf, atDeal } from "../game/addresses.js";
import { around, every, one, setText } from "../site/dom.js";
import { gettext } from "../words/gettext.js";
import { explainWithFullStop } from "../words/refusals.js";
import { chosenRules } from "./choosing.js";
import { returnTo } from "./commands.js";
import { say } from "./say.js";
import { SettingsForm } from "./settings.js";

/** @import { Dealer } from "../game/dealer.js" */
/** @import { Table } from "../game/table.js" */

/**
 * @param {Table} table
 * @param {Dealer} dealer
 */
export function setUpDialogs(table, dealer) {
  const settings = new SettingsForm(table, dealer);
  document.addEventListener("click", (event) => {
    const name = around(event, "[data-opens]")?.dataset.opens;
    if (!name) return;
    event.preventDefault();
    settings.fill();
    fillDeal(table);
    /** @type {HTMLDialogElement} */ (one(`#${name}`)).showModal();
  });
  for (const dialog of /** @type {HTMLDialogElement[]} */ (every("dialog"))) {
    // A dialog is itself the target of a press on its backdrop, and of one on its own padding.
    dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      const outside = target === dialog && (x < left || x > right || y < top || y > bottom);
      if (outside) dialog.addEventListener("click", () => dialog.close(), { once: true });
    });
  }
  one("#deal-form").addEventListener("submit", (event) => playByNumber(table, dealer, event));
  one("#copy-link").addEventListener("click", copyLink);
}

/** @param {Table} table */
function fillDeal(table) {
  const link = /** @type {HTMLInputElement} */ (one("#deal-link"));
  link.value = location.origin + addressOf(table.record);
  for (const line of every("#deal-problem, #copy-result")) setText(line, "");
}

/**
 * @param {Table} table
 * @param {Dealer} dealer
 * @param {Event} event
 */
function playByNumber(table, dealer, event) {
  event.preventDefault();
  const input = /** @type {HTMLInputElement} */ (one("#deal-number"));
  try {
    const game = atDeal(dealer, chosenRules(), input.value);
    const left = table.record;
    const back = returnTo(table, left.id, gettext("Back to the last game"));
    const offers = left.startedAt && left.id !== game.id && table.live ? [back] : [];
    table.open(game);
    say(gettext("Here is your deal"), { offers, stays: false });
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    return setText(one("#deal-problem"), explainWithFullStop(error.problem));
  }
  input.value = "";
  /** @type {HTMLDialogElement} */ (one("#deal")).close();
}

async function copyLink() {
  const link = /** @type {HTMLInputElement} */ (one("#deal-link"));
  try {
    await navigator.clipboard.writeText(link.value);
    setText(one("#copy-result"), gettext("Copied."));
  } catch {
    link.focus();
    link.select();
    setText(
      one("#copy-result"),
      gettext("This browser cannot copy for you. The link is selected above."),
    );
  }
}
