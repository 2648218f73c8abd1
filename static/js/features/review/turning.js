/** The review's first screen: the move on which the game turned, in one sentence. */

import { cardsOf } from "../../engine/moves.js";
import { nameable } from "../../solver/causes.js";
import { whatIsLeft } from "../../words/doom.js";
import { explainMove, youPlayed } from "../../words/explanation.js";
import { gettext } from "../../words/gettext.js";
import { rescueScreen } from "./playback.js";
import { lossSteps } from "./steps.js";

/** @import { Explanation } from "../../solver/explanation.js" */
/** @import { Loss } from "../../solver/loss.js" */
/** @import { Review } from "./review.js" */
/** @import { Scene, Screen } from "./scene.js" */

const MOST_MARKED = 2;

/**
 * @param {Review} review
 * @param {Loss} loss It has a losing move, or else the deal could never be won.
 * @returns {Screen}
 */
export function turningScreen(review, loss) {
  const { losingMove, lastWinnable, doom } = loss;
  const moves = review.table.history.moves.slice(0, lastWinnable ?? 0);
  const more = { label: gettext("Why?"), run: () => review.push(lossSteps(review, loss)) };
  const doomed = doom?.cards ?? [];

  /** @returns {Scene} */
  function scene() {
    if (!losingMove) {
      return {
        moves,
        title: gettext("Nobody could have won this deal"),
        lines: doom ? [whatIsLeft(doom)] : [],
        doomed,
        atRisk: doomed.slice(0, MOST_MARKED),
        buttons: { more, main: review.newGame() },
      };
    }
    const sentence = explainMove(losingMove);
    const showMe = () => review.push(rescueScreen(review, moves, losingMove, nameable(doom)));
    return {
      moves,
      title: youPlayed(losingMove.played, moves.length + 1),
      lines: [sentence],
      threes: losingMove.threes,
      doomed,
      ...marks(losingMove),
      buttons: {
        more,
        show: { label: gettext("Show me"), run: showMe },
        main: review.playOn(moves, { reminder: sentence }),
      },
    };
  }
  return { scene };
}

/**
 * The cards to take at once come before those at risk.
 * @param {Explanation} explanation
 */
function marks({ atRisk, instead }) {
  return { right: instead, atRisk: atRisk.slice(0, MOST_MARKED - cardsOf(instead).length) };
}
