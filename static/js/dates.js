/** The player's own calendar. */

/**
 * @param {Date} moment
 * @returns {string} Such as `2026-03-29`, in the device's time zone.
 */
export const localDate = (moment = new Date()) =>
  [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");

/**
 * The start of a later day.
 * @param {number} days
 * @param {Date} now
 */
export const midnightIn = (days, now = new Date()) =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + days);

/** From a daily's start in UTC until its rankings are final, four days after it ends in UTC-12. */
export const RANKINGS_OPEN_MS = (36 + 4 * 24) * 60 * 60 * 1000;
