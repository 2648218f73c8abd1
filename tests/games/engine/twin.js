// What the JavaScript engine makes of a game, in the shape that test_twins.py compares.
import { parseDeal } from "../../../static/js/engine/deals.js";
import { EngineError } from "../../../static/js/engine/errors.js";
import { History, parseLog } from "../../../static/js/engine/history.js";
import { parseMove } from "../../../static/js/engine/moves.js";
import { RULE_SETS, rulesNamed } from "../../../static/js/engine/rules.js";
import { needed } from "../../../static/js/solver/partners.js";
import { plainText } from "../../../static/js/words/cards.js";
import { explain } from "../../../static/js/words/refusals.js";
import { rulesTitle } from "../../../static/js/words/table.js";

export const ruleSets = () => RULE_SETS.map((rules) => ({ ...rules, title: rulesTitle(rules) }));
export const cards = (deal) => parseDeal(deal).cards;

const replay = (rules, deal, log) =>
  History.replay(rulesNamed(rules), parseDeal(deal), parseLog(log));

export function describe(rules, deal, log) {
  const { position, moves, undone } = replay(rules, deal, log);
  const { status, score, cleared, pyramid, stock, waste, removed, passNumber } = position;
  const legal = position.legalMoves().sort();
  const piles = { pyramid, stock, waste, removed, needed: needed(position).sort() };
  return { status, score, cleared, legal, ...piles, passNumber, moves, undone };
}

const inFull = (problem) => problem && { ...problem, english: plainText(explain(problem)) };

export function refusals(rules, deal, log, moves) {
  const { position } = replay(rules, deal, log);
  return moves.map((move) => inFull(position.refusal(parseMove(move))));
}

export const english = (reason, cards) => plainText(explain({ reason, cards }));

export function problemWith(rules, deal, log) {
  try {
    replay(rules, deal, log);
    return null;
  } catch (error) {
    if (error instanceof EngineError) return inFull(error.problem);
    throw error;
  }
}
