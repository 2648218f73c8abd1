/** The one definition of "lost". The twin of `games/saving/outcome.py`. */

/** @import { GameRecord } from "../store/records.js" */

/**
 * Group played games with their forks and retries.
 * @param {GameRecord[]} games
 * @param {Map<string, string | null>} parents
 * @returns {Map<string, GameRecord[]>} By first ancestor. Games come in order of last move.
 */
export function familiesOf(games, parents) {
  const families = new Map();
  for (const game of [...games].sort((a, b) => lastMove(a) - lastMove(b))) {
    const first = firstAncestor(game.id, parents);
    families.set(first, [...(families.get(first) ?? []), game]);
  }
  return families;
}

/** @param {GameRecord} game */
export const lastMove = (game) => Date.parse(game.endedAt ?? "");

/** @param {GameRecord[]} games */
export const lastPlayed = (games) =>
  games
    .filter((game) => game.startedAt && !game.refused)
    .sort((a, b) => lastMove(b) - lastMove(a))
    .at(0);

/** @param {GameRecord} game */
export const inPlay = ({ status, movedOn }) => status !== "won" && !movedOn;

/**
 * @param {string} id
 * @param {Map<string, string | null>} parents
 */
export function firstAncestor(id, parents) {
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
 * A family is lost from when one of its games is given up until one of them is won.
 * @param {GameRecord[]} family
 * @returns {"won" | "lost" | "open"}
 */
export function outcomeOf(family) {
  if (family.some(({ status }) => status === "won")) return "won";
  return family.some(({ givenUpAt }) => givenUpAt) ? "lost" : "open";
}

/**
 * What streaks go by. Nothing that is played afterwards changes it.
 * @param {GameRecord[]} family
 * @returns {{at: number, won: boolean} | undefined}
 */
export function firstDecision(family) {
  const wins = family.filter(({ status }) => status === "won");
  const losses = family.flatMap(({ givenUpAt }) => givenUpAt ?? []);
  return [
    ...wins.map((game) => ({ at: lastMove(game), won: true })),
    ...losses.map((at) => ({ at: Date.parse(at), won: false })),
  ].sort((a, b) => a.at - b.at)[0];
}
