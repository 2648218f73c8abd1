/** The deals on which the player has had help, so that later moves there are marked. */

import { newRecord } from "../store/records.js";

/** @import { Device } from "../store/device.js" */
/** @import { GameRecord } from "../store/records.js" */
/** @typedef {Pick<GameRecord, "rules" | "deal">} OnDeal */

/**
 * @param {Device} device
 * @param {OnDeal} game
 */
export const hasHadHelp = (device, { rules, deal }) => device.helped.under(rules).includes(deal);

/**
 * @param {Device} device
 * @param {OnDeal} game
 */
export const rememberHelp = (device, { rules, deal }) => device.helped.add(rules, deal);

/**
 * Note help that was had away from the table. The outbox tells the server, by an unplayed game.
 * @param {Device} device
 * @param {OnDeal} game
 */
export function noteHelpOffTable(device, { rules, deal }) {
  if (hasHadHelp(device, { rules, deal })) return;
  rememberHelp(device, { rules, deal });
  const helpedAt = new Date().toISOString();
  device.records.put(
    newRecord({ rules, deal, helpedAt, beside: true, unsent: true, touchedAt: 0 }),
  );
}
