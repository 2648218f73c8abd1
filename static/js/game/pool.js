/** Chooses new deals from the pool of winnable ones. The twin of `games/deals/pool.py`. */

import { LAST_NUMBER } from "../engine/deals.js";

/** @typedef {Record<string, Record<string, number[]>>} ByLevel For each rule set. */
/** @typedef {ByLevel & {grades?: ByLevel}} Pool As `/deals.json` packs it. */
/** @typedef {{deal: string, level: string | null, par: number | null}} KnownDeal */
/** @typedef {KnownDeal & {grade: number}} GradedDeal */

/**
 * @param {Pool} pool
 * @param {string} rules
 * @returns {GradedDeal[]}
 */
export function provenUnder(pool, rules) {
  const proven = [];
  for (const [level, steps] of Object.entries(pool[rules] ?? {})) {
    const grades = pool.grades?.[rules][level] ?? [];
    let number = 0;
    for (let at = 0; at < steps.length; at += 2) {
      number += steps[at];
      const par = steps[at + 1] || null;
      proven.push({ deal: String(number), level, par, grade: grades[at / 2] });
    }
  }
  return proven;
}

/**
 * A deal that is new to the player or, once all are used up, the one had longest ago. Where none
 * fits it is a random one, and the table says so.
 * @param {GradedDeal[]} proven
 * @param {string | number} wanted A level, or the player's grade.
 * @param {string[]} had The longest ago first.
 * @returns {KnownDeal}
 */
export function nextDeal(proven, wanted, had) {
  const [best, all] = fitting(proven, wanted);
  if (!all.length) return { deal: String(1 + below(LAST_NUMBER)), level: null, par: null };
  const order = new Map(had.map((deal, at) => [deal, at]));
  for (const deals of [best, all]) {
    const unseen = deals.filter(({ deal }) => !order.has(deal));
    if (unseen.length) return unseen[below(unseen.length)];
  }
  return all.sort((a, b) => Number(order.get(a.deal)) - Number(order.get(b.deal)))[0];
}

/**
 * The deals that fit best, and then all that will do.
 * @param {GradedDeal[]} proven
 * @param {string | number} wanted
 */
function fitting(proven, wanted) {
  if (typeof wanted === "string") return [[], proven.filter(({ level }) => level === wanted)];
  const near = proven.filter(({ grade }) => Math.abs(grade - wanted) <= 1);
  return [near.filter(({ grade }) => grade === wanted), near.length ? near : proven];
}

/** @param {number} limit */
const below = (limit) => Math.floor(Math.random() * limit);
