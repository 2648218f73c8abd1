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
import { RULE_SETS, rulesNamed } from "../static/js/engine/rules.js";
import { Analyst } from "../static/js/solver/analyst.js";
import { BUDGET, finish, QUESTIONS } from "../static/js/solver/questions.js";

/** @import { Rules } from "../static/js/engine/rules.js" */

const DETOURS = 5;
const LONGEST_GAME = 2_000;

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * @param {History} start
 * @param {number} detours
 * @param {{ every: number[], searched: number[] }} times
 */
function follow(start, detours, times) {
  const analyst = new Analyst(start.rules, start.deal);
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
    const onPlan = analyst.planned(history.position);
    const began = cpuMs();
    const hint = finish(QUESTIONS.hint(analyst, history, { positions: BUDGET }));
    const spent = cpuMs() - began;
    times.every.push(spent);
    if (!onPlan) times.searched.push(spent);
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

/** @param {number[]} times */
function spread(times) {
  times.sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => times[Math.ceil(times.length * share) - 1].toFixed(1);
  return `${at(0.5)} / ${at(0.99)} / ${at(1)}`;
}

/**
 * @param {Rules} rules
 * @param {number} deals
 */
function measure(rules, deals) {
  const times = { every: [], searched: [] };
  const count = { winnable: 0, unknown: 0, won: 0, wonAfterDetours: 0, parProved: 0 };
  let timesPar = 0;
  for (let number = 1; number <= deals; number++) {
    const start = History.replay(rules, numberedDeal(number));
    const { moves, verdict, analyst } = follow(start, 0, times);
    if (verdict === "unknown") count.unknown++;
    if (verdict !== "winnable") continue;
    count.winnable++;
    if (follow(start, DETOURS, times).moves) count.wonAfterDetours++;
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
    "every hint, ms (median / p99 / max)": spread(times.every),
    "hints that searched, ms": spread(times.searched),
    peakMB: Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

const { values } = parseArgs({
  options: { deals: { type: "string", default: "500" }, rules: { type: "string" } },
});
const deals = Number(values.deals);
if (!Number.isInteger(deals) || deals < 1) throw new Error("--deals takes a whole number above 0");
for (const rules of values.rules ? [rulesNamed(values.rules)] : RULE_SETS) {
  console.log(JSON.stringify(measure(rules, deals)));
}
