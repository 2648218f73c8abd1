/** Everything that the first move does not need. It loads as soon as the table is playable. */

import { addChooser } from "../features/chooser/index.js";
import { offerChallenge } from "../features/circles/challenge.js";
import { addRace } from "../features/circles/race.js";
import { addDaily } from "../features/daily/table.js";
import { celebrateWins } from "../features/effects/flourish.js";
import { celebrateRows } from "../features/effects/rows.js";
import { soundMoves } from "../features/effects/sounds.js";
import { addHelp } from "../features/help/index.js";
import { addLanguage } from "../features/language/index.js";
import { addOffline } from "../features/offline/index.js";
import { addProgress } from "../features/progress/index.js";
import { addReview } from "../features/review/index.js";
import { safeguardGames } from "../features/saving/index.js";
import { element } from "../site/dom.js";
import { loadPool, renewPool } from "../site/pool.js";
import { loadHtmx } from "../site/transport.js";
import { Solver } from "../solver/client.js";

/** @import { Parts } from "../table/parts.js" */

/** @param {Parts} parts */
export async function addExtras(parts) {
  const styled = addStyles();
  // New game may be pressed when the network has gone.
  loadPool();
  loadHtmx();
  parts.table.onChange(renewPool);
  celebrateWins(parts.table);
  celebrateRows(parts.table);
  soundMoves(parts.table);
  addOffline(parts);
  addDaily(parts);
  offerChallenge(parts.table);
  addChooser(parts);
  addLanguage();
  addProgress(parts.table);
  safeguardGames(parts.table);

  // The worker is fetched now, so that help needs no network later.
  const solver = new Solver();
  await styled;
  addRace(parts);
  await solver.loaded;
  addHelp(parts, solver);
  addReview(parts, solver);
  document.documentElement.toggleAttribute("data-loaded", true);
}

const addStyles = () =>
  new Promise((settle) => {
    const { href } = new URL("../../css/pages/table-extras.css", import.meta.url);
    const link = element("link", { rel: "stylesheet", href, onload: settle, onerror: settle });
    document.head.append(link);
  });
