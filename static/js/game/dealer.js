/** Makes the record of each new game, online or off. */

import { newRecord } from "../store/records.js";
import { carriedHelp } from "./outcome.js";
import { nextDeal, provenUnder } from "./pool.js";

/** @import { Device } from "../store/device.js" */
/** @import { GameRecord } from "../store/records.js" */
/** @import { KnownDeal, Pool } from "./pool.js" */

/**
 * What only a page can supply.
 * @typedef {object} Sources
 * @property {() => string} chosenRules The rule set that Settings choose.
 * @property {() => string} wantedDeals The `deals` setting.
 * @property {() => Promise<Pool>} loadPool
 * @property {(date: string) => Promise<KnownDeal | null>} dailyOn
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

  /**
   * A game that is yet to be played.
   * @param {Parameters<typeof newRecord>[0]} fields
   * @param {readonly string[]} moves Those that it begins with.
   */
  fresh(fields, moves = []) {
    return newRecord({ ...fields, log: [...carriedHelp(this.device, fields), ...moves].join(" ") });
  }

  /** A game on a deal of the kind that Settings ask for. */
  async next(rules = this.sources.chosenRules()) {
    const wanted = this.sources.wantedDeals();
    const proven = wanted === "random" ? [] : provenUnder(await this.sources.loadPool(), rules);
    return this.fresh({ rules, ...nextDeal(proven, wanted, this.device.dealt.under(rules)) });
  }

  /**
   * The same cards again, as a game of its own.
   * @param {GameRecord} game
   */
  restart({ rules, deal, level, par, daily }) {
    return this.fresh({ rules, deal, level, par, daily });
  }

  /**
   * Another try from part-way through a game, in that game's family.
   * @param {GameRecord} game
   * @param {readonly string[]} moves The ones that it keeps.
   */
  retry(game, moves) {
    const { rules, deal, level, par, daily } = game;
    const inherited = {
      parent: game.startedAt ? game.id : game.parent,
      // It has the old game's moves, so it has the old game's time as well.
      elapsedMs: moves.length ? game.elapsedMs : 0,
      // A retry of a daily is still the game that was begun on its date.
      localDate: daily ? game.localDate : null,
    };
    return this.fresh({ rules, deal, level, par, daily, ...inherited }, moves);
  }

  /**
   * What the pool says of a game's deal, if it is there.
   * @param {GameRecord} game
   */
  async proven({ rules, deal }) {
    return provenUnder(await this.sources.loadPool(), rules).find((each) => each.deal === deal);
  }
}
