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
import { every, one, setText } from "../site/dom.js";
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
  for (const part of every("[data-tomb]")) {
    const tomb = Number(part.dataset.tomb);
    part.toggleAttribute("data-finished", !route.leftIn(tomb));
    part.toggleAttribute("data-here", tomb === current?.tomb);
  }
  for (const example of every("[data-here] details")) example.toggleAttribute("open", true);
  setText(one("#total"), starCount(totalOf(starsNow())));
  one("#complete").hidden = Boolean(current);
  one("#way-on").hidden = !current;
  if (!current) return;
  one("#way-on").setAttribute("href", addressOf(current));
  setText(one("#way-on"), wayOn(tombOf(current).name, current.number));
}

show();
followStars(show);
bindTreasures();
dropRepeats();
document.documentElement.toggleAttribute("data-loaded", true);
