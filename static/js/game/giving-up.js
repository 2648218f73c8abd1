/** The games that a move in another one gives up. The twin of `games/saving/giving_up.py`. */

import { firstAncestor, inPlay, lastPlayed } from "./outcome.js";

/** @import { GameRecord, Records } from "../store/records.js" */

/**
 * The player has turned to this game, perhaps from a dead end or from a try at its deal.
 * @param {Records} records
 * @param {GameRecord} game As it was before the move.
 * @returns {GameRecord[]}
 */
export function leftFor(records, game) {
  const others = records.all().filter(({ id }) => id !== game.id);
  const last = lastPlayed(others);
  const tries = others.filter(({ rules, deal }) => rules === game.rules && deal === game.deal);
  const left = [last?.status === "stuck" && last, !game.startedAt && lastPlayed(tries)];
  // A retry or a fork carries its family on, and so gives none of it up.
  const parents = records.parents();
  const family = firstAncestor(game.id, parents);
  return left.flatMap((other) =>
    other && inPlay(other) && firstAncestor(other.id, parents) !== family ? other : [],
  );
}

/**
 * @param {Records} records
 * @param {GameRecord} game
 * @param {number} when
 */
export function giveUp(records, game, when) {
  const givenUpAt = game.givenUpAt ?? new Date(when).toISOString();
  records.put({ ...game, movedOn: true, givenUpAt, unsent: true });
}
