// The builder's measures, taken again of the chambers that ship.
import { Guide } from "../../../scripts/journey/guide.js";
import { considered } from "../../../scripts/journey/ideas.js";
import { difficulty, trapsMet } from "../../../scripts/journey/measures.js";
import { ANKHS, ankhsLost, goes, mean } from "../../../scripts/journey/player.js";
import { TOMBS } from "../../../scripts/journey/tombs.js";
import { Position } from "../../../static/js/engine/position.js";
import { startOf } from "../../../static/js/game/puzzle-codes.js";

const FRESH_SEED = 2_000_000;

export function measure(id, number) {
  const start = startOf(id);
  const guide = new Guide(start.rules, start.deal);
  const [taught, lacking] = [number, number - 1].map((learnt) =>
    goes(guide, start, { learnt }, 10, FRESH_SEED),
  );
  return {
    cleared: mean(taught, (go) => go.lost < ANKHS),
    taught: ankhsLost(taught),
    lacking: ankhsLost(lacking),
    traps: trapsMet(guide, start, TOMBS[number - 1]),
    difficulty: start.moves.length ? difficulty(guide, start) : null,
  };
}

/** Whether a player's choices on the first pass would be the same with the unseen cards reversed. */
export function ignoresUnseenCards(id, learnt) {
  let { position } = startOf(id);
  while (position.stock.length && !position.won) {
    const { rules, pyramid, stock, waste, removed, openCard } = position;
    const shown = openCard ? 1 : 0;
    const reversed = [...stock.slice(0, shown), ...stock.slice(shown).reverse()];
    const [real, other] = [position, new Position(rules, pyramid, reversed, waste, removed)].map(
      (each) => considered(learnt, each, true),
    );
    if (String(real) !== String(other)) return false;
    position = position.after(real[0] ?? position.stockMove());
  }
  return true;
}
