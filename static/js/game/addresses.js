/**
 * Which game an address means in this browser, which may know more than the server does. The twin
 * of `games/table/addresses.py`.
 *
 * A rule set has one game of the player's own, and a deal has one try in progress. Each is the one
 * last played there, unless it is over.
 */

import { dailyAddress, KINDS, kindOf } from "../daily-kinds.js";
import { localDate } from "../dates.js";
import { EngineError, NotationError } from "../engine/errors.js";
import { KING_TUT, RULE_SETS, rulesNamed } from "../engine/rules.js";
import { newRecord } from "../store/records.js";
import { rememberHelp } from "./help.js";
import { inPlay, lastMove, lastPlayed } from "./outcome.js";
import { replay } from "./table.js";
import { typedDeal } from "./typed.js";

/** @import { GameRecord } from "../store/records.js" */
/** @import { Dealer } from "./dealer.js" */
/** @typedef {GameRecord & {hadHelp?: boolean, passedOver?: GameRecord[]}} Served See `Table.record` on the server. */

/**
 * The address of a game's deal, which is the one to share.
 * @param {GameRecord} record
 */
export const addressOf = ({ rules, deal, daily }) =>
  daily ? dailyAddress(daily, kindOf(rules)) : `/play/${rules}/${deal}/`;

/**
 * The address of this very game.
 * @param {GameRecord} record
 */
export const linkTo = (record) => `${addressOf(record)}?game=${record.id}`;

/**
 * Throws an `EngineError`, saying why, where the address names no game that can be had.
 * @param {Dealer} dealer
 * @param {URL} url
 * @param {Served | null} fromServer What the server put on the table; null when offline.
 * @returns {Promise<GameRecord>}
 */
export async function gameAt(dealer, url, fromServer = null) {
  for (const game of fromServer?.passedOver ?? []) takeIn(dealer, game);
  const served = fromServer && takeIn(dealer, fromServer);
  const query = url.searchParams;
  const id = query.get("game");
  const named = dealer.device.records.get(id ?? "");
  if (named && !named.forkedTo && replays(named)) return named;
  if (served?.id === id) return served;
  if (id !== null && query.has("review")) {
    throw new NotationError({ reason: "game-not-here", text: id });
  }

  const [, section, first, second] = url.pathname.split("/");
  /** @param {GameRecord} game */
  const unlessNamed = (game) => (id === null || named ? game : anotherTry(dealer, game));
  if (section === "daily") return unlessNamed(await onDaily(dealer, first, second, served));
  const deal = section === "play" && (second || query.get("deal"));
  const chosen = dealer.sources.chosenRules();
  if (deal) return unlessNamed(atDeal(dealer, first || query.get("rules") || chosen, deal, served));
  const rules = rulesChosenAt(url) ?? (section === "play" ? chosen : null);
  return rules ? underRules(dealer, rules, served) : lastOnTable(dealer, served);
}

/**
 * The rule set that an address asks for, where it asks for no particular deal.
 * @param {URL} url
 */
export function rulesChosenAt({ pathname, searchParams: query }) {
  const [, section, first, second] = pathname.split("/");
  if (section === "tuts-tomb") return KING_TUT.name;
  if (RULE_SETS.some(({ name }) => name === section)) return section;
  const asksForRules = section === "play" && !second && !query.get("deal");
  return asksForRules ? first || query.get("rules") : null;
}

/**
 * @param {Dealer} dealer
 * @param {GameRecord} game The try in progress on a deal, or an unplayed one.
 */
const anotherTry = (dealer, game) => ({
  ...dealer.restart(game),
  ...(game.startedAt ? { replaces: game.id } : { beside: true }),
});

/**
 * The try in progress on a deal, or else a new one beside the player's own game.
 * @param {Dealer} dealer
 * @param {string} rulesName
 * @param {string} typed The deal, as an address has it or a player types it.
 * @param {Partial<GameRecord> | null} known What the server has said of the deal.
 * @returns {GameRecord}
 */
function atDeal(dealer, rulesName, typed, known = null) {
  const rules = rulesNamed(rulesName).name;
  const deal = typedDeal(typed);
  const tries = triesAt(dealer.device.records.all(), { rules, deal });
  const game =
    goingAmong(tries) ?? unplayedAmong(dealer, tries) ?? newRecord({ rules, deal, beside: true });
  const proof = known?.level
    ? { level: known.level, grade: known.grade ?? null, par: known.par ?? null }
    : {};
  return { ...game, ...proof, daily: known?.daily ?? game.daily };
}

/**
 * The game that Play returns to under these rules, or else a new one.
 * @param {Dealer} dealer
 * @param {string} rulesName
 * @param {GameRecord | null} served
 */
