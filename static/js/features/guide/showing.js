/** A catch on the table. It is the line's resting words, so a refused tap hides it only for a moment. */

import { one } from "../../site/dom.js";
import { pointAt } from "../../table/pointing.js";
import { announce, rest, say } from "../../table/say.js";
import { paragraph } from "../../words/cards.js";
import { explainMove, takenBack } from "../../words/explanation.js";
import { gettext } from "../../words/gettext.js";
import { clearTags, ring } from "../help/tags.js";

/** @import { Explanation } from "../../solver/explanation.js" */
/** @typedef {{ found: Explanation, undone: number, remark?: string }} Caught `undone` counts the moves taken back. */

const LINGERS_MS = 7000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let lingering;

/** @param {Caught} caught */
const wordsOf = ({ found, remark }) => paragraph([explainMove(found), ...(remark ? [remark] : [])]);

/**
 * @param {Caught} caught
 * @param {(() => void) | null} playAnyway
 */
export function showCatch(caught, playAnyway) {
  const { found, undone } = caught;
  clearTimeout(lingering);
  const label = gettext("Let me play it anyway");
  const offers = playAnyway ? [{ id: "anyway", label, run: playAnyway }] : [];
  rest(wordsOf(caught), offers, takenBack(found.played, undone));
  say("");
  one("#say-text").dataset.caught = found.played;
  one(".stage").toggleAttribute("data-catch", true);
  ring(found.atRisk);
  pointAt(found.instead);
}

/** @param {Caught} caught */
export const announceCatch = (caught) =>
  announce(paragraph([[...takenBack(caught.found.played, caught.undone), "."], wordsOf(caught)]));

/**
 * Keep its words for a while, though play has gone on.
 * @param {Caught} caught
 */
export function letLinger(caught) {
  rest(wordsOf(caught), [], takenBack(caught.found.played, caught.undone));
  one("#say-text").removeAttribute("data-caught");
  lingering = setTimeout(clearCatch, LINGERS_MS);
}

/** Its marks go with whatever has changed the board. */
export function clearCatch() {
  if (!one(".stage").hasAttribute("data-catch")) return;
  clearTimeout(lingering);
  rest("");
  one("#say-text").removeAttribute("data-caught");
  one(".stage").removeAttribute("data-catch");
}

export function clearMarks() {
  clearTags();
  pointAt(null);
}
