/** A result in words that give no card away, and the ways of passing it on. */

import { SLOTS } from "../../engine/triangle.js";
import { element, every } from "../../site/dom.js";
import { gettext, LANGUAGE, ngettext } from "../../words/gettext.js";
import { clock } from "../../words/table.js";

/** @import { Values } from "../../words/gettext.js" */

/**
 * @typedef {object} Result
 * @property {string} date
 * @property {number} moves
 * @property {number} cleared
 * @property {number | null} par
 * @property {number} elapsedMs
 * @property {boolean} assisted
 */

/** @typedef {(result: Result, values: Values) => string} Wording */

/**
 * @param {Result} result
 * @param {string} origin
 */
export function inWords(result, origin) {
  const { date, moves, cleared, par, elapsedMs } = result;
  const format = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "long", timeZone: "UTC" });
  const day = format.format(new Date(date));
  const over = par ? moves - par : 0;
  const values = { day, moves, cleared, over, time: clock(elapsedMs) };
  const wording = wordingFor(result);
  return `${wording(result, values)}\n${origin}/daily/${date}/`;
}

/** @param {Result} result */
function wordingFor({ moves, cleared, par }) {
  if (cleared < SLOTS) return partlyCleared;
  if (!par) return won;
  return moves === par ? wonAtPar : wonOverPar;
}

/** @type {Wording} */
function partlyCleared({ cleared, assisted }, values) {
  if (assisted) {
    return ngettext(
      "King Tut daily, %(day)s: I cleared %(cleared)d of 28 cards, with help, in %(time)s.",
      "King Tut daily, %(day)s: I cleared %(cleared)d of 28 cards, with help, in %(time)s.",
      cleared,
      values,
    );
  }
  return ngettext(
    "King Tut daily, %(day)s: I cleared %(cleared)d of 28 cards, without help, in %(time)s.",
    "King Tut daily, %(day)s: I cleared %(cleared)d of 28 cards, without help, in %(time)s.",
    cleared,
    values,
  );
}

/** @type {Wording} */
function won({ moves, assisted }, values) {
  if (assisted) {
    return ngettext(
      "King Tut daily, %(day)s: I won in %(moves)d move, with help, in %(time)s.",
      "King Tut daily, %(day)s: I won in %(moves)d moves, with help, in %(time)s.",
      moves,
      values,
    );
  }
  return ngettext(
    "King Tut daily, %(day)s: I won in %(moves)d move, without help, in %(time)s.",
    "King Tut daily, %(day)s: I won in %(moves)d moves, without help, in %(time)s.",
    moves,
    values,
  );
}

/** @type {Wording} */
function wonAtPar({ moves, assisted }, values) {
  if (assisted) {
    return ngettext(
      "King Tut daily, %(day)s: I won in %(moves)d move (par), with help, in %(time)s.",
      "King Tut daily, %(day)s: I won in %(moves)d moves (par), with help, in %(time)s.",
      moves,
      values,
    );
  }
  return ngettext(
    "King Tut daily, %(day)s: I won in %(moves)d move (par), without help, in %(time)s.",
    "King Tut daily, %(day)s: I won in %(moves)d moves (par), without help, in %(time)s.",
    moves,
    values,
  );
}

/** @type {Wording} */
function wonOverPar({ moves, assisted }, values) {
  if (assisted) {
    return ngettext(
      "King Tut daily, %(day)s: I won in %(moves)d move (%(over)d over par), with help, in %(time)s.",
      "King Tut daily, %(day)s: I won in %(moves)d moves (%(over)d over par), with help, in %(time)s.",
      moves,
      values,
    );
  }
  return ngettext(
    "King Tut daily, %(day)s: I won in %(moves)d move (%(over)d over par), without help, in %(time)s.",
    "King Tut daily, %(day)s: I won in %(moves)d moves (%(over)d over par), without help, in %(time)s.",
    moves,
    values,
  );
}

/**
 * The furthest of the player's results that the server has put on the page. The ranked entry comes
 * last there, and wins a tie.
 * @returns {Result | null}
 */
export function resultOnPage() {
  const results = every("[data-entry]").map(resultIn).reverse();
  return results.sort((a, b) => b.cleared - a.cleared)[0] ?? null;
}

/**
 * @param {HTMLElement} holder
 * @returns {Result}
 */
function resultIn(holder) {
  const { entry = "", moves, cleared, par, elapsed, assisted } = holder.dataset;
  return {
    date: entry,
    moves: Number(moves),
    cleared: Number(cleared),
    par: Number(par) || null,
    elapsedMs: Number(elapsed),
    assisted: Boolean(assisted),
  };
}

/**
 * Try the share sheet, then the clipboard, and failing both show the words to copy.
 * @param {Result} result
 * @param {HTMLElement} report Where to say what happened.
 */
export async function share(result, report) {
  const text = inWords(result, location.origin);
  report.replaceChildren();
  try {
    return await navigator.share({ text });
  } catch (error) {
    // The player closed the sheet.
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    report.textContent = gettext("Copied, ready to paste.");
  } catch {
    showToCopy(text, report);
  }
}

/**
 * @param {string} text
 * @param {HTMLElement} report
 */
function showToCopy(text, report) {
  const box = element("textarea", { readOnly: true, value: text });
  // On the table, a letter typed here would be taken for a shortcut.
  box.addEventListener("keydown", (event) => event.stopPropagation());
  report.replaceChildren(element("label", {}, gettext("Copy this to share it:"), box));
  box.focus();
  box.select();
}
