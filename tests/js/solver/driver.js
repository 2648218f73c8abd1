// The browser's solver, as plain functions of a rule set, a deal and a log.
import { parseDeal } from "../../../static/js/engine/deals.js";
import { History, parseLog } from "../../../static/js/engine/history.js";
import { layoutOf } from "../../../static/js/engine/layouts.js";
import { rulesNamed } from "../../../static/js/engine/rules.js";
import { Analyst } from "../../../static/js/solver/analyst.js";
import { CAUSES } from "../../../static/js/solver/causes.js";
import { FATES } from "../../../static/js/solver/doom.js";
import { Memo } from "../../../static/js/solver/memo.js";
import { BUDGET, finish, QUESTIONS } from "../../../static/js/solver/questions.js";
import { REASONS } from "../../../static/js/solver/reasons.js";

export const replay = (rules, deal, log) =>
  History.replay(rulesNamed(rules), parseDeal(deal), parseLog(log));

const LONGER_THAN_ANY_WIN = 400;

let game;
let analyst;

/** What a reload does. */
export function forget() {
  game = undefined;
}

function answer(topic, history, { positions = BUDGET, ...known } = {}) {
  const asked = `${history.rules.name}/${history.deal.code}`;
  if (game !== asked) analyst = new Analyst(history.rules, history.deal);
  game = asked;
  return finish(QUESTIONS[topic](analyst, history, { positions }, known));
}

export const ask = (topic, rules, deal, log, options) =>
  answer(topic, replay(rules, deal, log), options);

/** Under rules that need have no name, as `scripts/export_rules.py` writes them. */
export function parsUnder(exported, deals) {
  const { rows, columns, ...fields } = JSON.parse(exported);
  const rules = { ...fields, layout: layoutOf(rows, columns) };
  return deals.map((deal) => answer("par", History.replay(rules, parseDeal(`${deal}`))));
}

export function askTwiceInTurns(topic, ...asked) {
  const history = replay(...asked);
  const shared = new Analyst(history.rules, history.deal);
  const works = [1, 2].map(() => QUESTIONS[topic](shared, history, { positions: BUDGET }, {}));
  const answers = [];
  while (!(answers[0] && answers[1])) {
    for (const [at, work] of works.entries()) answers[at] ??= work.next().value;
  }
  return answers;
}

/** Play each hint until the game is won, and return them all. */
export function follow(rules, deal, log, reloading) {
  let history = replay(rules, deal, log);
  const hints = [];
  while (!history.position.won) {
    if (hints.length > LONGER_THAN_ANY_WIN) throw new Error("The hints go round in circles");
    if (reloading) forget();
    const hint = answer("hint", history);
    hints.push(hint);
    history = history.after(hint.move);
  }
  return hints;
}

export const codes = () => ({ reasons: REASONS, fates: FATES, causes: CAUSES });

export function overfill(bits, count) {
  const memo = new Memo(bits);
  const keys = Array.from({ length: count }, (_, at) => at + 1);
  for (const key of keys) memo.set(key, -key, key);
  return keys.map((key) => memo.get(key, -key));
}
