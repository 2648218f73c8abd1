/** Everything that the first move does not need. It loads as soon as the table is playable. */

import { addChooser } from "../features/chooser/index.js";
import { offerChallenge } from "../features/circles/challenge.js";
import { addRace } from "../features/circles/race.js";
import { addDaily } from "../features/daily/table.js";
import { addDailyWin } from "../features/daily/win.js";
import { celebrateWin } from "../features/effects/flourish.js";
import { celebrateRow } from "../features/effects/rows.js";
import { soundMove } from "../features/effects/sounds.js";
import { addGuide } from "../features/guide/index.js";
import { giveHelp } from "../features/help/assistance.js";
import { hinting } from "../features/help/hint.js";
import { showLens } from "../features/help/lens.js";
import { findPar } from "../features/help/par.js";
import { makeRoomForWords } from "../features/help/room.js";
import { clearOldTags } from "../features/help/tags.js";
import { addLanguage } from "../features/language/index.js";
import { addOffline } from "../features/offline/index.js";
import { Credit } from "../features/progress/credit.js";
import { addProgress } from "../features/progress/index.js";
import { addRecovery } from "../features/recovery/index.js";
import { Review } from "../features/review/review.js";
import { checkBetweenGames, safeguardGames } from "../features/saving/index.js";
import { seenInOtherTries } from "../game/seen.js";
import { element } from "../site/dom.js";
import { loadPool, renewPool } from "../site/pool.js";
import { Solver } from "../solver/client.js";

/** @import { Parts } from "../table/parts.js" */

/**
 * The steps run at each change in the order that they have here, after those of `table/render.js`.
 * @param {Parts} parts
 */
export async function addExtras(parts) {
  const { table, steps } = parts;
  const styled = addStyles();
  // New game may be pressed when the network has gone.
  loadPool();
  addChooser(parts);
  addLanguage();
  // It may open the dialog of either of those.
  addOffline(parts);
  offerChallenge(table);
  // The worker is fetched now, so that help needs no network later.
  const solver = new Solver();
  steps.push(
    renewPool,
    celebrateWin,
    celebrateRow,
    soundMove,
    addDaily(parts),
    addDailyWin(table, solver),
    addProgress(table),
    addRecovery(table),
    checkBetweenGames,
  );
  safeguardGames(table);

  await styled;
  steps.push(addRace(parts));
  await solver.loaded;
  addHelp(parts, solver);
  document.documentElement.toggleAttribute("data-loaded", true);
}

/**
 * @param {Parts} parts
 * @param {Solver} solver
 */
function addHelp(parts, solver) {
  const { table, selection, commands, url, steps } = parts;
  const review = new Review(parts, solver);
  const credit = new Credit(table, solver);
  const known = () => ({ seen: seenInOtherTries(table.device, table.record) });
  const hint = hinting(table, selection, solver, known);
  steps.push(
    hint.withdraw,
    // Before the guide and the review pin theirs.
    clearOldTags,
    ...addGuide(table, solver),
    showLens(table),
    (change) => credit.follow(change),
    findPar(table, solver),
    (change) => review.follow(change),
    makeRoomForWords(),
  );
  commands.set("hint", () => {
    if (table.live) giveHelp(table, hint.give);
  });
  commands.set("review", () => review.open());
  commands.set("traps", () => review.openTraps(credit.traps));

  if (url.searchParams.has("review")) review.open();
}

const addStyles = () =>
  new Promise((settle) => {
    const { href } = new URL("../../css/pages/table-extras.css", import.meta.url);
    const link = element("link", { rel: "stylesheet", href, onload: settle, onerror: settle });
    document.head.append(link);
  });
