/** Which result Share passes on. */

import { element, every } from "../../site/dom.js";
import { passOn } from "../../site/passing-on.js";
import { inWords, message, picture } from "../../words/sharing.js";

/** @import { Result } from "../../words/sharing.js" */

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
  const { entry = "", moves, cleared, par, helped } = holder.dataset;
  return {
    date: entry,
    moves: Number(moves),
    cleared: Number(cleared),
    par: Number(par) || null,
    helped: Boolean(helped),
    streak: Number(document.querySelector("[data-streak]")?.getAttribute("data-streak")),
  };
}

/** @param {Result} result */
export function drawing(result) {
  const drawn = element("div", { className: "emoji-picture", dir: "ltr" }, picture(result));
  drawn.setAttribute("role", "img");
  drawn.setAttribute("aria-label", inWords(result));
  return drawn;
}

/**
 * @param {Result} result
 * @param {HTMLElement} report Where to say what happened.
 * @param {...Node} copied
 */
export const share = (result, report, ...copied) =>
  passOn(message(result, location.origin), report, ...copied);
