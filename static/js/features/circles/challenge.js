/** Makes a challenge of the win on the table, once the server has it. */

import { device, outbox, records } from "../../site/device.js";
import { one } from "../../site/dom.js";
import { post, refusalIn } from "../../site/identity.js";
import { say } from "../../table/say.js";
import { gettext } from "../../words/gettext.js";

/** @import { Table } from "../../game/table.js" */

const NO_CONNECTION = gettext(
  "A challenge needs a connection. You can send this one later, from Stats.",
);
const PATIENCE_MS = 8000;

/** @param {Table} table */
export function offerChallenge(table) {
  const button = one("#challenge");
  const address = one("#summary-form").getAttribute("action") ?? "";
  button.addEventListener("click", async (event) => {
    event.preventDefault();
    if (table.practice || button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    const response = await whenSaved(table)
      .then(() => post(device, address, { game: table.record.id }, PATIENCE_MS))
      .catch(() => null);
    button.removeAttribute("aria-busy");
    if (response?.ok) location.assign(response.url);
    else say((await refusalIn(response)) || NO_CONNECTION);
  });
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
