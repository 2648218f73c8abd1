/** The solver's form: its pad, the rules and goal that are chosen, and what is too large to send. */

import { rulesNamed } from "../engine/rules.js";
import { setUpPad, turnPadTo } from "../features/analysis/pad.js";
import { every, one, setText } from "../site/dom.js";
import { setPreferences } from "../site/preferences.js";

/** @type {HTMLFormElement} */
const form = one("#question");
/** @type {HTMLSelectElement[]} */
const [rules, goal] = every("#id_rules, #id_goal");

function address(more = {}) {
  return `${form.action}?${new URLSearchParams({ rules: rules.value, goal: goal.value, ...more })}`;
}

/** The address keeps the choices through a reload, and drops a board that it only handed over. */
function showChoices() {
  turnPadTo(rulesNamed(rules.value).layout);
  for (const line of every("[data-describes]"))
    line.hidden = line.dataset.describes !== rules.value;
  history.replaceState(null, "", address());
}

setUpPad(rulesNamed(rules.value).layout, (board) => location.assign(address({ board })));
addEventListener("pageshow", showChoices);
goal.addEventListener("change", showChoices);
rules.addEventListener("change", () => {
  setPreferences({ solver: rules.value });
  showChoices();
});

/** @type {HTMLInputElement} */
const file = one("#id_file");
file.addEventListener("change", () => {
  const { mostBytes, tooLarge = "" } = form.dataset;
  const over = (file.files?.[0]?.size ?? 0) > Number(mostBytes);
  setText(one("#file-problem"), over ? tooLarge : "");
  if (over) file.value = "";
});
