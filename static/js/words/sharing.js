/** A daily's result for a chat: a picture and a few words, which give no card away. */

import { KING_TUT } from "../engine/rules.js";
import { gettext, LANGUAGE, ngettext } from "./gettext.js";

/**
 * @typedef {object} Result
 * @property {string} date
 * @property {number} moves
 * @property {number} cleared
 * @property {number | null} par
 * @property {boolean} helped
 * @property {number} streak
 */

const [SKY, STONE, CLEARED, GOLD, CAPSTONE] = ["🟦", "⬜", "🟧", "🟨", "⭐"];
const SLOTS = KING_TUT.goalSize;
const ROWS = 4;
const BLOCKS = ROWS ** 2;

/**
 * A pyramid that fills from its base: orange as cards are cleared, then gold as a win nears par.
 * @param {Result} result
 */
export function picture({ moves, cleared, par }) {
  const won = cleared === SLOTS;
  const share = won ? (par ?? moves) / moves : cleared / SLOTS;
  const [filled, rest] = won ? [GOLD, CLEARED] : [CLEARED, STONE];
  const blocks = Array.from({ length: BLOCKS }, (_, at) =>
    at < Math.floor(BLOCKS * share) ? filled : rest,
  );
  if (won && moves === par) blocks[BLOCKS - 1] = CAPSTONE;
  const rows = Array.from({ length: ROWS }, (_, height) => {
    const sky = SKY.repeat(height);
    return sky + blocks.splice(0, 2 * (ROWS - height) - 1).join("") + sky;
  });
  return rows.reverse().join("\n");
}

/**
 * All that the picture says, and more.
 * @param {Result} result
 */
export function inWords(result) {
  const { helped, streak: days } = result;
  const streak = ngettext("Streak: %(days)d day.", "Streak: %(days)d days.", days, { days });
  const help = helped ? [gettext("With help.")] : [];
  return [feat(result), ...help, ...(days ? [streak] : [])].join(" ");
}

/** @param {Result} result */
function feat({ moves, cleared, par }) {
  if (cleared < SLOTS) {
    return ngettext(
      "Cleared %(cleared)d of 28 cards.",
      "Cleared %(cleared)d of 28 cards.",
      cleared,
      { cleared },
    );
  }
  if (moves !== par)
    return ngettext("Won in %(moves)d move.", "Won in %(moves)d moves.", moves, { moves });
  return ngettext(
    "Won in %(moves)d move: the shortest win!",
    "Won in %(moves)d moves: the shortest win!",
    moves,
    { moves },
  );
}

/**
 * The words come before the picture, so that a screen reader has said it all before the squares.
 * @param {Result} result
 * @param {string} origin
 */
export function message(result, origin) {
  const format = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "long", timeZone: "UTC" });
  const title = gettext("King Tut daily, %(day)s", { day: format.format(new Date(result.date)) });
  return [title, inWords(result), picture(result), `${origin}/daily/${result.date}/`].join("\n");
}
