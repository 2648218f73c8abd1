/** What went well in a win. The twin of `highlights` in `stats/personal/answers.py`. */

import { gettext, ngettext } from "./gettext.js";
import { rulesTitle } from "./table.js";

/** @import { Rules } from "../engine/rules.js" */

/** @param {{rules: Rules, news: string[], streak: number, streakGrew: boolean, grade: number}} win */
export function highlights({ rules, news, streak: count, streakGrew, grade }) {
  const bests = [
    ["first-win", gettext("Your first win in %(rules)s!", { rules: rulesTitle(rules) })],
    ["time", gettext("Your best time yet!")],
    ["score", gettext("Your best score yet!")],
    ["moves", gettext("Your fewest moves yet!")],
  ];
  const best = bests.find(([name]) => news.includes(name));
  const sentences = best ? [best[1]] : [];
  if (streakGrew && count > 1) {
    sentences.push(
      ngettext("%(count)d win in a row.", "%(count)d wins in a row.", count, { count }),
    );
  }
  if (news.includes("grade")) sentences.push(gettext("You are now at level %(grade)d.", { grade }));
  return sentences.join(" ");
}
