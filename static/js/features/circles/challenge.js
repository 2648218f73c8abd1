/** Makes a challenge of the game on the table, once the server has it. */

import { device, outbox, records } from "../../site/device.js";
import { one, setText } from "../../site/dom.js";
import { post, refusalIn } from "../../site/identity.js";
import { say } from "../../table/say.js";
import { gettext } from "../../words/gettext.js";

/** @import { Step, Table } from "../../game/table.js" */

const NO_CONNECTION = gettext(
  "A challenge needs a connection. You can send this one later, from Stats.",
);
const PATIENCE_MS = 8000;

/**
 * @param {Table} table
 * @returns {Step}
 */
export function offerChallenge(table) {
  const button = one("#challenge");
  const address = one("#summary-form").getAttribute("action") ?? "";
  // At a dead end in a challenge, the button leads to that one's results.
  const inChallenge = () => Boolean(table.record.challenge) && !table.position.won;
  const label = one(".if-stuck", button);
  const usual = label.textContent ?? "";
  const relabel = () => setText(label, inChallenge() ? gettext("Results") : usual);
  relabel();
  button.addEventListener("click", async (event) => {
    event.preventDefault();
    if (inChallenge()) return location.assign(`${address}${table.record.challenge}/`);
    if (table.practice || button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    const response = await whenSaved(table)
      .then(() => post(device, address, { game: table.record.id }, PATIENCE_MS))
      .catch(() => null);
    button.removeAttribute("aria-busy");
    if (response?.ok) location.assign(response.url);
    else say((await refusalIn(response)) || NO_CONNECTION);
  });
  return relabel;
}

/**
 * @param {Table} table
 * @returns {Promise<void>} Fails if that takes long.
 */
const whenSaved = (table) =>
  new Promise((saved, failed) => {
    const look = () => {
      if (table.record.unsent) return;
      records.removeEventListener("change", look);
      saved();
    };
    records.addEventListener("change", look);
    setTimeout(failed, navigator.onLine ? PATIENCE_MS : 0);
    outbox.wake();
    look();
  });
