/** A cleared row's points rise from where it lay. */

import { rowPoints, rowsLeft } from "../../engine/scoring.js";
import { element, one } from "../../site/dom.js";
import { isOn } from "../../site/preferences.js";
import { gettext } from "../../words/gettext.js";
import { isStill } from "./flourish.js";

/** @import { Table } from "../../game/table.js" */

const DURATION_MS = 1100;
const FRAMES = [
  { opacity: 0, transform: "translateY(30%) scale(0.7)" },
  { opacity: 1, transform: "none", offset: 0.25 },
  { opacity: 1, offset: 0.65 },
  { opacity: 0, transform: "translateY(-40%)" },
];

/** @param {Table} table */
export function celebrateRows(table) {
  table.onChange(({ cause, before }) => {
    const { pyramid, won } = table.position;
    if (cause !== "act" || won || table.practice || !isOn("score") || isStill()) return;
    const points = rowPoints(pyramid) - rowPoints(before.position.pyramid);
    if (points <= 0) return;
    const words = gettext("+%(points)d", { points });
    const rising = element("span", { className: "row-points" }, words);
    rising.setAttribute("aria-hidden", "true");
    rising.style.setProperty("--row", String(rowsLeft(pyramid)));
    one(".stage").append(rising);
    rising.animate(FRAMES, DURATION_MS).onfinish = () => rising.remove();
  });
}
