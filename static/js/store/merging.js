/** How two copies of one game compare, and what stands when they meet. */

import { plays } from "../engine/history.js";

/** @import { GameRecord } from "./records.js" */

/**
 * @param {string} log
 * @param {string} start
 */
export const beginsWith = (log, start) => !start || `${log} `.startsWith(`${start} `);

/** @type {(copy: GameRecord, game: GameRecord) => boolean} */
export const isBehind = (copy, game) =>
  copy.id === game.id && copy.log !== game.log && beginsWith(game.log, copy.log);

/**
 * The time goes with the longer log: a device left idle while another played on adds none.
 * @param {GameRecord} ours
 * @param {Pick<GameRecord, "log" | "status" | "elapsedMs">} served
 */
export function timePlayed(ours, served) {
  if (!beginsWith(served.log, ours.log)) return ours.elapsedMs;
  if (served.log !== ours.log) return served.elapsedMs;
  if (served.status === "won") return served.elapsedMs || ours.elapsedMs;
  return Math.max(ours.elapsedMs, served.elapsedMs);
}

/**
 * Whether a game was given up at a point that another copy of it has not played past.
 * @param {GameRecord} game
 * @param {string} otherLog
 */
const standsGivenUp = ({ movedOn, log }, otherLog) =>
  movedOn && !plays(otherLog.slice(log.length).split(" ").filter(Boolean));

/**
 * Two copies of one game as one. Its log is the longer one or, where they have parted, ours.
 * @param {GameRecord} ours
 * @param {GameRecord} served
 * @returns {GameRecord}
 */
export function merged(ours, served) {
  const serverHasOurs = beginsWith(served.log, ours.log);
  const newer = serverHasOurs && served.log !== ours.log ? served : ours;
  const together = beginsWith(newer.log, served.log);
  const proven = served.level ? served : newer;
  // After a restore, the server's copy may be older than one that it has acknowledged.
  const serverIsBehind = !serverHasOurs || Boolean(ours.givenUpAt && !served.givenUpAt);
  const unsent = ours.unsent || (serverIsBehind && Boolean(ours.startedAt));
  return {
    ...newer,
    level: proven.level,
    grade: proven.grade,
    par: proven.par,
    daily: proven.daily ?? ours.daily,
    unsent,
    savedLength: serverHasOurs ? served.log.length : ours.savedLength,
    elapsedMs: timePlayed(ours, served),
    movedOn: standsGivenUp(ours, newer.log) || (together && standsGivenUp(served, newer.log)),
    givenUpAt: served.givenUpAt ?? ours.givenUpAt,
    helped: newer.helped || (serverHasOurs && served.helped),
    helpedAt: ours.helpedAt ?? newer.helpedAt,
    imported: served.imported ?? ours.imported,
    random: ours.random,
    challenge: ours.challenge,
    touchedAt: Math.max(ours.touchedAt, served.touchedAt),
  };
}
