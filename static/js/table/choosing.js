/** The rule set that the settings choose. */

import { KING_TUT, RULE_SETS } from "../engine/rules.js";
import { preference, setPreferences } from "../site/preferences.js";

/** @import { Table } from "../game/table.js" */

export const chosenRules = () =>
  (RULE_SETS.find(({ name }) => name === preference("rules")) ?? KING_TUT).name;

/**
 * The rules for New, and for a typed deal. A daily's are not the player's choice.
 * @param {Table} table
 */
export const rulesToDeal = ({ record }) => (record.daily ? chosenRules() : record.rules);

/** @param {string} rules */
export function chooseRules(rules) {
  if (rules !== chosenRules()) setPreferences({ rules });
}
