/** Between the settings (game, draw, passes) and the rule set that they choose. */

import { KING_TUT } from "../engine/rules.js";
import { embedded } from "../site/dom.js";
import { preference, setPreferences } from "../site/preferences.js";

/** @import { Table } from "../game/table.js" */

/** @type {Record<string, Record<string, string>>} For each rule set, the settings that choose it. */
export const CHOOSING = embedded("rule-settings");

/** @param {string} game Another than the chosen one gives the variant of it that was chosen last. */
export const chosenRules = (game = preference("game")) =>
  Object.keys(CHOOSING).find((rules) =>
    Object.entries(CHOOSING[rules]).every(
      ([name, value]) => (name === "game" ? game : preference(name)) === value,
    ),
  ) ?? KING_TUT.name;

/**
 * The rules for New, and for a typed deal. A daily's are not the player's choice.
 * @param {Table} table
 */
export const rulesToDeal = ({ record }) => (record.daily ? chosenRules() : record.rules);

/** @param {string} rules */
export function chooseRules(rules) {
  if (rules !== chosenRules()) setPreferences(CHOOSING[rules]);
}
