/** What a key means on the solver's pad. Needs no page. */

import { RANKS } from "../../engine/cards.js";
import { shortcutOf } from "../../table/shortcuts.js";
import { GONE } from "./entry.js";

/** A French keyboard's hyphen is on the key for 6, so X marks a card that has gone too. */
const MARKS = new Map([
  ...[...RANKS].map((rank) => /** @type {const} */ ([rank, rank])),
  ["1", "A"],
  ["0", "T"],
  ["-", GONE],
  ["X", GONE],
]);
const AFTER_ONE = new Map([..."TJQK"].map((rank, digit) => [`${digit}`, rank]));

/**
 * @param {KeyboardEvent} event
 * @param {boolean} afterOne The last key was a 1, which entered an ace but may have begun 10 to 13.
 * @returns {{key: string, mark?: string, amends: boolean}} If it `amends`, it replaces that ace.
 */
export function typed(event, afterOne) {
  const key = shortcutOf(event);
  const joined = afterOne ? AFTER_ONE.get(key) : undefined;
  return { key, mark: joined ?? MARKS.get(key), amends: Boolean(joined) };
}
