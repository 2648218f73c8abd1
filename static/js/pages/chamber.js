/** A chamber's page: the puzzles' table, with three ankhs. */

import "./site.js";
import { showOffers } from "../features/chooser/offers.js";
import { makeRoomForWords } from "../features/help/room.js";
import { CHAMBERS, followStars, routeNow } from "../features/journey/progress.js";
import { bindTreasures } from "../features/journey/treasures.js";
import { Visit } from "../features/journey/visit.js";
import { buildTable, finishLoading } from "../features/puzzles/page.js";
import { readTalonOnKey } from "../features/puzzles/talon.js";
import { offerRecovery } from "../features/recovery/offer.js";
import { Solver } from "../solver/client.js";
import { setUpDialogs } from "../table/dialogs.js";
import { focusBoard } from "../table/focus.js";
import { listenForInput } from "../table/input.js";

const url = new URL(location.href);
const named = CHAMBERS.find(({ id }) => id === url.pathname.split("/")[2]);
// Only offline does this page answer for a chamber that there is not.
if (named) await play(named);
else location.replace("/journey/");

/** @param {(typeof CHAMBERS)[number]} first */
async function play(first) {
  const solver = new Solver();
  const parts = buildTable(url);
  const { commands, steps } = parts;
  const visit = new Visit(parts, solver, first);
  const hasTomb = () => CHAMBERS.some(({ tomb }) => !routeNow().leftIn(tomb));
  steps.push(
    (change) => visit.follow(change),
    makeRoomForWords(),
    offerRecovery(parts.table, hasTomb),
  );
  commands.set("new", () => goOn(visit));
  commands.set("undo", () => visit.undo());
  commands.set("restart", () => visit.restart());
  commands.set("hint", () => visit.hint());
  listenForInput(parts, (name) => commands.get(name)?.());
  setUpDialogs(() => location.pathname);
  showOffers(parts.dealer);
  readTalonOnKey();
  bindTreasures();

  document.body.removeAttribute("data-empty");
  visit.open(first);
  followStars(() => visit.catchUp());
  await finishLoading(solver);
}

/** @param {Visit} visit Another tomb is reached by way of the map, which shows its idea. */
function goOn(visit) {
  const next = routeNow().after(visit.chamber);
  if (next?.tomb !== visit.chamber.tomb) {
    return location.assign(next ? `/journey/#tomb-${next.tomb}` : "/journey/");
  }
  visit.open(next);
  focusBoard();
}
