/** The panel that a cleared chamber shows. */

import { every, one, setText } from "../../site/dom.js";
import { MOST_STARS } from "../../store/stars.js";
import { announce } from "../../table/say.js";
import { gettext } from "../../words/gettext.js";
import { leftForTreasure, starCount } from "../../words/journey.js";

/** @import { Chamber, Route } from "../../game/route.js" */

/**
 * @param {Chamber} chamber
 * @param {number} stars Of this try.
 * @param {Route} before
 * @param {Route} now
 */
export function showSummary(chamber, stars, before, now) {
  const [best, left] = [before.starsIn(chamber), now.leftIn(chamber.tomb)];
  const finished = !left && before.leftIn(chamber.tomb) > 0;
  // Translators: the stars are a count, such as "2 stars".
  const kept = gettext("Your best here stays: %(stars)s.", { stars: starCount(best) });
  const notes = [best > stars && kept, left > 0 && leftForTreasure(left)].filter(Boolean);
  one("#stars-won").dataset.won = String(stars);
  setText(one("#stars-won span"), starCount(stars));
  setText(one("#chamber-note"), notes.join(" "));
  for (const prize of every("#outcome [data-tomb]")) {
    prize.hidden = !finished || Number(prize.dataset.tomb) !== chamber.tomb;
  }
  one("#again").hidden = finished || stars === MOST_STARS;
  setText(one("#onward"), onward(chamber, now.after(chamber)));
  const lines = every("#outcome-title .if-won, #stars-won, #chamber-note, #outcome [data-tomb] p");
  const shown = lines.filter((line) => !line.closest("[hidden]"));
  announce(
    shown.flatMap(({ textContent }) => textContent?.trim().replace(/\.$/, "") || []).join(". "),
  );
}

/** @type {(here: Chamber, next: Chamber | undefined) => string} */
function onward(here, next) {
  if (next?.tomb === here.tomb) return gettext("Next chamber");
  return next && next.tomb > here.tomb ? gettext("Next tomb") : gettext("Back to the map");
}
