/** What counts as help. The twin of `games/saving/help.py`. */

import { HINT } from "../engine/history.js";
import { newRecord } from "../store/records.js";
import { lastMove } from "./outcome.js";

/** @import { Device } from "../store/device.js" */
/** @import { GameRecord } from "../store/records.js" */
/** @typedef {Pick<GameRecord, "rules" | "deal">} OnDeal */

/**
 * Whether any of these changes the board, as all but a `hint` do.
 * @param {readonly string[]} actions
 */
export const plays = (actions) => actions.some((action) => action !== HINT);

/**
 * Whether a move of a game came after help on its deal.
 * @param {GameRecord} game
 */
export function wasHelped(game) {
  const log = game.log.split(" ");
  const hinted = log.includes(HINT) && plays(log.slice(log.indexOf(HINT)));
  return hinted || Date.parse(game.helpedAt ?? "") < lastMove(game);
}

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
  device.records.put(newRecord({ rules, deal, helpedAt, unsent: true, touchedAt: 0 }));
}
