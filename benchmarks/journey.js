/** How simulated players fare in each tomb of the journey. `docs/chambers.md` explains the table. */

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
