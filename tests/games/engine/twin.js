// What the JavaScript engine makes of a game, in the shape that test_twins.py compares.
import { parseDeal } from "../../../static/js/engine/deals.js";
import { EngineError } from "../../../static/js/engine/errors.js";
import { History, parseLog } from "../../../static/js/engine/history.js";
import { parseMove } from "../../../static/js/engine/moves.js";
import { RULE_SETS, rulesNamed } from "../../../static/js/engine/rules.js";

export const ruleSets = () => RULE_SETS;
export const cards = (deal) => parseDeal(deal).cards;

const replay = (rules, deal, log) =>
  History.replay(rulesNamed(rules), parseDeal(deal), parseLog(log));

export function describe(rules, deal, log) {
  const { position, moves, undone } = replay(rules, deal, log);
  const { status, pyramid, stock, waste, removed, passNumber } = position;
  const legal = position.legalMoves().sort();
  return { status, legal, pyramid, stock, waste, removed, passNumber, moves, undone };
}

export function objections(rules, deal, log, moves) {
  const { position } = replay(rules, deal, log);
  return moves.map((move) => position.objection(parseMove(move)));
}

export function accepts(rules, deal, log) {
  try {
    return Boolean(replay(rules, deal, log));
  } catch (error) {
    if (error instanceof EngineError) return false;
    throw error;
  }
}
