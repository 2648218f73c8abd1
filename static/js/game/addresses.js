/** Which game an address means in this browser, which may know more than the server does. */

import { localDate } from "../dates.js";
import { parseDeal } from "../engine/deals.js";
import { EngineError, NotationError } from "../engine/errors.js";
import { KING_TUT, rulesNamed } from "../engine/rules.js";
import { records } from "../site/device.js";
import { dailyOn } from "../store/dailies.js";
import { helped } from "../store/marks.js";
import { newRecord } from "../store/records.js";
import { storage } from "../store/storage.js";
import { chosenRules } from "../table/choosing.js";
import { nextGame } from "./pool.js";
import { freshGame, replay } from "./table.js";

/** @import { GameRecord } from "../store/records.js" */

/** @param {GameRecord} record */
export const addressOf = ({ rules, deal, daily }) =>
  daily ? `/daily/${daily}/` : `/play/${rules}/${deal}/`;

/**
 * Throws an `EngineError`, saying why, where the address names no game that can be had.
 * @param {URL} url
 * @param {GameRecord | null} fromServer What the server put on the table; null when offline.
 * @returns {Promise<GameRecord>}
 */
export async function gameAt(url, fromServer) {
  const served = fromServer && takeIn(fromServer);
  const named = records.get(url.searchParams.get("game") ?? "");
  if (named && !named.forkedTo && replays(named)) return named;
  if (served && url.searchParams.get("game") === served.id) return served;
  const reviewing = url.searchParams.has("game") && url.searchParams.has("review");
  if (reviewing) throw new NotationError("That game is not on this device");

  const [, section, first, second] = url.pathname.split("/");
  if (section === "daily") return dailyGame(first || localDate(), served);
  if (section === "play" && second) return gameOn(first, second, served);
  const last = section === "play" ? null : records.get(storage.readJson("table")?.id);
  if (last && !last.forkedTo && resumable(last)) return last;
  if (section !== "play" && served?.startedAt && resumable(served) && !served.movedOn)
    return served;

  const rules = first ? rulesNamed(first).name : chosenRules();
  const casual = records.all().filter((game) => game.rules === rules && !game.daily);
  // A game that was left, and then taken up again, is the one last touched.
  const going = casual.find((game, at) => (!game.movedOn || at === 0) && resumable(game));
  return going ?? (served?.rules === rules && !served.startedAt ? served : nextGame(rules));
}

/**
 * The latest unwon game on a deal, or else a new one.
 * @param {string} rulesName
 * @param {string} dealText
 * @param {Partial<GameRecord> | null} known
 */
export function gameOn(rulesName, dealText, known = null) {
  const [rules, deal] = [rulesNamed(rulesName).name, parseDeal(dealText).code];
  const going = latest((game) => game.rules === rules && game.deal === deal);
  const facts = known?.level ? { level: known.level, par: known.par ?? null } : {};
  const daily = known?.daily ?? going?.daily ?? null;
  return { ...(going ?? freshGame({ rules, deal })), ...facts, daily };
}

/**
 * @param {string} date
 * @param {GameRecord | null} served
 */
async function dailyGame(date, served) {
  const daily = served?.daily === date ? served : await dailyOn(date);
  const known = daily ?? records.all().find((game) => game.daily === date);
  if (!known) throw new NotationError("That daily is not on this device yet");
  return gameOn(KING_TUT.name, known.deal, { ...known, daily: date });
}

/** @param {GameRecord} fields */
function takeIn(fields) {
  const served = newRecord({ ...fields, touchedAt: Date.parse(fields.endedAt ?? "") || 0 });
  if (served.log.includes("hint")) helped.add(served.rules, served.deal);
  if (served.startedAt || records.get(served.id)) return records.adopt(served);
  return { ...served, log: freshGame({ rules: served.rules, deal: served.deal }).log };
}

/** @param {(game: GameRecord) => boolean} wanted */
const latest = (wanted) => records.all().find((game) => wanted(game) && resumable(game));

/** @param {GameRecord} game */
const resumable = (game) => game.status !== "won" && !game.refused && replays(game);

/**
 * A damaged record is left for the outbox to set aside. It must not keep the table from opening.
 * @param {GameRecord} game
 */
function replays(game) {
  try {
    return Boolean(replay(game));
  } catch (error) {
    if (error instanceof EngineError) return false;
    throw error;
  }
}
