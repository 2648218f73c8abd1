/** Chooses new deals from the pool of winnable ones. The twin of `games/deals/pool.py`. */

import { LAST_NUMBER } from "../engine/deals.js";

/** @typedef {Record<string, Record<string, number[]>>} Pool As `/deals.json` packs it. */
/** @typedef {{deal: string, level: string | null, par: number | null}} KnownDeal */

/**
 * @param {Pool} pool
 * @param {string} rules
 * @returns {KnownDeal[]}
 */
export function provenUnder(pool, rules) {
  const proven = [];
  for (const [level, steps] of Object.entries(pool[rules] ?? {})) {
    let number = 0;
    for (let at = 0; at < steps.length; at += 2) {
      number += steps[at];
      proven.push({ deal: String(number), level, par: steps[at + 1] || null });
    }
  }
  return proven;
}

/**
 * A deal that is new to the player or, once all are used up, the one had longest ago. Where none
 * fits it is a random one, and the table says so.
 * @param {KnownDeal[]} proven
 * @param {string} wanted The `deals` setting.
 * @param {string[]} had The longest ago first.
 * @returns {KnownDeal}
 */
export function nextDeal(proven, wanted, had) {
  const fitting = proven.filter(({ level }) => wanted === "winnable" || wanted === level);
  if (!fitting.length) return { deal: String(1 + below(LAST_NUMBER)), level: null, par: null };
  const order = new Map(had.map((deal, at) => [deal, at]));
  const unseen = fitting.filter(({ deal }) => !order.has(deal));
  if (unseen.length) return unseen[below(unseen.length)];
  return fitting.sort((a, b) => Number(order.get(a.deal)) - Number(order.get(b.deal)))[0];
}

/** @param {number} limit */
const below = (limit) => Math.floor(Math.random() * limit);
