/** Tells the games that a page's figures have counted from those that they have not. No DOM. */

/** @import { GameRecord } from "../../store/records.js" */

/**
 * @typedef {object} Counted
 * @property {string} at When the figures were worked out.
 * @property {Record<string, [logLength: number, movedOn: boolean]>} games The latest counted.
 * @property {string | null} horizon Where that list stops, if there are older games.
 */

/**
 * @typedef {object} Newer
 * @property {GameRecord} game A family's first win, or else its latest game.
 * @property {boolean} movedOn From its latest game, as a retry opens a lost family again.
 * @property {boolean} begunBefore The figures already count this family as played.
 */

/**
 * The families with something that the figures lack, newest first.
 * @param {GameRecord[]} records
 * @param {Counted | null} counted
 * @returns {Newer[]}
 */
export function newerThan(records, counted) {
  const horizon = Date.parse(counted?.horizon ?? "");
  const games = records
    .filter((game) => game.startedAt && !game.refused)
    .sort((a, b) => lastMove(b) - lastMove(a));

  /** @param {GameRecord} game */
  const known = (game) =>
    Boolean(counted?.games[game.id]) || Date.parse(game.startedAt ?? "") <= horizon;

  /** @param {GameRecord} game */
  const changed = (game) => {
    const [length, movedOn] = counted?.games[game.id] ?? [];
    if (length === undefined) return game.unsent || !(lastMove(game) <= horizon);
    return game.log.length > length || (game.movedOn && !movedOn);
  };

  return [...families(games)]
    .filter(([, family]) => family.some(changed))
    .map(([first, family]) => ({
      game: family.findLast(({ status }) => status === "won") ?? family[0],
      movedOn: family[0].movedOn,
      // A first game that is not held here was played elsewhere, or long ago.
      begunBefore:
        family.some(known) || (Boolean(counted) && !family.some(({ id }) => id === first)),
    }));
}

/** @param {GameRecord} game */
const lastMove = (game) => Date.parse(game.endedAt ?? "");

/** @param {GameRecord[]} games */
function families(games) {
  const parents = new Map(games.map(({ id, parent }) => [id, parent]));
  /** @type {Map<string, GameRecord[]>} */
  const found = new Map();
  for (const game of games) {
    // A set is walked as it grows, and a loop of parents adds nothing to it.
    const line = new Set([game.id]);
    for (const id of line) line.add(parents.get(id) ?? id);
    const first = [...line].at(-1) ?? game.id;
    found.set(first, [...(found.get(first) ?? []), game]);
  }
  return found;
}
