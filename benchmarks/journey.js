/**
 * How simulated players fare in each tomb of the journey.
 *
 *     node benchmarks/journey.js
 *
 * Three players try every chamber. The taught one has the ideas of this tomb and all before it. The
 * forgetful one has the same, but plays one move in five carelessly. The lacking one has only the
 * earlier ideas. A chamber is cleared if it is won with fewer than three ankhs lost. The lacking
 * player loses about one, and so usually clears it too: the difference is in the ankhs.
 *
 * The chambers were chosen by these same players, and their ideas often leave only one move, so a
 * fresh seed often replays the same game. The table shows that each idea works in its own chambers.
 * It says nothing of other deals, where the ideas can lose, or of people, who also miscount.
 */

import { readFileSync } from "node:fs";
import { Guide } from "../scripts/journey/guide.js";
import { ANKHS, ankhsLost, goes, mean } from "../scripts/journey/player.js";
import { CHAMBERS_FILE } from "../scripts/journey/tombs.js";
import { startOf } from "../static/js/game/puzzle-codes.js";
import { finish } from "../static/js/solver/questions.js";

/** @import { Go } from "../scripts/journey/player.js" */

const GOES = 200;
/** The builder chose the chambers by goes with seeds from 0, so those would flatter it. */
const FRESH_SEED = 1_000_000;
const FORGETS = 1 / 5;
const PAR_BUDGET = 50_000_000;

/**
 * @param {string} id
 * @param {number} tomb
 */
function measure(id, tomb) {
  const start = startOf(id);
  if (!start) throw new Error(`${id} is no position`);
  const guide = new Guide(start.rules, start.deal);
  const [taught, forgetful, lacking] = [
    { learnt: tomb },
    { learnt: tomb, forgets: FORGETS },
    { learnt: tomb - 1 },
  ].map((player) => goes(guide, start, player, GOES, FRESH_SEED));
  // A whole deal needs the analyst's larger tables.
  const budget = { positions: PAR_BUDGET };
  const win = finish(guide.analyst.solve(start.position, budget, budget));
  if (typeof win === "string" || !win.shortest) throw new Error(`${id} has no proved shortest win`);
  return { taught, forgetful, lacking, shortest: win.line.length };
}

/** @type {(some: Go[], test: (go: Go) => boolean) => string} */
const percent = (some, test) => `${(100 * mean(some, test)).toFixed(1)}%`;
/** @type {(cells: (string | number)[]) => void} */
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

const HEADINGS = [
  "Tomb",
  "Cleared: taught",
  "forgetful",
  "lacking",
  "Ankhs lost: taught",
  "lacking",
  "Goes that lose any: taught",
  "lacking",
  "Shortest win: 1 to 9",
  "10",
];
printRow(HEADINGS);
console.log(`|${"---|".repeat(HEADINGS.length)}`);
/** @type {string[][]} */
const tombs = JSON.parse(readFileSync(CHAMBERS_FILE, "utf8"));
for (const [at, ids] of tombs.entries()) {
  const chambers = ids.map((id) => measure(id, at + 1));
  const taught = chambers.flatMap((chamber) => chamber.taught);
  const forgetful = chambers.flatMap((chamber) => chamber.forgetful);
  const lacking = chambers.flatMap((chamber) => chamber.lacking);
  const small = chambers.slice(0, -1).map(({ shortest }) => shortest);
  printRow([
    at + 1,
    ...[taught, forgetful, lacking].map((some) => percent(some, (go) => go.lost < ANKHS)),
    ...[taught, lacking].map((some) => ankhsLost(some).toFixed(2)),
    ...[taught, lacking].map((some) => percent(some, (go) => go.lost > 0)),
    `${Math.min(...small)} to ${Math.max(...small)}`,
    chambers[chambers.length - 1].shortest,
  ]);
}
