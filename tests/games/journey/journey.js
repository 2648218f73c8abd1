// The builder's measures, taken again of the chambers that ship.
import { Guide } from "../../../scripts/journey/guide.js";
import { difficulty, trapsMet } from "../../../scripts/journey/measures.js";
import { ANKHS, ankhsLost, goes, mean } from "../../../scripts/journey/player.js";
import { TOMBS } from "../../../scripts/journey/tombs.js";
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
    lost: { taught: ankhsLost(taught), lacking: ankhsLost(lacking) },
    traps: trapsMet(guide, start, TOMBS[number - 1]),
    difficulty: start.moves.length ? difficulty(guide, start) : null,
  };
}
