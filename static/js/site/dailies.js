/** The dailies that this browser holds: those of today and of the next three days. */

import { localDate } from "../dates.js";
import { KEYS } from "../store/keys.js";
import { storage } from "./device.js";
import { timeout } from "./later.js";

/** @import { Kind } from "../daily-kinds.js" */
/** @typedef {{rules: string, deal: string, level: string, par: number | null}} Daily */
/** @typedef {Record<string, Partial<Record<Kind, Daily>>>} Days */

const PATIENCE_MS = 4000;

/**
 * @param {string} date
 * @param {Kind} kind
 * @returns {Promise<Daily | null>} Null where neither this browser nor the server has it.
 */
export async function dailyOn(date, kind) {
  return held()[date]?.[kind] ?? (await fetchFrom(date))[date]?.[kind] ?? null;
}

/** @returns {Days} */
export const held = () => storage.read(KEYS.dailies)?.days ?? {};

/**
 * Ask the server for a date and the three after it. Past days are dropped from storage.
 * @param {string} date
 * @returns {Promise<Days>} Empty after any failure.
 */
export async function fetchFrom(date) {
  try {
    const signal = timeout(PATIENCE_MS);
    const response = await fetch(`/today/${date}/deals.json`, { signal });
    if (!response.ok) return {};
    const dailies = await response.json();
    const kept = Object.entries({ ...held(), ...dailies }).filter(([day]) => day >= localDate());
    storage.write(KEYS.dailies, { days: Object.fromEntries(kept) });
    return dailies;
  } catch {
    return {};
  }
}
