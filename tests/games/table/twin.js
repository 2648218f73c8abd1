// What the browser's half of the table makes of a game, in the Python half's own shape.
import { PACK } from "../../../static/js/engine/cards.js";
import { parseDeal } from "../../../static/js/engine/deals.js";
import { History, parseLog } from "../../../static/js/engine/history.js";
import { rulesNamed } from "../../../static/js/engine/rules.js";
import { boardOf } from "../../../static/js/game/board.js";
import { tap } from "../../../static/js/game/taps.js";
import { plainText } from "../../../static/js/words/cards.js";
import { explain } from "../../../static/js/words/refusals.js";

export * from "../../../static/js/words/table.js";

const replay = (rules, deal, log) =>
  History.replay(rulesNamed(rules), parseDeal(deal), parseLog(log));

export function board(since, rules, deal, log) {
  const earlier = since === null ? undefined : replay(rules, deal, log.split(" ", since).join(" "));
  const { cards, stock, ...rest } = boardOf(replay(rules, deal, log), "", earlier?.position);
  return [...Object.values(rest), cards.map(Object.values), stock && Object.values(stock)];
}

export function taps(selected, oneTap, ...game) {
  const { position } = replay(...game);
  return PACK.map((card) => {
    const { move, selected: now, refusal } = tap(position, selected, card, oneTap);
    return [move, now, refusal && [refusal.reason, refusal.cards, plainText(explain(refusal))]];
  });
}
