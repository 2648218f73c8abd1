/** Settings, and the dialog for a deal's number and link. Both work without the network. */

import { EngineError } from "../engine/errors.js";
import { rulesNamed } from "../engine/rules.js";
import { addressOf, atDeal } from "../game/addresses.js";
import { around, every, one, setText } from "../site/dom.js";
import { preference, setPreferences } from "../site/preferences.js";
import { gettext } from "../words/gettext.js";
import { explainWithFullStop } from "../words/refusals.js";
import { rulesTitle } from "../words/table.js";
import { CHOOSING, chosenRules } from "./choosing.js";
import { moveOn } from "./commands.js";

/** @import { Dealer } from "../game/dealer.js" */
/** @import { Table } from "../game/table.js" */

/**
 * @param {Table} table
 * @param {Dealer} dealer
 */
export function setUpDialogs(table, dealer) {
  document.addEventListener("click", (event) => {
    const name = around(event, "[data-opens]")?.dataset.opens;
    if (!name) return;
    event.preventDefault();
    fillSettings(table);
    fillDeal(table);
    /** @type {HTMLDialogElement} */ (one(`#${name}`)).showModal();
  });
  for (const dialog of /** @type {HTMLDialogElement[]} */ (every("dialog"))) {
    // A dialog is itself the target of a press on its backdrop, and of one on its own padding.
    dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      const outside = target === dialog && (x < left || x > right || y < top || y > bottom);
      if (outside) dialog.addEventListener("click", () => dialog.close(), { once: true });
    });
  }
  one("#settings").addEventListener("change", (event) => changeSetting(table, dealer, event));
  one("#deal-form").addEventListener("submit", (event) => playByNumber(table, dealer, event));
  one("#copy-link").addEventListener("click", copyLink);
}

/** @param {Table} table */
function fillSettings(table) {
  const playing = CHOOSING[table.record.rules];
  for (const input of /** @type {HTMLInputElement[]} */ (every("#settings input"))) {
    input.checked = (playing[input.name] ?? preference(input.name)) === input.value;
  }
  setText(one("#settings-result"), "");
}

/**
 * @param {Table} table
 * @param {Dealer} dealer
 * @param {Event} event
 */
async function changeSetting(table, dealer, event) {
  const { name, value, checked, form } = /** @type {HTMLInputElement} */ (event.target);
  if (!form || !name) return;
  const fields = new FormData(form);
  const rules = chosenRules((setting) => fields.get(setting));
  const aboutRules = name in CHOOSING[rules];
  setPreferences({ [name]: checked ? value : "off", ...(aboutRules ? CHOOSING[rules] : {}) });

  const unplayed = !table.record.startedAt && !table.record.daily;
  let words = name === "deals" ? gettext("This starts with your next new game.") : "";
  if (aboutRules || (name === "deals" && unplayed)) {
    const title = rulesTitle(rulesNamed(rules));
    words = aboutRules
      ? gettext("This is a new game of %(rules)s.", { rules: title })
      : gettext("A new deal.");
    moveOn(table, await dealer.next(rules), words);
  }
  if (words) setText(one("#settings-result"), words);
}

/** @param {Table} table */
function fillDeal(table) {
  const link = /** @type {HTMLInputElement} */ (one("#deal-link"));
  link.value = location.origin + addressOf(table.record);
  for (const line of every("#deal-problem, #copy-result")) setText(line, "");
}

/**
 * @param {Table} table
 * @param {Dealer} dealer
 * @param {Event} event
 */
function playByNumber(table, dealer, event) {
  event.preventDefault();
  const input = /** @type {HTMLInputElement} */ (one("#deal-number"));
  try {
    const game = atDeal(dealer, table.record.rules, input.value.replace(/[\s,#]/g, ""));
    if (game.id !== table.record.id) moveOn(table, game, gettext("Here is your deal"));
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    return setText(one("#deal-problem"), explainWithFullStop(error.problem));
  }
  input.value = "";
  /** @type {HTMLDialogElement} */ (one("#deal")).close();
}

async function copyLink() {
  const link = /** @type {HTMLInputElement} */ (one("#deal-link"));
  try {
    await navigator.clipboard.writeText(link.value);
    setText(one("#copy-result"), gettext("Copied."));
  } catch {
    link.focus();
    link.select();
    setText(
      one("#copy-result"),
      gettext("This browser cannot copy for you. The link is selected above."),
    );
  }
}
