/** A cleared row's points rise from where it lay. */

import { rowPoints, rowsLeft } from "../../engine/scoring.js";
import { element, one } from "../../site/dom.js";
import { afterPaint } from "../../site/later.js";
import { isOn } from "../../site/preferences.js";
import { gettext } from "../../words/gettext.js";
import { isStill } from "./flourish.js";

/** @import { Change } from "../../game/table.js" */

const DURATION_MS = 1100;
const FRAMES = [
  { opacity: 0, transform: "translateY(30%) scale(0.7)" },
  { opacity: 1, transform: "none", offset: 0.25 },
  { opacity: 1, offset: 0.65 },
  { opacity: 0, transform: "translateY(-40%)" },
];

/** @param {Change} change */
export function celebrateRow({ table, cause, before }) {
  const { position } = table;
  if (cause !== "act" || position.won || table.practice || !isOn("score") || isStill()) return;
  const points = rowPoints(position) - rowPoints(before.position);
  if (points > 0) afterPaint(() => raise(points, rowsLeft(position)));
}

/**
 * @param {number} points
 * @param {number} row
 */
function raise(points, row) {
  const words = gettext("+%(points)d", { points });
  const rising = element("span", { className: "row-points" }, words);
  rising.setAttribute("aria-hidden", "true");
  rising.style.setProperty("--row", String(row));
  one(".stage").append(rising);
  rising.animate(FRAMES, DURATION_MS).onfinish = () => rising.remove();
}
