/** The figures last seen, as the server drew them, kept for when there is no network. */

import { storage } from "../../site/device.js";
import { every, one } from "../../site/dom.js";
import { KEYS } from "../../store/keys.js";

/** @import { Counted } from "./counted.js" */
/** @typedef {{counted: Counted, html: string}} Kept */

/**
 * @param {HTMLElement} figures
 * @param {Counted} counted
 */
export function keepFigures(figures, counted) {
  const copy = /** @type {HTMLElement} */ (figures.cloneNode(true));
  for (const fold of every("[open]", copy)) fold.removeAttribute("open");
  // Its bars have inline widths, which the content security policy would refuse in markup.
  one("#habits", copy).remove();
  storage.write(KEYS.figures, { counted, html: copy.innerHTML });
}

export const dropFigures = () => storage.remove(KEYS.figures);

/** @returns {Kept | null} */
export function keptFigures() {
  const kept = storage.read(KEYS.figures);
  return typeof kept?.html === "string" && kept.counted?.games ? kept : null;
}
