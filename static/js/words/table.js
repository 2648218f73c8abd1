/** The table's words. The twin of `games/table/wording.py`. */

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** @param {number} milliseconds */
export function clock(milliseconds) {
  const total = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const seconds = String(total % 60).padStart(2, "0");
  return `${hours ? `${hours}:${String(minutes).padStart(2, "0")}` : minutes}:${seconds}`;
}

/**
 * @param {number | null} number
 * @param {string | null} daily
 */
export function dealName(number, daily) {
  if (daily) return `Daily, ${Number(daily.slice(8))} ${MONTHS[Number(daily.slice(5, 7)) - 1]}`;
  return number ? `Deal ${number}` : "Custom deal";
}

/** @param {string | null} level */
export const promise = (level) => (level ? `Winnable, ${level}` : "Random deal");

/**
 * @param {number} moves
 * @param {number} elapsedMs
 * @param {number | null} par
 * @param {boolean} assisted
 */
export function summary(moves, elapsedMs, par, assisted) {
  const result = `${moves} moves in ${clock(elapsedMs)}${assisted ? ", with help" : ""}.`;
  if (!par) return result;
  if (moves === par) return `${result} That is par: it cannot be done in fewer.`;
  return `${result} Par is ${par}, so you were ${moves - par} over.`;
}
