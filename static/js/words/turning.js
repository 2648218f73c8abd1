/** What the table says on turning to a game under other rules. */

import { rulesNamed } from "../engine/rules.js";
import { gettext } from "./gettext.js";
import { rulesTitle } from "./table.js";

/** @param {{rules: string, startedAt: string | null}} game */
export function turnedTo({ rules, startedAt }) {
  const values = { rules: rulesTitle(rulesNamed(rules)) };
  return startedAt
    ? gettext("Your game of %(rules)s is back.", values)
    : gettext("This is a new game of %(rules)s.", values);
}
