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

const LAST_ZONE_MS = -12 * 60 * 60 * 1000;

/**
 * Whether a date has ended everywhere on Earth.
 * @param {string} date
 * @param {Date} now
 */
export const isOver = (date, now) =>
  date < new Date(now.getTime() + LAST_ZONE_MS).toISOString().slice(0, 10);