export async function underRules(dealer, rulesName, served = null) {
  const rules = rulesNamed(rulesName).name;
  const dealt = served?.rules === rules && !served.startedAt ? served : null;
  return (
    goingUnder(dealer, rules) ??
    unplayedAmong(dealer, ownUnder(dealer, rules)) ??
    dealt ??
    dealer.next(rules)
  );
}

/**
 * The player's own game in progress. Somebody who has only followed a link returns to that one.
 * @param {Dealer} dealer
 * @param {string} rules
 */
export const goingUnder = (dealer, rules) =>
  goingAmong(ownUnder(dealer, rules)) ?? goingAmong(casualUnder(dealer, rules));

/**
 * The unfinished game that Play returns to, if it is another one. No link's waits behind a link's.
 * @param {Dealer} dealer
 * @param {GameRecord} game
 */
export function waitingBehind(dealer, { id, rules, beside }) {
  const going = beside
    ? goingAmong(ownUnder(dealer, dealer.sources.chosenRules()))
    : goingUnder(dealer, rules);
  return going?.id === id ? undefined : going;
}

/**
 * Whether Play is another game than this one: a daily, or one that interrupts the player's own.
 * @param {Dealer} dealer
 * @param {GameRecord} game
 */
export const leadsToPlay = (dealer, game) =>
  Boolean(game.daily || (game.beside && waitingBehind(dealer, game)));

/** @type {(dealer: Dealer, rules: string) => GameRecord[]} */
const casualUnder = ({ device }, rules) =>
  device.records.all().filter((game) => game.rules === rules && !game.daily);

/** @type {(dealer: Dealer, rules: string) => GameRecord[]} */
const ownUnder = (dealer, rules) => casualUnder(dealer, rules).filter((game) => !game.beside);

/**
 * @param {Dealer} dealer
 * @param {string} first The parts of an address after `/daily/`: a date, a kind, both or neither.
 * @param {string} second
 * @param {GameRecord | null} served
 */
async function onDaily(dealer, first, second, served) {
  const kind = KINDS.find((each) => each === (second || first)) ?? "king-tut";
  const date = first && first !== kind ? first : localDate();
  /** @param {GameRecord} game */
  const isIt = (game) => game.daily === date && kindOf(game.rules) === kind;
  const daily = served && isIt(served) ? served : await dealer.sources.dailyOn(date, kind);
  const known = daily ?? dealer.device.records.all().find(isIt);
  if (!known) throw new NotationError({ reason: "daily-not-here", text: date });
  return atDeal(dealer, known.rules, known.deal, { ...known, daily: date });
}

/**
 * The game last on a table, here or on a linked device, unless it is over.
 * @param {Dealer} dealer
 * @param {GameRecord | null} served
 */
function lastOnTable(dealer, served) {
  const games = dealer.device.records.all();
  const [last] = games;
  const stands = last?.startedAt
    ? goingAmong(triesAt(games, last)) === last
    : last?.touchedAt && isWaiting(dealer, last);
  return stands ? last : underRules(dealer, dealer.sources.chosenRules(), served);
}

/**
 * A game that was dealt after the last move in any of these, so that a reload keeps its cards.
 * @param {Dealer} dealer
 * @param {GameRecord[]} games The last one touched first.
 */
function unplayedAmong(dealer, games) {
  const last = lastPlayed(games);
  const since = last ? lastMove(last) : 0;
  const unplayed = games.filter((game) => !game.startedAt && game.touchedAt > since);
  return unplayed.find((game) => isWaiting(dealer, game));
}

/** @param {GameRecord[]} games */
function goingAmong(games) {
  const last = lastPlayed(games);
  return last && inPlay(last) && replays(last) ? last : undefined;
}

/** @type {(dealer: Dealer, unplayed: GameRecord) => boolean} */
const isWaiting = (dealer, game) => !game.refused && !dealer.isOutdated(game) && replays(game);

/** @type {(games: GameRecord[], on: {rules: string, deal: string}) => GameRecord[]} */
const triesAt = (games, { rules, deal }) =>
  games.filter((game) => game.rules === rules && game.deal === deal);

/**
 * Add what the server knows of a game to what this browser does.
 * @param {Dealer} dealer
 * @param {Served} fields
 */
function takeIn({ device }, { passedOver: _, hadHelp, ...fields }) {
  const served = newRecord({ ...fields, touchedAt: lastMove(fields) || 0 });
  if (hadHelp) rememberHelp(device, served);
  return served.startedAt || device.records.get(served.id) ? device.records.adopt(served) : served;
}

/**
 * A damaged record is left for the outbox to set aside. It must not keep the table from opening.
 * @param {GameRecord} game
 */
export function replays(game) {
  try {
    replay(game);
    return true;
  } catch (error) {
    if (error instanceof EngineError) return false;
    throw error;
  }
}
