/** Playing a deal by its number, with no network. Until this loads, the form asks the server. */

import { EngineError } from "../../engine/errors.js";
import { typedDeal } from "../../game/typed.js";
import { one, setText } from "../../site/dom.js";
import { rulesToDeal } from "../../table/choosing.js";
import { returnTo } from "../../table/commands.js";
import { say } from "../../table/say.js";
import { gameChosen } from "../../table/turning.js";
import { gettext } from "../../words/gettext.js";
import { explainWithFullStop } from "../../words/refusals.js";

/** @import { Parts } from "../../table/parts.js" */

/** @param {Parts} parts */
export function playByNumber({ table, dealer }) {
  const dialog = /** @type {HTMLDialogElement} */ (one("#deal"));
  const input = /** @type {HTMLInputElement} */ (one("#deal-number"));

  async function play() {
    const path = `${rulesToDeal(table)}/${typedDeal(input.value)}`;
    const game = await gameChosen(dealer, dialog, path);
    if (!game) return;
    input.value = "";
    const left = table.record;
    const back = returnTo(table, left.id, gettext("Back to the last game"));
    const offers = left.startedAt && left.id !== game.id && table.live ? [back] : [];
    table.open(game);
    say(gettext("Here is your deal"), { offers, stays: false });
  }

  one("#deal-form").addEventListener("submit", (event) => {
    event.preventDefault();
    play().catch((error) => {
      if (!(error instanceof EngineError)) throw error;
      setText(one("#deal-problem"), explainWithFullStop(error.problem));
    });
  });
}
