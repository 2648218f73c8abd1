/** A result in words that give no card away, and the ways of passing it on. */

import { clock } from "../../words/table.js";

/**
 * @typedef {object} Result
 * @property {string} date
 * @property {number} moves
 * @property {number} cleared
 * @property {number | null} par
 * @property {number} elapsedMs
 * @property {boolean} assisted
 */

const TRIANGLE = 28;

/**
 * @param {Result} result
 * @param {string} origin
 */
export function inWords({ date, moves, cleared, par, elapsedMs, assisted }, origin) {
  const format = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
  const against = par ? ` (${moves === par ? "par" : `${moves - par} over par`})` : "";
  const feat =
    cleared === TRIANGLE
      ? `won in ${moves} moves${against}`
      : `cleared ${cleared} of ${TRIANGLE} cards`;
  const how = `${assisted ? "with" : "without"} help, in ${clock(elapsedMs)}`;
  const day = format.format(new Date(date));
  return `King Tut daily, ${day}: I ${feat}, ${how}.\n${origin}/daily/${date}/`;
}

/**
 * The player's ranked entry, where the server has put one on the page.
 * @returns {Result | null}
 */
export function entryOnPage() {
  const holder = document.querySelector("[data-entry]");
  if (!(holder instanceof HTMLElement)) return null;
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
    report.textContent = "Copied, ready to paste.";
  } catch {
    showToCopy(text, report);
  }
}

/**
 * @param {string} text
 * @param {HTMLElement} report
 */
function showToCopy(text, report) {
  const box = Object.assign(document.createElement("textarea"), { readOnly: true, value: text });
  // On the table, a letter typed here would be taken for a shortcut.
  box.addEventListener("keydown", (event) => event.stopPropagation());
  const label = document.createElement("label");
  label.append("Copy this to share it:", box);
  report.replaceChildren(label);
  box.focus();
  box.select();
}
