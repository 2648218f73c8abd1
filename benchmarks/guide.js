/**
 * A careless player with the guide: a random pair whenever there is one, and never again what was
 * just taken back.
 *
 *     node benchmarks/guide.js [--deals 200] [--rules NAME]
 *
 * Deals are played from number 1 until there have been so many winnable ones. Times are CPU time for
 * a catch, whose search starts from what the earlier moves' have proved. Exits with 1 if a deal is lost.
 */

import { parseArgs } from "node:util";
import { numberedDeal } from "../static/js/engine/deals.js";
import { HINT, History, UNDO } from "../static/js/engine/history.js";
import { Analyst } from "../static/js/solver/analyst.js";
import { BUDGET, finish, QUESTIONS } from "../static/js/solver/questions.js";
import { countOf, ruleSetsOf } from "./options.js";
import { spread, timed } from "./timing.js";

/** @import { Rules } from "../static/js/engine/rules.js" */

/**
 * @param {History} start
 * @param {number} seed
 */
function playGuided(start, seed) {
  const analyst = new Analyst(start.rules, start.deal);
  const catches = [];
  let [game, chance] = [start, seed];
  /** @type {string[]} */
  let refused = [];
  while (game.position.status === "playing") {
    const removals = game.position.removals().filter((move) => !refused.includes(move));
    chance = (chance * 48271) % (2 ** 31 - 1);
    const move = removals[(chance >> 8) % removals.length] ?? game.position.stockMove();
    game = game.after(move);
    const asked = timed(() => finish(QUESTIONS.catch(analyst, game, { positions: BUDGET }, {})));
    refused = asked.answer ? [...refused, move] : [];
    if (!asked.answer) continue;
    catches.push({ ...asked.answer, ms: asked.ms });
    game = game.after(HINT, UNDO);
  }
  return { won: game.position.won, catches };
}

/**
 * @param {Rules} rules
 * @param {number} deals
 */
function measure(rules, deals) {
  const games = [];
  for (let number = 1; games.length < deals; number++) {
    const start = History.replay(rules, numberedDeal(number));
    const verdict = new Analyst(rules, start.deal).verdict(start.position, { positions: BUDGET });
    if (finish(verdict) === "winnable") games.push(playGuided(start, number));
  }
  const won = games.filter((game) => game.won).length;
  if (won < deals) process.exitCode = 1;
  const catches = games.flatMap((game) => game.catches);
  return {
    rules: rules.name,
    won,
    catches: catches.length,
    namingNoCard: catches.filter(({ card, atRisk }) => !card && !atRisk.length).length,
    badLuck: catches.filter(({ judgement, odds }) => judgement === "luck" && odds).length,
    "ms (median / p99 / max)": spread(catches.map(({ ms }) => ms)),
  };
}

const { values } = parseArgs({
  options: { deals: { type: "string", default: "200" }, rules: { type: "string" } },
});
const deals = countOf("--deals", values.deals);
for (const rules of ruleSetsOf(values.rules)) {
  console.log(JSON.stringify(measure(rules, deals)));
}
