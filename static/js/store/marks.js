/** What outlives a game's record: which deals this player has had, and which with help. */

import { storage } from "./storage.js";

const KEPT = 5000;

class Marks {
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /**
   * @param {string} rules
   * @returns {string[]} Deals, the oldest mark first.
   */
  under(rules) {
    return storage.read(`${this.#name}:${rules}`)?.split(" ") ?? [];
  }

  /**
   * @param {string} rules
   * @param {string} deal
   */
  has(rules, deal) {
    return this.under(rules).includes(deal);
  }

  /**
   * @param {string} rules
   * @param {string[]} deals
   */
  add(rules, ...deals) {
    const added = new Set(deals);
    const all = [...this.under(rules).filter((deal) => !added.has(deal)), ...added];
    storage.write(`${this.#name}:${rules}`, all.slice(-KEPT).join(" "));
  }

  /** @param {[rules: string, deal: string][]} pairs */
  learn(pairs) {
    for (const rules of new Set(pairs.map(([name]) => name))) {
      this.add(rules, ...pairs.flatMap(([name, deal]) => (name === rules ? deal : [])));
    }
  }
}

export const dealt = new Marks("dealt");
export const helped = new Marks("helped");
