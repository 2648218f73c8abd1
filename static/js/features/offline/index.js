/** The table's part in working offline. */

import { storage } from "../../site/device.js";
import { one } from "../../site/dom.js";
import { guardLinks } from "./links.js";
import { register, releases } from "./register.js";

/** @import { Table } from "../../game/table.js" */
/** @import { Parts } from "../../table/parts.js" */

/** @type {Record<string, string>} The table stands in for these pages, with that dialog open. */
const DIALOGS = { "/games/": "chooser", "/settings/": "settings" };

/** @param {Parts} parts */
export function addOffline(parts) {
  const dialog = DIALOGS[parts.url.pathname];
  if (dialog) one(`[data-opens=${dialog}]`).click();
  guardLinks(parts);
  releases.addEventListener("replaced", () => reloadUnseen(parts.table), { once: true });
  register();
}

/**
 * Move to the new release while the player is away, if they will come back to the same table.
 * @param {Table} table
 */
function reloadUnseen(table) {
  function reloadIfSafe() {
    const busy = table.viewing || document.querySelector("dialog[open]");
    const resumes = !table.position.won && !table.record.refused && storage.durable;
    if (document.hidden && resumes && !busy) location.reload();
  }
  document.addEventListener("visibilitychange", reloadIfSafe);
  reloadIfSafe();
}
