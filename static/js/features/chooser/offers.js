/** Fills the chooser in with what this browser knows. The twin of `games/table/chooser.py`. */

import { rulesNamed } from "../../engine/rules.js";
import { goingUnder } from "../../game/addresses.js";
import { HIGHEST } from "../../game/grades.js";
import { lastMove } from "../../game/outcome.js";
import { keptProgress } from "../../game/progress.js";
import { replay } from "../../game/table.js";
import { every, one, setText } from "../../site/dom.js";
import { loadPool } from "../../site/pool.js";
import { chosenRules } from "../../table/choosing.js";
import { gettext, ngettext } from "../../words/gettext.js";
import { rulesTitle } from "../../words/table.js";

/** @import { Dealer } from "../../game/dealer.js" */

/** @param {Dealer} dealer */
export function showOffers(dealer) {
  const dialog = one("#chooser");
  dialog.addEventListener("opening", () => fill(dealer));
  if (dialog.hasAttribute("open")) fill(dealer);
}

/** @param {Dealer} dealer */
async function fill(dealer) {
  const chosen = chosenRules();
  for (const offer of every("[data-offer]")) {
    const rules = offer.dataset.offer ?? "";
    setText(one(".going", offer), going(dealer, rules));
    if (rules === chosen) one("a", offer).setAttribute("aria-current", "true");
    else one("a", offer).removeAttribute("aria-current");
  }
  one("#more-games").toggleAttribute("open", every("#more-games [aria-current]").length > 0);
  const grade = dealer.gradeUnder(chosen, await loadPool());
  const values = { grade, highest: HIGHEST, rules: rulesTitle(rulesNamed(chosen)) };
  setText(
    one("#grade"),
    gettext("You are at level %(grade)d of %(highest)d in %(rules)s.", values),
  );
}

/**
 * @param {Dealer} dealer
 * @param {string} rules
 */
function going(dealer, rules) {
  const cleared = clearedUnder(dealer, rules);
  if (cleared === undefined) return "";
  const { goal, goalSize } = rulesNamed(rules);
  const count = goalSize - cleared;
  return goal === "aces"
    ? ngettext("In progress, %(count)d ace left.", "In progress, %(count)d aces left.", count, {
        count,
      })
    : ngettext("In progress, %(count)d card left.", "In progress, %(count)d cards left.", count, {
        count,
      });
}

/**
 * Another device may have played under these rules since this one did. Offline, that game cannot
 * be opened.
 * @param {Dealer} dealer
 * @param {string} rules
 */
function clearedUnder(dealer, rules) {
  const { device } = dealer;
  const served = keptProgress(device).going.find((game) => game.rules === rules);
  const since = Date.parse(served?.endedAt ?? "");
  const ours = device.records.all().filter((game) => game.rules === rules && !game.daily);
  const elsewhere = served && navigator.onLine && !ours.some((game) => lastMove(game) >= since);
  if (elsewhere) return served.cleared;
  const game = goingUnder(dealer, rules);
  return game && replay(game).position.cleared;
}
