/** Tells the player what a game on a daily is worth, before its first move. */

import { localDate } from "../../dates.js";
import { EngineError } from "../../engine/errors.js";
import { KING_TUT } from "../../engine/rules.js";
import { gameAt } from "../../game/addresses.js";
import { replay } from "../../game/table.js";
import { reconciled, records } from "../../site/device.js";
import { chosenRules } from "../../table/choosing.js";
import { say } from "../../table/say.js";
import { gettext, ngettext } from "../../words/gettext.js";
import { explainWithFullStop } from "../../words/refusals.js";
import { prospect } from "./counting.js";

/** @import { Parts } from "../../table/parts.js" */

/**
 * What the player has made of a daily so far.
 * @typedef {object} Tries
 * @property {string[]} begun The date on which each was begun.
 * @property {number | null} moves The length of the first win that counts.
 */

/** @param {string | null} date */
export const rankingsOf = (date) => `/daily/${date}/rankings/`;

/**
 * Speaks at once from what this browser holds, and again if the server knows of other tries.
 * @param {Parts} parts
 */
export async function greet(parts, { newDay = false } = {}) {
  const { table } = parts;
  const { id, daily, log, startedAt, localDate: begunOn } = table.record;
  if (!daily || table.viewing) return;
  if (table.position.won) {
    if (newDay) say(gettext("A new daily is ready."), { offers: [todayOffer(parts)] });
    return;
  }
  const speak = (/** @type {Tries} */ tries) => {
    const rankings = { label: gettext("Rankings"), run: () => location.assign(rankingsOf(daily)) };
    const onToday = tries.moves ? [rankings] : [];
    const offers = daily === localDate() ? onToday : [todayOffer(parts)];
    say(wordsFor(tries), { offers, stays: true });
  };
  const wordsFor = (/** @type {Tries} */ { begun, moves }) =>
    moves ? alreadyWon(daily, moves) : worth(daily, startedAt && begunOn, begun, newDay);

  const here = triesHere(daily);
  const said = wordsFor(here);
  if (said) speak(here);
  if (here.moves) return;
  const served = await triesServed(daily);
  // The player has not waited for the answer.
  if (table.record.id !== id || table.record.log !== log || table.viewing) return;
  const all = { begun: [...here.begun, ...served.begun], moves: served.moves };
  if (wordsFor(all) !== said) speak(all);
}

/**
 * @param {string} daily
 * @param {string | null} begun Null until the first move.
 * @param {string[]} others When the player's other tries were begun.
 * @param {boolean} newDay Midnight has just passed.
 * @returns {string} Empty for today's daily, when all is as the player expects.
 */
function worth(daily, begun, others, newDay) {
  const today = localDate();
  const thisTry = prospect(daily, begun ?? today, others, Date.now());
  const aRestart = prospect(daily, today, others, Date.now());
  if (thisTry === "ranked") {
    if (daily === today) return begun ? "" : ifOtherRules();
    if (newDay) return gettext("A new daily is ready.");
    return gettext("You played this daily on its day, so it still counts.");
  }
  if (thisTry === "streak-only") {
    return gettext("It is too late to be ranked. A win still counts for your streak.");
  }
  if (aRestart === "ranked") {
    return gettext("This game was begun early, so it is not ranked. Restart to enter.");
  }
  if (aRestart === "early") {
    return gettext("This day has not begun where you are, so it is not ranked.");
  }
  return gettext("A past daily, so it is not ranked.");
}

const ifOtherRules = () =>
  chosenRules() === KING_TUT.name
    ? ""
    : gettext("The daily is King Tut: draw three, as often as you like.");

/**
 * @param {string} daily
 * @param {number} moves
 */
function alreadyWon(daily, moves) {
  if (daily === localDate()) {
    return ngettext(
      "You won today’s daily in %(moves)d move. A replay is not ranked.",
      "You won today’s daily in %(moves)d moves. A replay is not ranked.",
      moves,
      { moves },
    );
  }
  return ngettext(
    "You won this daily in %(moves)d move. A replay is not ranked.",
    "You won this daily in %(moves)d moves. A replay is not ranked.",
    moves,
    { moves },
  );
}

/**
 * @param {string} date
 * @returns {Tries}
 */
export function triesHere(date) {
  const games = records.all().filter((game) => game.daily === date && game.startedAt);
  const begun = games.flatMap((game) => game.localDate ?? []);
  const counts = (/** @type {string | null} */ day) =>
    day && ["ranked", "streak-only"].includes(prospect(date, day, begun, Date.now()));
  const [first] = games
    .filter((game) => game.status === "won" && counts(game.localDate))
    .sort((a, b) => Date.parse(a.endedAt ?? "") - Date.parse(b.endedAt ?? ""));
  return { begun, moves: first ? replay(first).moves.length : null };
}

/**
 * @param {string} date
 * @returns {Promise<Tries>} None, where the server cannot be reached.
 */
export async function triesServed(date) {
  await reconciled;
  try {
    const { result, moves, begun = [] } = await (await fetch(`/daily/${date}/result.json`)).json();
    return { begun, moves: result === "won" ? moves : null };
  } catch {
    return { begun: [], moves: null };
  }
}

/** @param {Parts} parts */
const todayOffer = ({ table, dealer }) => ({
  // Translators: a button, which opens the daily deal of today.
  label: gettext("Play today’s"),
  async run() {
    try {
      table.open(await gameAt(dealer, new URL("/daily/", location.href)));
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      say(explainWithFullStop(error.problem));
    }
  },
});
