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

/** How long a date is somebody's today, from its start in UTC to its end in UTC-12. */
export const DATE_LASTS_MS = 36 * 60 * 60 * 1000;
