/**
 * What CSS cannot work out about the felt: its size while the dock's words take some of its height,
 * and whether the dock or the lens has left it too narrow for the wide layout.
 */

import { one } from "../site/dom.js";
import { isOn } from "../site/preferences.js";

/** The least ratio of width to height that has room for the piles beside the pyramid. */
const WIDE = 7 / 6;

export function measureFelt() {
  const felt = one(".felt");
  new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    const docked = document.querySelector("#dock > :not([hidden])") !== null;
    felt.style.cssText = docked ? `--felt-w: ${width}px; --felt-h: ${height}px` : "";
    const squeezed = docked || isOn("lens") || !one("#lens").hidden;
    felt.toggleAttribute("data-narrow", squeezed && width < height * WIDE);
  }).observe(felt);
}
