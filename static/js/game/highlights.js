/** What went well in a game, as far as this browser knows. */

import { rulesNamed } from "../engine/rules.js";
import { highlights } from "../words/highlights.js";
import { gradeOf } from "./grades.js";
import { bestsUnder, progressOn, resultsOn } from "./progress.js";

/** @import { Device } from "../store/device.js" */
/** @import { GameRecord } from "../store/records.js" */
/** @import { Pool } from "./pool.js" */

/**
 * @param {Device} device
 * @param {Pool} pool
 * @param {GameRecord} game
 * @returns {string} Empty unless it is won, and is the latest result.
 */
export function highlightsOf(device, pool, game) {
  const progress = progressOn(device, pool);
  const result = resultsOn(device).find(({ games }) => games.some(({ id }) => id === game.id));
  if (game.status !== "won" || result?.id !== progress.latest) return "";
  const { news, skill } = bestsUnder(progress, game.rules);
  const { streak, streakGrew } = progress;
  const rules = rulesNamed(game.rules);
  return highlights({ rules, news, streak, streakGrew, grade: gradeOf(skill) });
}
