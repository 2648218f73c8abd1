/**
 * Review games of eager play, which takes a random removal whenever there is one.
 *
 *     node benchmarks/reviews.js [--losses 300] [--rules NAME] [--hopeless]
 *
 * Deals are played from number 1 until enough winnable ones are lost; `--hopeless` counts deals that
 * could never be won instead. The wins on the way are reviewed too. Times are CPU time. Exits with 1
 * if fewer than 95% of the losses get a reason.
 */

import { parseArgs } from "node:util";
import { numberedDeal } from "../static/js/engine/deals.js";
import { History } from "../static/js/engine/history.js";
import { Analyst } from "../static/js/solver/analyst.js";
import { BUDGET, finish, QUESTIONS } from "../static/js/solver/questions.js";
import { countOf, ruleSetsOf } from "./options.js";
import { peakMB, spread, timed } from "./timing.js";

/** @import { Rules } from "../static/js/engine/rules.js" */

const EXPLAINED = 0.95;
const WINS = 50;

/**
 * @param {Rules} rules
 * @param {number} number
 */
function playEagerly(rules, number) {
  let history = History.replay(rules, numberedDeal(number));
  let chance = number;
  while (history.position.status === "playing") {
    const removals = history.position.removals();
    const moves = removals.length ? removals : history.position.legalMoves();
    chance = (chance * 48271) % (2 ** 31 - 1);
    history = history.after(moves[(chance >> 8) % moves.length]);
  }
  return history;
}

/**
 * @param {History} game
 * @returns {{ ms: number, whole: boolean }} `whole` if every move over par was placed.
 */
function reviewWin(game) {
  const fresh = () => new Analyst(game.rules, game.deal);
  const par = finish(QUESTIONS.par(fresh(), game, { positions: BUDGET }));
  const { answer, ms } = timed(() =>
    finish(QUESTIONS.detours(fresh(), game, { positions: BUDGET }, { par })),
  );
  const placed = answer.reduce((sum, { cost }) => sum + cost, 0);
  return { ms, whole: game.moves.length - placed === par };
}

/**
 * @param {Rules} rules
 * @param {number} losses
 * @param {boolean} hopeless
 */
function measure(rules, losses, hopeless) {
  /** @type {Record<string, number>} */
  const count = { unknown: 0 };
  const times = [];
  const wins = [];
  for (let number = 1; times.length < losses; number++) {
    const game = playEagerly(rules, number);
    if (game.position.won) {
      if (!hopeless && wins.length < WINS) wins.push(reviewWin(game));
      continue;
    }
    const analyst = () => new Analyst(rules, game.deal);
    const verdict = finish(analyst().verdict(game.positions[0], { positions: BUDGET }));
    if ((verdict === "unwinnable") !== hopeless) continue;
    const { answer, ms } = timed(() =>
      finish(QUESTIONS.loss(analyst(), game, { positions: BUDGET }, {})),
    );
    times.push(ms);
    const { doom, losingMove } = answer;
    for (const key of [doom?.reason ?? "unknown", losingMove?.judgement ?? "no losing move"]) {
      count[key] = (count[key] ?? 0) + 1;
    }
  }
  if (count.unknown > losses * (1 - EXPLAINED)) process.exitCode = 1;
  return {
    rules: rules.name,
    ...count,
    "a loss, ms (median / p99 / max)": spread(times),
    wins: wins.length,
    wholeWins: wins.filter(({ whole }) => whole).length,
    "a win, ms": wins.length ? spread(wins.map(({ ms }) => ms)) : null,
    peakMB: peakMB(),
  };
}

const { values } = parseArgs({
  options: {
    losses: { type: "string", default: "300" },
    rules: { type: "string" },
    hopeless: { type: "boolean", default: false },
  },
});
const losses = countOf("--losses", values.losses);
for (const rules of ruleSetsOf(values.rules)) {
  console.log(JSON.stringify(measure(rules, losses, values.hopeless)));
}
