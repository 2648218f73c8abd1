/**
 * Follow hints to the end of numbered deals, and time them.
 *
 *     node benchmarks/hints.js [--deals 500] [--rules NAME]
 *
 * Each deal is played twice: by hints alone, then with one move in five chosen at random and the
 * offer to go back taken when that loses. Times are CPU time. Exits with 1 if a winnable deal is
 * not won.
 */

import { parseArgs } from "node:util";
import { numberedDeal } from "../static/js/engine/deals.js";
import { History, UNDO } from "../static/js/engine/history.js";
import { Analyst } from "../static/js/solver/analyst.js";
import { BUDGET, finish, QUESTIONS } from "../static/js/solver/questions.js";
import { countOf, ruleSetsOf } from "./options.js";
import { peakMB, spread, timed } from "./timing.js";

/** @import { Rules } from "../static/js/engine/rules.js" */

const DETOURS = 5;
const LONGEST_GAME = 2_000;
/** These leave nothing to choose, so they need no warning. */
const CERTAIN = ["free-king", "wins"];

/** @typedef {{ times: number[], risky: number, told: number }} Tally */

/**
 * @param {History} start
 * @param {number} detours
 * @param {Tally} tally
 */
function follow(start, detours, tally) {
  const analyst = new Analyst(start.rules, start.deal);
  const checker = new Analyst(start.rules, start.deal);
  let history = start;
  let left = detours;
  let chance = Number(start.deal.number);
  while (!history.position.won && history.log.length < LONGEST_GAME) {
    const legal = history.position.legalMoves();
    chance = (chance * 48271) % (2 ** 31 - 1);
    if (left && legal.length && chance % 5 === 0) {
      history = history.after(legal[(chance >> 8) % legal.length]);
      left--;
      continue;
    }
    const { answer: hint, ms } = timed(() =>
      finish(QUESTIONS.hint(analyst, history, { positions: BUDGET }, {})),
    );
    tally.times.push(ms);
    if (hint.verdict === "winnable" && someMoveLoses(checker, history)) {
      tally.risky++;
      const { reason, doom, partners } = hint.why;
      if (doom || partners || CERTAIN.includes(reason)) tally.told++;
    }
    if (hint.verdict === "winnable" && hint.move) history = history.after(hint.move);
    else if (hint.goBackTo === null) return { moves: null, verdict: hint.verdict, analyst };
    else history = history.after(...Array(history.moves.length - hint.goBackTo).fill(UNDO));
  }
  return {
    moves: history.position.won ? history.moves.length : null,
    verdict: "winnable",
    analyst,
  };
}

/**
 * @param {Analyst} analyst
 * @param {History} history
 */
const someMoveLoses = (analyst, { position }) =>
  position
    .legalMoves()
    .some(
      (move) =>
        finish(analyst.verdict(position.after(move), { positions: BUDGET })) === "unwinnable",
    );

/**
 * @param {Rules} rules
 * @param {number} deals
 */
function measure(rules, deals) {
  /** @type {Tally} */
  const tally = { times: [], risky: 0, told: 0 };
  const count = { winnable: 0, unknown: 0, won: 0, wonAfterDetours: 0, parProved: 0 };
  let timesPar = 0;
  for (let number = 1; number <= deals; number++) {
    const start = History.replay(rules, numberedDeal(number));
    const { moves, verdict, analyst } = follow(start, 0, tally);
    if (verdict === "unknown") count.unknown++;
    if (verdict !== "winnable") continue;
    count.winnable++;
    if (follow(start, DETOURS, tally).moves) count.wonAfterDetours++;
    if (!moves) continue;
    count.won++;
    const par = finish(QUESTIONS.par(analyst, start, { positions: BUDGET }));
    if (par) count.parProved++;
    if (par) timesPar += moves / par;
  }
  if (count.unknown || Math.min(count.won, count.wonAfterDetours) < count.winnable) {
    process.exitCode = 1;
  }
  return {
    rules: rules.name,
    ...count,
    timesPar: (timesPar / count.parProved).toFixed(3),
    "a reason where some move loses, %": ((100 * tally.told) / tally.risky).toFixed(1),
    "a hint, ms (median / p99 / max)": spread(tally.times),
    peakMB: peakMB(),
  };
}

const { values } = parseArgs({
  options: { deals: { type: "string", default: "500" }, rules: { type: "string" } },
});
const deals = countOf("--deals", values.deals);
for (const rules of ruleSetsOf(values.rules)) {
  console.log(JSON.stringify(measure(rules, deals)));
}
