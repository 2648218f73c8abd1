/**
 * Tells the player what a game on a daily is worth, before its first move. Offline it can go only
 * by the games that this browser holds.
 */

import { dailyAddress, kindOf } from "../../daily-kinds.js";
import { localDate } from "../../dates.js";
import { EngineError } from "../../engine/errors.js";
import { addressOf, gameAt } from "../../game/addresses.js";
import { chosenRules } from "../../table/choosing.js";
import { say } from "../../table/say.js";
import { dailyLine } from "../../words/dailies.js";
import { gettext, ngettext } from "../../words/gettext.js";
import { explainWithFullStop } from "../../words/refusals.js";
import { prospect } from "./counting.js";
import { askAbout, Day } from "./tries.js";

/** @import { GameRecord } from "../../store/records.js" */
/** @import { Parts } from "../../table/parts.js" */
/** @import { Result } from "./tries.js" */

/** @param {GameRecord} game */
export const rankingsOf = (game) => `${addressOf(game)}rankings/`;

/**
 * Speaks at once from what this browser holds, and again if the server knows of other tries.
 * @param {Parts} parts
 */
export async function greet(parts, { newDay = false } = {}) {
  const { table } = parts;
  const { record } = table;
  const { id, daily, log } = record;
  // A win's summary leads on to the next daily by itself.
  if (!daily || table.viewing || table.position.won) return;
  const kind = kindOf(record.rules);
  /** @param {Day} day */
  const winOn = (day) => [day.best(kind)].find((best) => best?.won && best.counts);
  /** @param {Day} day */
  const speak = (day) => {
    const rankings = { label: gettext("Rankings"), run: () => location.assign(rankingsOf(record)) };
    const onToday = winOn(day) ? [rankings] : [];
    const offers = daily === localDate() ? onToday : [todayOffer(parts)];
    say(wordsFor(day), { offers, stays: true });
  };
  /** @param {Day} day */
  const wordsFor = (day) => {
    const [begun, best] = [day.begun(kind), winOn(day)];
    const open = prospect(daily, localDate(), begun, Date.now()) === "ranked";
    if (open && record.imported) {
      return gettext("This game was imported, so it is not ranked. Restart to enter.");
    }
    if (!best) return worth(record, daily, begun, newDay);
    if (open && best.game.imported) {
      return gettext(
        "Your imported win is not ranked. Win again here, or link your devices in My games.",
      );
    }
    return alreadyWon(best, record.par, open);
  };

  const here = new Day(daily);
  const said = wordsFor(here);
  if (said) speak(here);
  const all = await askAbout(daily);
  // The player has not waited for the answer.
  if (table.record.id !== id || table.record.log !== log || table.viewing) return;
  if (wordsFor(all) !== said) speak(all);
}

/**
 * @param {GameRecord} game
 * @param {string} daily
 * @param {string[]} others When the player's other tries were begun.
 * @param {boolean} newDay Midnight has just passed.
 * @returns {string} Empty for today's daily, when all is as the player expects.
 */
function worth(game, daily, others, newDay) {
  const begun = game.startedAt && game.localDate;
  const today = localDate();
  const thisTry = prospect(daily, begun ?? today, others, Date.now());
  const aRestart = prospect(daily, today, others, Date.now());
  if (thisTry === "ranked") {
    if (daily === today) return begun || chosenRules() === game.rules ? "" : dailyLine(game.rules);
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

/**
 * @param {Result} best
 * @param {number | null} par
 * @param {boolean} open Whether a better win would be ranked.
 */
function alreadyWon({ history, game: { helped } }, par, open) {
  const moves = history.moves.length;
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
  // Translators: a button, which opens today's daily of the same kind.
  label: gettext("Play today’s"),
  async run() {
    const address = dailyAddress(localDate(), kindOf(table.record.rules));
    try {
      table.open(await gameAt(dealer, new URL(address, location.href)));
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      say(explainWithFullStop(error.problem));
    }
  },
});
