/** What this browser keeps of puzzles. Results merge as in `games/puzzles/results.py`. */

import { KEYS } from "./keys.js";

/** @import { SafeStorage } from "./storage.js" */

/** @typedef {{id: string, outcome: "skipped" | "solved" | "flawless", at: string}} PuzzleResult */
/**
 * @typedef {object} Loss A game that was given up, or left at a dead end.
 * @property {string} id
 * @property {string} rules
 * @property {string} deal
 * @property {string} log
 * @property {string | null} daily
 * @property {string | null} endedAt
 * @property {string | null} endedOn
 */
/** @typedef {{results: PuzzleResult[], unsent: PuzzleResult[], losses: Loss[]}} Kept */

/** @type {(storage: SafeStorage) => Kept} */
export const keptPuzzles = (storage) => ({
  results: [],
  unsent: [],
  losses: [],
  ...storage.read(KEYS.puzzles),
});

/**
 * @param {SafeStorage} storage
 * @returns {Map<string, PuzzleResult>} By id, the latest last.
 */
export function puzzleResults(storage) {
  const { results, unsent } = keptPuzzles(storage);
  return new Map([...results, ...unsent].map((result) => [result.id, result]));
}

/**
 * The first solving of a puzzle stands.
 * @param {PuzzleResult} result
 * @param {PuzzleResult | undefined} known
 */
const isNews = (result, known) =>
  !known || (known.outcome === "skipped" && result.outcome !== "skipped");

/**
 * @param {SafeStorage} storage
 * @param {PuzzleResult} result
 */
export function keepResult(storage, result) {
  if (!isNews(result, puzzleResults(storage).get(result.id))) return;
  const kept = keptPuzzles(storage);
  storage.write(KEYS.puzzles, { ...kept, unsent: [...kept.unsent, result] });
}

/**
 * A result that the server has lost is sent again, but only once: past its limit it forgets some.
 * @param {SafeStorage} storage
 * @param {PuzzleResult[]} sent
 * @param {Omit<Kept, "unsent">} answer
 */
export function takeInAnswer(storage, sent, { results, losses }) {
  const kept = keptPuzzles(storage);
  const delivered = new Set(sent.map((result) => JSON.stringify(result)));
  const unsent = kept.unsent.filter((each) => !delivered.has(JSON.stringify(each)));
  const theirs = new Map(results.map((result) => [result.id, result]));
  const lost = kept.results.filter((ours) => isNews(ours, theirs.get(ours.id)));
  storage.write(KEYS.puzzles, { results, unsent: [...lost, ...unsent], losses });
}
