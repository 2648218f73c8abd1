/**
 * How many more deals each strategy tip wins, in percentage points with a paired 95% interval.
 *
 *     node benchmarks/tips/gains.js [--rules king-tut] [--first 1] [--deals 20000]
 *
 * "Alone" is against the eager player, who takes a random pair or king if there is one, and otherwise
 * draws. "With the rest" is against one who follows the other kept tips. A tip is kept for a game if
 * both gains are clear of zero. Every player gets the same deals, winnable or not, and the same luck,
 * so the figures repeat exactly.
 *
 * The tips were chosen on deals 100,001 to 112,000, so measure on others. Only `king-tut` and
 * `pyramid` were used, with no undo. The intervals are not widened for the number of tips tried.
 */

import { readOptions } from "./options.js";
import { wins } from "./player.js";
import { TIPS } from "./policies.js";

/** The tips on the rules page. One tip may be several policies, joined by `+`. */
const KEPT_FOR_ALL = ["save-partner", "frees-more"];
const KEPT_FOR_THREES = ["keep-waste-king", "look-first+lens-best"];
const OTHERS = [
  "king-first",
  "pyramid-partner",
  "pyramid-first",
  "lower-partner",
  "look-first",
  "look-first+lens-any",
  "look-first+take-late",
  "waste-first",
  "free-or-wait",
  "keep-pyramid-pair",
];

const { rules, deals } = readOptions(20_000);
const kept = rules.draw === 3 ? [...KEPT_FOR_ALL, ...KEPT_FOR_THREES] : KEPT_FOR_ALL;

/** @type {Map<string, number[]>} */
const played = new Map();

/**
 * For each deal, 1 if a player who follows these tips wins it, or else 0.
 * @param {string[]} tips
 */
function results(tips) {
  const wanted = tips.flatMap((tip) => tip.split("+"));
  const names = Object.keys(TIPS).filter((name) => wanted.includes(name));
  const policies = names.map((name) => TIPS[name]);
  const won = played.get(names.join()) ?? deals.map((deal) => Number(wins(rules, deal, policies)));
  played.set(names.join(), won);
  return won;
}

/** @param {number[]} numbers */
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

/** @param {number} share */
const points = (share) => (100 * share).toFixed(2);

/**
 * @param {string[]} added
 * @param {string[]} base
 */
function gain(added, base) {
  const without = results(base);
  const differences = results([...base, ...added]).map((won, at) => won - without[at]);
  const average = mean(differences);
  const variance = mean(differences.map((difference) => (difference - average) ** 2));
  return `${points(average)} ± ${points(1.96 * Math.sqrt(variance / deals.length))}`;
}

console.log(`${rules.name}, deals ${deals[0].number} to ${deals.at(-1)?.number}`);
console.log(`eager: ${points(mean(results([])))}% won`);
console.log(`all kept tips: ${points(mean(results(kept)))}% won, a gain of ${gain(kept, [])}`);
for (const tip of [...KEPT_FOR_ALL, ...KEPT_FOR_THREES, ...OTHERS]) {
  const alone = gain([tip], []);
  const rest = kept.filter((other) => other !== tip);
  // A tip that shares a policy with a kept one is a rival to it, and takes its place.
  const company = rest.filter((other) => other.split("+")[0] !== tip.split("+")[0]);
  console.log(`${tip}: alone ${alone}, with the rest ${gain([tip], company)}`);
}
