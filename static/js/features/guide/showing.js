/** A catch on the table. It is the line's resting words, so a refused tap hides it only for a moment. */

import { one } from "../../site/dom.js";
import { pointAt } from "../../table/pointing.js";
import { rest, say } from "../../table/say.js";
import { explainMove, takenBack } from "../../words/explanation.js";
import { ring } from "../help/tags.js";

/** @import { Explanation } from "../../solver/explanation.js" */
/** @import { Offer } from "../../table/say.js" */

/**
 * @param {Explanation} explanation
 * @param {Offer} anyway
 */
export function showCatch(explanation, anyway) {
  const { played, atRisk, instead } = explanation;
  rest(explainMove(explanation), [{ ...anyway, id: "anyway" }], takenBack(played));
  say("");
  one("#say-text").dataset.caught = played;
  one(".stage").toggleAttribute("data-catch", true);
  ring(atRisk);
  pointAt(instead);
}

/** Its marks go with whatever has changed the board. */
export function clearCatch() {
  rest("");
  one("#say-text").removeAttribute("data-caught");
  one(".stage").removeAttribute("data-catch");
}
