/** Tells the games that a page's figures have counted from those that they have not. No DOM. */

import { decidingGame, familiesOf, lastMove, outcomeOf } from "../../game/outcome.js";

/** @import { GameRecord } from "../../store/records.js" */

/**
 * @typedef {object} Counted
 * @property {string} at When the figures were worked out.
 * @property {Record<string, [logLength: number, givenUp: boolean]>} games The latest counted.
 * @property {string | null} horizon Where that list stops, if there are older games.
 */

/**
 * @typedef {object} Newer
 * @property {GameRecord} game The one that decides its family's outcome.
 * @property {"won" | "lost" | "open"} outcome
 * @property {boolean} begunBefore The figures already count this family as played.
 */

/**
 * The families with something that the figures lack, newest first.
 * @param {GameRecord[]} records
 * @param {Map<string, string | null>} parents
 * @param {Counted | null} counted
 * @returns {Newer[]}
 */
export function newerThan(records, parents, counted) {
  const horizon = Date.parse(counted?.horizon ?? "");
  const played = records.filter((game) => game.startedAt && !game.refused);

  /** @param {GameRecord} game */
  const known = (game) =>
    Boolean(counted?.games[game.id]) || Date.parse(game.startedAt ?? "") <= horizon;

  /** @param {GameRecord} game */
  const changed = (game) => {
    const [length, givenUp] = counted?.games[game.id] ?? [];
    if (length === undefined) return game.unsent || !(lastMove(game) <= horizon);
    return game.log.length > length || Boolean(game.givenUpAt && !givenUp);
  };

  /** @param {GameRecord[]} family */
  const latest = (family) => Math.max(...family.map(lastMove));

  return [...familiesOf(played, parents)]
    .filter(([, family]) => family.some(changed))
    .sort(([, one], [, other]) => latest(other) - latest(one))
    .map(([first, family]) => ({
      game: decidingGame(family),
      outcome: outcomeOf(family),
      // A first game that is not held here was played elsewhere, or long ago.
      begunBefore:
        family.some(known) || (Boolean(counted) && !family.some(({ id }) => id === first)),
    }));
}
