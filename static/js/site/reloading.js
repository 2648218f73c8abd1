/** Loading a page again, where that can neither fail nor lose a game. */

import { storage } from "./device.js";
import { renewCookies } from "./identity.js";

/**
 * `navigator.onLine` proves nothing, so the server is asked first.
 * @returns {Promise<boolean>} Whether the page is on its way.
 */
export async function reloadIfReachable() {
  if (!storage.durable || !(await renewCookies())?.ok) return false;
  location.reload();
  return true;
}
