/** Fills the chooser in with what this browser knows. The twin of `games/table/chooser.py`. */

import { rulesNamed } from "../../engine/rules.js";
import { SLOTS } from "../../engine/triangle.js";
import { goingUnder } from "../../game/addresses.js";
import { HIGHEST } from "../../game/grades.js";
import { lastMove } from "../../game/outcome.js";
import { keptProgress } from "../../game/progress.js";
import { replay } from "../../game/table.js";
import { every, one, setText } from "../../site/dom.js";
import { loadPool } from "../../site/pool.js";
import { CHOOSING, chosenRules } from "../../table/choosing.js";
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
    const game = offer.dataset.offer ?? "";
    const rules = chosenRules(game);
    const link = one("h2 a", offer);
    link.setAttribute("href", rules === game ? `/${game}/` : `/play/${rules}/`);
    link.dataset.option = rules;
    const variants = Object.keys(CHOOSING).filter((name) => CHOOSING[name].game === game);
    setText(one(".going", offer), variants.flatMap((name) => going(dealer, name)).join(" "));
  }
  for (const link of every("[data-option]")) {
    if (link.dataset.option === chosen) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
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
  if (cleared === undefined) return [];
  const count = SLOTS - cleared;
  return ngettext(
    "%(rules)s: in progress, %(count)d card left.",
    "%(rules)s: in progress, %(count)d cards left.",
    count,
    { count, rules: rulesTitle(rulesNamed(rules)) },
  );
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
