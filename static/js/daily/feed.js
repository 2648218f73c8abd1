/** The dailies that this browser holds. */

import { storage } from "../saving/storage.js";

/**
 * @param {string} date
 * @returns {Promise<{deal: string, level: string, par: number} | null>}
 */
export async function dailyOn(date) {
  return storage.readJson("dailies")?.[date] ?? null;
}
