/** The one definition of "lost" and of "helped". The twin of `games/saving/outcome.py`. */

import { isOver, localDate } from "../dates.js";
import { HINT } from "../engine/history.js";

/** @import { Device } from "../store/device.js" */
/** @import { GameRecord } from "../store/records.js" */
/** @typedef {Pick<GameRecord, "rules" | "deal">} OnDeal */

/**
 * Group played games with their forks and retries.
 * @param {GameRecord[]} games
 * @param {Map<string, string | null>} parents
 * @returns {Map<string, GameRecord[]>} By first ancestor. Games come in order of last action.
 */
export function familiesOf(games, parents) {
  const families = new Map();
  for (const game of [...games].sort((a, b) => lastAction(a) - lastAction(b))) {
    const first = firstAncestor(game.id, parents);
    families.set(first, [...(families.get(first) ?? []), game]);
  }
  return families;
}

/** @param {GameRecord} game */
export const lastAction = (game) => Date.parse(game.endedAt ?? "");

/**
 * @param {string} id
 * @param {Map<string, string | null>} parents
 */
function firstAncestor(id, parents) {
  /** @type {string[]} */
  const line = [];
  let ancestor = id;
  while (!line.includes(ancestor)) {
    line.push(ancestor);
    ancestor = parents.get(ancestor) ?? ancestor;
  }
  // An edited import can hold a loop of parents. Every game on it must name the same one.
  return line.slice(line.indexOf(ancestor)).sort()[0];
}

/**
 * A family's first win, or else its latest game.
 * @param {GameRecord[]} family
 */
export const decidingGame = (family) =>
  family.find(({ status }) => status === "won") ?? family[family.length - 1];

/**
 * A family is lost once the player has left its latest game, or its daily is over.
 * @param {GameRecord[]} family
 * @param {Date} now
 * @returns {"won" | "lost" | "open"}
 */
export function outcomeOf(family, now) {
  const { status, movedOn, daily } = decidingGame(family);
  if (status === "won") return "won";
  return movedOn || (daily && isOver(daily, now)) ? "lost" : "open";
}

/**
 * Whether a game was left while a pair could still come up.
 * @param {GameRecord} game
 */
export const wasGivenUp = ({ movedOn, status }) => movedOn && status === "playing";

/**
 * @param {Device} device
 * @param {OnDeal} game
 */
export const hasHadHelp = (device, { rules, deal }) => device.helped.under(rules).includes(deal);

/**
 * From now on, help carries over to every try at this deal.
 * @param {Device} device
 * @param {OnDeal} game
 */
export const rememberHelp = (device, { rules, deal }) => device.helped.add(rules, deal);

/**
 * What a log needs before its next action: a `hint`, if help carries over and it has none yet.
 * @param {Device} device
 * @param {OnDeal} game
 * @param {readonly string[]} log
 */
export const carriedHelp = (device, game, log = []) =>
  hasHadHelp(device, game) && !log.includes(HINT) ? [HINT] : [];

/**
 * Whether help counts against this very game, and not only against later tries at its deal.
 * @param {Device} device
 * @param {GameRecord} game
 * @param {{reviewing: boolean}} help
 */
export function helpMarksGame(device, { status, daily }, { reviewing }) {
  if (status === "won") return false;
  if (!reviewing || !daily) return true;
  // The review of a daily that is past, or won at another try, can no longer change its ranking.
  const won = device.records.all().some((game) => game.daily === daily && game.status === "won");
  return !won && daily >= localDate();
}
