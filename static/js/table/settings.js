/** The form in the Settings dialog. Each change applies at once, and none gives a game up. */

import { rulesNamed } from "../engine/rules.js";
import { underRules } from "../game/addresses.js";
import { every, one, setText } from "../site/dom.js";
import { preference, setPreferences } from "../site/preferences.js";
import { gettext } from "../words/gettext.js";
import { rulesTitle } from "../words/table.js";
import { CHOOSING, chooseRulesOf, chosenRules } from "./choosing.js";

/** @import { Dealer } from "../game/dealer.js" */
/** @import { Table } from "../game/table.js" */

export class SettingsForm {
  #table;
  #dealer;
  /** The game on the table as the dialog opened. Choosing the same rules again brings it back. */
  #found = { id: "", rules: "" };

  /**
   * @param {Table} table
   * @param {Dealer} dealer
   */
  constructor(table, dealer) {
    this.#table = table;
    this.#dealer = dealer;
    one("#settings").addEventListener("change", (event) => this.#change(event));
  }

  fill() {
    // Another tab may have chosen otherwise.
    chooseRulesOf(this.#table);
    this.#found = { id: this.#table.record.id, rules: chosenRules() };
    for (const input of /** @type {HTMLInputElement[]} */ (every("#settings input"))) {
      input.checked = preference(input.name) === input.value;
    }
    report("");
  }

  /** @param {Event} event */
  async #change(event) {
    const { name, value, checked } = /** @type {HTMLInputElement} */ (event.target);
    setPreferences({ [name]: checked ? value : "off" });
    const rules = chosenRules();
    if (name === "deals") report(gettext("This starts with your next new game."));
    if (name in CHOOSING[rules]) await this.#turnTo(rules);
  }

  /** @param {string} rules */
  async #turnTo(rules) {
    const found = rules === this.#found.rules && this.#table.device.records.get(this.#found.id);
    const game = found || (await underRules(this.#dealer, rules));
    // The player has not waited for the pool of deals.
    if (rules !== chosenRules()) return;
    this.#table.open(game);
    const values = { rules: rulesTitle(rulesNamed(game.rules)) };
    if (game.startedAt) report(gettext("Your game of %(rules)s is back.", values));
    else report(gettext("This is a new game of %(rules)s.", values));
  }
}

/** @param {string} words */
const report = (words) => setText(one("#settings-result"), words);
