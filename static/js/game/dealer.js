/** Makes the record of each new game, online or off. */

import { newRecord } from "../store/records.js";
import { gradeOf } from "./grades.js";
import { nextDeal, provenUnder } from "./pool.js";
import { bestsUnder, progressOn } from "./progress.js";

/** @import { Device } from "../store/device.js" */
/** @import { GameRecord } from "../store/records.js" */
/** @import { Kind } from "../daily-kinds.js" */
/** @import { KnownDeal, Pool } from "./pool.js" */

/**
 * What only a page can supply.
 * @typedef {object} Sources
 * @property {() => string} chosenRules The rule set that the player has chosen.
 * @property {() => string} wantedDeals The `deals` setting.
 * @property {() => Promise<Pool>} loadPool
 * @property {(date: string, kind: Kind) => Promise<KnownDeal & {rules: string} | null>} dailyOn
 */

export class Dealer {
  /**
   * @param {Device} device
   * @param {Sources} sources
   */
  constructor(device, sources) {
    this.device = device;
    this.sources = sources;
  }

  /** A game of the player's own, on a deal of the level that the player has chosen. */
  async next(rules = this.sources.chosenRules()) {
    const wanted = this.sources.wantedDeals();
    const pool = wanted === "random" ? {} : await this.sources.loadPool();
    const level = wanted === "winnable" ? this.gradeUnder(rules, pool) : wanted;
    const dealt = nextDeal(provenUnder(pool, rules), level, this.device.dealt.under(rules));
    return newRecord({ rules, ...dealt, wanted, random: !dealt.level });
  }

  /**
   * Whether New dealt a game at another level than is chosen now, and it is still untouched.
   * @param {GameRecord} game
   */
  isOutdated({ wanted, startedAt }) {
    return !startedAt && Boolean(wanted) && wanted !== this.sources.wantedDeals();
  }

  /**
   * @param {string} rules
   * @param {Pool} pool
   */
  gradeUnder(rules, pool) {
    return gradeOf(bestsUnder(progressOn(this.device, pool), rules).skill);
  }

  /**
   * The same cards again, as a game of its own.
   * @param {GameRecord} game
   */
  restart({ rules, deal, level, grade, par, daily, random, beside }) {
    return newRecord({ rules, deal, level, grade, par, daily, random, beside });
  }

  /**
   * Another try from part-way through a game, in that game's family.
   * @param {GameRecord} game
   * @param {readonly string[]} moves The ones that it keeps.
   */
  retry(game, moves) {
    return {
      ...this.restart(game),
      log: moves.join(" "),
      parent: game.startedAt ? game.id : game.parent,
      // It has the old game's moves, so it has the old game's time as well.
      elapsedMs: moves.length ? game.elapsedMs : 0,
    };
  }

  /**
   * What the pool says of a game's deal, if it is there.
   * @param {GameRecord} game
   */
  async proven({ rules, deal }) {
    return provenUnder(await this.sources.loadPool(), rules).find((each) => each.deal === deal);
  }
}
