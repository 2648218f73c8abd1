/** The screen that shows a win's traps, one at a time. */

import { nameable } from "../../solver/causes.js";
import { gettext } from "../../words/gettext.js";
import { onTrap, trapTitle } from "../../words/traps.js";

/** @import { Card } from "../../engine/cards.js" */
/** @import { Trap } from "../../solver/traps.js" */
/** @import { Review } from "./review.js" */
/** @import { Screen } from "./scene.js" */

/**
 * @param {Review} review
 * @param {readonly Trap[]} traps At least one.
 * @returns {Screen}
 */
export function trapTour(review, traps) {
  const { rules, deal } = review.table.history;
  let at = 0;
  /** @type {Card[] | null} What the trap on show would strand, once the search has said. */
  let doomed = null;

  async function explain() {
    const { after, move } = traps[at];
    const asked = review.solver.ask("doom", { rules, deal, log: [...after, move] });
    doomed = nameable(await asked.catch(() => null));
    review.show();
  }

  /** @param {number} steps It goes round, from the last to the first. */
  function stepBy(steps) {
    at = (at + steps + traps.length) % traps.length;
    doomed = null;
    review.show({ speak: false });
    explain();
  }

  explain();
  const next = () => ({
    label: at + 1 < traps.length ? gettext("Next trap") : gettext("Back to the first"),
    run: () => stepBy(1),
  });
  return {
    stepBy,
    scene: () => ({
      moves: traps[at].after,
      title: trapTitle(traps[at], at + 1, traps.length),
      lines: doomed ? [onTrap(traps[at], doomed)] : [],
      busy: !doomed,
      wrong: traps[at].move,
      atRisk: doomed ?? [],
      buttons: traps.length > 1 ? { main: next() } : {},
    }),
  };
}
