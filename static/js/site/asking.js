/** A question that the server answers for this browser's player. */

import { KEYS } from "../store/keys.js";
import { device, reconciled } from "./device.js";
import { post } from "./identity.js";

const TIMEOUT_MS = 10_000;

/** Whether the server has anything of this browser's to tell. */
export async function isKnown() {
  await reconciled;
  return Boolean(device.storage.read(KEYS.player)?.tag);
}

/**
 * @param {string} address
 * @param {Record<string, string>} fields
 * @returns {Promise<any>} Null after any failure, or if the player has been erased meanwhile.
 */
export async function ask(address, fields = {}) {
  await reconciled;
  const { lastErasure } = device;
  try {
    const response = await post(device, address, fields, TIMEOUT_MS);
    const answer = response.ok ? await response.json() : null;
    return device.lastErasure === lastErasure ? answer : null;
  } catch {
    return null;
  }
}
