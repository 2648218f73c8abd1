/** The player's latest losses, each with the move that lost it. Each is searched once. */

import { localDate, RANKINGS_OPEN_MS } from "../dates.js";
import { History } from "../engine/history.js";
import { cardsOf } from "../engine/moves.js";
import { KEYS } from "../store/keys.js";
import { keptPuzzles } from "../store/puzzles.js";
import { newRecord } from "../store/records.js";
import { replays } from "./addresses.js";
import { lastMove } from "./outcome.js";
import { codeOf, MOST_MOVES } from "./puzzle-codes.js";
import { replay } from "./table.js";

/** @import { Doom } from "../solver/doom.js" */
/** @import { Mistake } from "../solver/mistake.js" */
/** @import { Device } from "../store/device.js" */
/** @import { GameRecord } from "../store/records.js" */

/** @typedef {"taken" | "drew" | "buried" | "order"} Habit */
/** @typedef {{habit: Habit, played: string, code: string | null}} Finding `code` is its puzzle. */
/** @typedef {(game: History) => Promise<Mistake | null>} Finder */

const LATEST = 20;
const KEPT_FINDINGS = 200;

/**
 * A daily's are left out until its rankings are final, as its puzzle would give the line away.
 * @param {Device} device
 * @param {(loss: GameRecord) => boolean} wanted
 * @returns {GameRecord[]} Here and on linked devices, the latest first.
 */
export function latestLosses({ records, storage }, wanted) {
  const served = keptPuzzles(storage).losses.filter(({ id }) => !records.get(id));
  const here = records
    .all()
    .filter(({ status, givenUpAt }) => status === "stuck" || (givenUpAt && status !== "won"));
  return [...here, ...served.map(newRecord)]
    .filter(({ daily }) => !daily || Date.parse(daily) + RANKINGS_OPEN_MS <= Date.now())
    .filter(wanted)
    .sort((a, b) => lastMove(b) - lastMove(a))
    .slice(0, LATEST)
    .filter(replays);
}

/** @param {GameRecord} loss */
export const wasOnAnEarlierDay = ({ endedOn, endedAt }) =>
  (endedOn ?? localDate(new Date(endedAt ?? 0))) < localDate();

/** @type {(loss: GameRecord) => string} */
const nameOf = ({ id, log }) => `${id} ${log.length}`;

/** @type {(device: Device) => Record<string, Finding | null>} */
const keptFindings = ({ storage }) => storage.read(KEYS.mistakes) ?? {};

/**
 * @param {Device} device
 * @param {string} code
 * @returns {string | undefined} The move that lost from there, if the puzzle is the player's own.
 */
export const ownMistake = (device, code) =>
  Object.values(keptFindings(device)).find((finding) => finding?.code === code)?.played;

/**
 * Whether some moves have put a mistake out of reach: they use one of its cards, or take any pair
 * where it was a draw.
 * @param {string} played
 * @param {readonly string[]} moves
 */
export function getsPast(played, moves) {
  const taken = moves.flatMap(cardsOf);
  const cards = cardsOf(played);
  return cards.length ? cards.some((card) => taken.includes(card)) : taken.length > 0;
}

/**
 * @param {Device} device
 * @param {GameRecord} loss
 * @param {Finder} find
 * @returns {Promise<Finding | null>} Null where no move is to blame, as when a win was left.
 */
export async function findingIn(device, loss, find) {
  const known = keptFindings(device)[nameOf(loss)];
  if (known !== undefined) return known;
  const { lastErasure } = device;
  const game = replay(loss);
  const mistake = await find(game);
  const finding = mistake && findingOf(game, mistake);
  if (device.lastErasure !== lastErasure) return null;
  const others = Object.entries(keptFindings(device)).slice(-KEPT_FINDINGS);
  device.storage.write(KEYS.mistakes, { ...Object.fromEntries(others), [nameOf(loss)]: finding });
  return finding;
}

/**
 * @param {History} game
 * @param {Mistake} mistake
 * @returns {Finding}
 */
function findingOf({ rules, deal, moves }, { at, doom }) {
  const code = at > MOST_MOVES ? null : codeOf(History.replay(rules, deal, moves.slice(0, at)));
  return { habit: cardsOf(moves[at]).length ? habitIn(doom) : "drew", played: moves[at], code };
}

/**
 * @param {Doom | null} doom
 * @returns {Habit}
 */
function habitIn(doom) {
  const fates = doom?.partners.map(({ fate }) => fate) ?? [];
  if (fates.includes("taken")) return "taken";
  return doom && !doom.inAnyOrder ? "buried" : "order";
}
