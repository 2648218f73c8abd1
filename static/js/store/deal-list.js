/** A list of deals that outlives their games' records, such as those had with help. */

/** @import { Key } from "./keys.js" */
/** @import { SafeStorage } from "./storage.js" */

const KEPT = 5000;

export class DealList {
  #storage;
  #key;

  /**
   * @param {SafeStorage} storage
   * @param {Key} key
   */
  constructor(storage, key) {
    this.#storage = storage;
    this.#key = key;
  }

  /**
   * @param {string} rules
   * @returns {string[]} Deals, the one added longest ago first.
   */
  under(rules) {
    return this.#storage.read(this.#key, rules)?.split(" ") ?? [];
  }

  /**
   * @param {string} rules
   * @param {string[]} deals
   */
  add(rules, ...deals) {
    const added = new Set(deals);
    const all = [...this.under(rules).filter((deal) => !added.has(deal)), ...added];
    this.#storage.write(this.#key, all.slice(-KEPT).join(" "), rules);
  }

  /** @param {[rules: string, deal: string][]} pairs */
  addAll(pairs) {
    for (const rules of new Set(pairs.map(([name]) => name))) {
      const deals = pairs.filter(([name]) => name === rules).map(([, deal]) => deal);
      this.add(rules, ...deals);
    }
  }
}
