/** Between the settings (game, draw, passes) and the rule set that they choose. */

import { KING_TUT } from "../engine/rules.js";
import { embedded } from "../site/dom.js";
import { preference } from "../site/preferences.js";

/** @type {Record<string, Record<string, string>>} For each rule set, the settings that choose it. */
export const CHOOSING = embedded("rule-settings");

/** @param {(name: string) => unknown} setting */
export const chosenRules = (setting = preference) =>
  Object.keys(CHOOSING).find((rules) =>
    Object.entries(CHOOSING[rules]).every(([name, value]) => setting(name) === value),
  ) ?? KING_TUT.name;
