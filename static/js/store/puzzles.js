/** What this browser keeps of puzzles. Results merge as in `games/puzzles/results.py`. */

import { HINT, UNDO } from "../engine/history.js";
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
/**
 * @typedef {object} PuzzleTry
 * @property {string} code
 * @property {string} tried The log since the puzzle's start.
 * @property {boolean} flawed It has had a hint or an undo, in this log or in an earlier one.
 */

const MOST_TRIES = 200;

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

/** @type {(storage: SafeStorage) => PuzzleTry[]} */
const keptTries = (storage) => storage.read(KEYS.puzzleTry)?.tries ?? [];

/** @type {(storage: SafeStorage, code: string) => PuzzleTry} */
export const tryAt = (storage, code) =>
  keptTries(storage).find((each) => each.code === code) ?? { code, tried: "", flawed: false };

/**
 * A flaw stays, whatever log comes later. Other puzzles' tries stay until they are solved.
 * @param {SafeStorage} storage
 * @param {string} code
 * @param {readonly string[]} actions Since the puzzle's start.
 */
export function keepTry(storage, code, actions) {
  const [left, tried] = [tryAt(storage, code), actions.join(" ")];
  // Playing on in a tab that shows an earlier position is an undo too.
  const wentBack = !tried.startsWith(left.tried);
  const flawed = left.flawed || wentBack || actions.includes(UNDO) || actions.includes(HINT);
  const results = puzzleResults(storage);
  const unsolved = keptTries(storage).filter(
    (each) => each.code !== code && (results.get(each.code)?.outcome ?? "skipped") === "skipped",
  );
  const tries = tried || flawed ? [...unsolved, { code, tried, flawed }] : unsolved;
  storage.write(KEYS.puzzleTry, { tries: tries.slice(-MOST_TRIES) });
}
