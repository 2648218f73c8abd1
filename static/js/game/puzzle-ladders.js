/** Which puzzle comes next. The twin of `games/puzzles/ladders.py`, but for the player's own. */

import { puzzleResults } from "../store/puzzles.js";
import { findingIn, latestLosses, wasOnAnEarlierDay } from "./mistakes.js";

/** @import { Device } from "../store/device.js" */
/** @import { Finder } from "./mistakes.js" */
/** @typedef {{rules: string, number: number}} Rung */

/**
 * @param {Record<string, string[][]>} ladders As `games/puzzles/ladders.json` has them.
 * @returns {Map<string, Rung>} By id, each ladder from its foot.
 */
export const rungsOf = (ladders) =>
  new Map(
    Object.entries(ladders).flatMap(([rules, grades]) =>
      grades.flat().map((code, at) => [code, { rules, number: at + 1 }]),
    ),
  );

/** @param {string} rules */
export const ladderFor = (rules) => (rules.startsWith("king-tut") ? "king-tut" : "pyramid");

/**
 * The player's own mistakes take turns with the lowest rung that they have not had.
 * @param {Device} device
 * @param {Map<string, Rung>} rungs
 * @param {{ladder: string, only?: boolean}} wanted With `only`, no mistake from the other game.
 * @param {Finder} find
 * @returns {Promise<string | undefined>}
 */
export async function nextPuzzle(device, rungs, { ladder, only = false }, find) {
  const had = puzzleResults(device.storage);
  const left = [...rungs].filter(([code]) => !had.has(code));
  const [rung] = left.find(([, { rules }]) => rules === ladder) ?? left[0] ?? [];
  const last = [...had.keys()].at(-1);
  if (rung && last && !rungs.has(last)) return rung;
  for (const loss of latestLosses(device, wasOnAnEarlierDay)) {
    if (only && ladderFor(loss.rules) !== ladder) continue;
    const finding = await findingIn(device, loss, find).catch(() => null);
    if (finding?.code && !had.has(finding.code)) return finding.code;
  }
  return rung;
}
