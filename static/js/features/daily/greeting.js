/** Tells the player what a game on a daily is worth, before its first move. */

import { localDate } from "../../dates.js";
import { EngineError } from "../../engine/errors.js";
import { KING_TUT } from "../../engine/rules.js";
import { gameAt } from "../../game/addresses.js";
import { chosenRules } from "../../table/choosing.js";
import { say } from "../../table/say.js";
import { gettext, ngettext } from "../../words/gettext.js";
import { explainWithFullStop } from "../../words/refusals.js";
import { prospect } from "./counting.js";
import { bestOf, triesHere, triesServed } from "./tries.js";

/** @import { Parts } from "../../table/parts.js" */

/** @import { Tries, Win } from "./tries.js" */

/** @param {string | null} date */
export const rankingsOf = (date) => `/daily/${date}/rankings/`;

/**
 * Speaks at once from what this browser holds, and again if the server knows of other tries.
 * @param {Parts} parts
 */
export async function greet(parts, { newDay = false } = {}) {
  const { table } = parts;
  const { id, daily, par, log, startedAt, localDate: begunOn } = table.record;
  if (!daily || table.viewing) return;
  if (table.position.won) {
    if (newDay) say(gettext("A new daily is ready."), { offers: [todayOffer(parts)] });
    return;
  }
  const speak = (/** @type {Tries} */ tries) => {
    const rankings = { label: gettext("Rankings"), run: () => location.assign(rankingsOf(daily)) };
    const onToday = tries.best ? [rankings] : [];
    const offers = daily === localDate() ? onToday : [todayOffer(parts)];
    say(wordsFor(tries), { offers, stays: true });
  };
  const wordsFor = (/** @type {Tries} */ { begun, best, imported }) => {
    const open = prospect(daily, localDate(), begun, Date.now()) === "ranked";
    if (open && imported?.game) {
      return gettext("This game was imported, so it is not ranked. Restart to enter.");
    }
    if (!best) return worth(daily, startedAt && begunOn, begun, newDay);
    if (open && imported?.best) {
      return gettext(
        "Your imported win is not ranked. Win again here, or link your devices in Stats.",
      );
    }
    return alreadyWon(best, par, open);
  };

  const here = triesHere(daily);
  const said = wordsFor(here);
  if (said) speak(here);
  const served = await triesServed(daily, id);
  // The player has not waited for the answer.
  if (table.record.id !== id || table.record.log !== log || table.viewing) return;
  const begun = [...here.begun, ...served.begun];
  const all = { ...served, begun, best: bestOf([here.best, served.best]) };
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
 * @param {Win} best
 * @param {number | null} par
 * @param {boolean} open Whether a better win would be ranked.
 */
function alreadyWon({ moves, helped }, par, open) {
  const values = { moves, par: par ?? 0 };
  if (open && par && moves > par) {
    return helped
      ? ngettext(
          "Your best is %(moves)d move, with help. The shortest win is %(par)d.",
          "Your best is %(moves)d moves, with help. The shortest win is %(par)d.",
          moves,
          values,
        )
      : ngettext(
          "Your best is %(moves)d move, and it is safe. The shortest win is %(par)d.",
          "Your best is %(moves)d moves, and it is safe. The shortest win is %(par)d.",
          moves,
          values,
        );
  }
  return ngettext(
    "You won this daily in %(moves)d move.",
    "You won this daily in %(moves)d moves.",
    moves,
    values,
  );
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
