/**
 * Which game an address means in this browser, which may know more than the server does. The twin
 * of `games/table/addresses.py`.
 */

import { localDate } from "../dates.js";
import { parseDeal } from "../engine/deals.js";
import { EngineError, NotationError } from "../engine/errors.js";
import { HINT } from "../engine/history.js";
import { KING_TUT, rulesNamed } from "../engine/rules.js";
import { KEYS } from "../store/keys.js";
import { newRecord } from "../store/records.js";
import { lastAction, rememberHelp } from "./outcome.js";
import { replay } from "./table.js";

/** @import { GameRecord } from "../store/records.js" */
/** @import { Dealer } from "./dealer.js" */

/** @param {GameRecord} record */
export const addressOf = ({ rules, deal, daily }) =>
  daily ? `/daily/${daily}/` : `/play/${rules}/${deal}/`;

/**
 * Throws an `EngineError`, saying why, where the address names no game that can be had.
 * @param {Dealer} dealer
 * @param {URL} url
 * @param {GameRecord | null} fromServer What the server put on the table; null when offline.
 * @returns {Promise<GameRecord>}
 */
export async function gameAt(dealer, url, fromServer = null) {
  const served = fromServer && takeIn(dealer, fromServer);
  const id = url.searchParams.get("game");
  const named = dealer.device.records.get(id ?? "");
  if (named && !named.forkedTo && replays(named)) return named;
  if (served?.id === id) return served;
  if (id !== null && url.searchParams.has("review")) {
    throw new NotationError({ reason: "game-not-here", text: id });
  }

  const [, section, first, second] = url.pathname.split("/");
  if (section === "daily") return onDaily(dealer, first || localDate(), served);
  if (section !== "play") return lastPlayed(dealer, served);
  if (second) return atDeal(dealer, first, second, served);
  return underRules(dealer, first ? rulesNamed(first).name : dealer.sources.chosenRules(), served);
}

/**
 * The latest unwon game on a deal, or else a new one.
 * @param {Dealer} dealer
 * @param {string} rulesName
 * @param {string} dealText
 * @param {Partial<GameRecord> | null} known What the server has said of the deal.
 * @returns {GameRecord}
 */
export function atDeal(dealer, rulesName, dealText, known = null) {
  const rules = rulesNamed(rulesName).name;
  const deal = parseDeal(dealText).code;
  const tries = dealer.device.records.all().filter((on) => on.rules === rules && on.deal === deal);
  const game = tries.find(resumable) ?? dealer.fresh({ rules, deal });
  const proof = known?.level ? { level: known.level, par: known.par ?? null } : {};
  return { ...game, ...proof, daily: known?.daily ?? game.daily };
}

/**
 * @param {Dealer} dealer
 * @param {string} date
 * @param {GameRecord | null} served
 */
async function onDaily(dealer, date, served) {
  const daily = served?.daily === date ? served : await dealer.sources.dailyOn(date);
  const known = daily ?? dealer.device.records.all().find((game) => game.daily === date);
  if (!known) throw new NotationError({ reason: "daily-not-here", text: date });
  return atDeal(dealer, KING_TUT.name, known.deal, { ...known, daily: date });
}

/**
 * The game last on this table, or else the one that the server resumed, whatever its rules.
 * @param {Dealer} dealer
 * @param {GameRecord | null} served
 */
function lastPlayed(dealer, served) {
  const { records, storage } = dealer.device;
  const last = records.get(storage.read(KEYS.table)?.id);
  if (last && !last.forkedTo && resumable(last)) return last;
  if (served?.startedAt && goesOn(served, records.all())) return served;
  return underRules(dealer, dealer.sources.chosenRules(), served);
}

/**
 * The casual game going on under these rules, or else a new one.
 * @param {Dealer} dealer
 * @param {string} rules
 * @param {GameRecord | null} served
 */
function underRules(dealer, rules, served) {
  const games = dealer.device.records.all().filter((game) => game.rules === rules && !game.daily);
  const going = games.find((game) => goesOn(game, games));
  if (going) return going;
  return served?.rules === rules && !served.startedAt ? served : dealer.next(rules);
}

/**
 * A game that was left goes on only while it is the latest of `games`, and was taken up again.
 * @param {GameRecord} game
 * @param {GameRecord[]} games
 */
function goesOn(game, games) {
  // Release 1.0 did not note `takenUp`, and resumed the latest game regardless.
  const cameBack = game.id === games[0]?.id && game.takenUp !== false;
  return (!game.movedOn || cameBack) && resumable(game);
}

/**
 * Add what the server knows of a game to what this browser does.
 * @param {Dealer} dealer
 * @param {GameRecord} fields
 */
function takeIn(dealer, fields) {
  const { device } = dealer;
  const served = newRecord({ ...fields, touchedAt: lastAction(fields) || 0 });
  if (served.log.includes(HINT)) rememberHelp(device, served);
  const hasRecord = served.startedAt || device.records.get(served.id);
  return hasRecord ? device.records.adopt(served) : dealer.fresh(served);
}

/** @param {GameRecord} game */
const resumable = (game) => game.status !== "won" && !game.refused && replays(game);

/**
 * A damaged record is left for the outbox to set aside. It must not keep the table from opening.
 * @param {GameRecord} game
 */
function replays(game) {
  try {
    replay(game);
    return true;
  } catch (error) {
    if (error instanceof EngineError) return false;
    throw error;
  }
}
