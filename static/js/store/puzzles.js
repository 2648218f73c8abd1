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
 * @param {SafeStorage} storage
 * @param {PuzzleResult} result
 */
export function keepResult(storage, result) {
  const known = puzzleResults(storage).get(result.id);
  if (known && (known.outcome !== "skipped" || result.outcome === "skipped")) return;
  const kept = keptPuzzles(storage);
  storage.write(KEYS.puzzles, { ...kept, unsent: [...kept.unsent, result] });
}

/**
 * @param {SafeStorage} storage
 * @param {PuzzleResult[]} sent
 * @param {Omit<Kept, "unsent">} answer
 */
export function takeInAnswer(storage, sent, { results, losses }) {
  const delivered = new Set(sent.map((result) => JSON.stringify(result)));
  const unsent = keptPuzzles(storage).unsent.filter((each) => !delivered.has(JSON.stringify(each)));
  storage.write(KEYS.puzzles, { results, unsent, losses });
}
