/** The map. The server draws it with the stars that it has, and this adds the browser's. */

import "./site.js";
import {
  addressOf,
  CHAMBERS,
  followStars,
  routeNow,
  starsNow,
  tombOf,
} from "../features/journey/progress.js";
import { bindTreasures } from "../features/journey/treasures.js";
import { around, every, one, setText } from "../site/dom.js";
import { totalOf } from "../store/stars.js";
import { dropRepeats } from "../table/repeats.js";
import { chamberLabel, starCount, wayOn } from "../words/journey.js";

function show() {
  const route = routeNow();
  const { current } = route;
  for (const chamber of CHAMBERS) {
    const link = one(`[data-chamber="${chamber.id}"]`);
    const [stars, isOpen] = [route.starsIn(chamber), route.isOpen(chamber)];
    link.dataset.stars = String(stars);
    link.toggleAttribute("data-locked", !isOpen);
    link.setAttribute("aria-label", chamberLabel(chamber.number, stars, isOpen));
    link.setAttribute("aria-current", chamber === current ? "step" : "false");
  }
  for (const tomb of every(".tomb")) showTomb(tomb, current?.tomb);
  for (const part of every("[data-tomb]")) {
    const tomb = Number(part.dataset.tomb);
    part.toggleAttribute("data-finished", !route.leftIn(tomb));
    part.toggleAttribute("data-here", tomb === current?.tomb);
  }
  setText(one("#total"), starCount(totalOf(starsNow())));
  one("#complete").hidden = Boolean(current);
  one("#way-on").hidden = !current;
  if (!current) return;
  one("#way-on").setAttribute("href", addressOf(current));
  setText(one("#way-on"), wayOn(tombOf(current).name, current.number));
}

/**
 * A tomb unfolds when the player reaches it, and folds when they pass on. Otherwise it stays as
 * they left it.
 * @param {HTMLElement} tomb
 * @param {number | undefined} reached
 */
function showTomb(tomb, reached) {
  const isHere = Number(tomb.dataset.tomb) === reached;
  if (isHere !== tomb.hasAttribute("data-here")) tomb.toggleAttribute("open", isHere);
  const stars = every("[data-stars]", tomb).reduce(
    (sum, door) => sum + Number(door.dataset.stars),
    0,
  );
  setText(one(".tomb-stars", tomb), stars ? starCount(stars) : "");
}

/** @param {string | null | undefined} fragment Of a link, which may name a tomb: `#tomb-3`. */
function unfold(fragment) {
  const tomb = every(".tomb").find((each) => `#${each.id}` === fragment);
  tomb?.toggleAttribute("open", true);
  tomb?.scrollIntoView();
}

show();
unfold(location.hash);
document.addEventListener("click", (event) => unfold(around(event, "a")?.getAttribute("href")));
followStars(show);
bindTreasures();
dropRepeats();
document.documentElement.toggleAttribute("data-loaded", true);
