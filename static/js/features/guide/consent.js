/**
 * On a daily the guide asks before it looks at any move. Asking at the first losing one would give
 * that move away to a player who then declined.
 */

import { hasHadHelp } from "../../game/help.js";
import { isOn } from "../../site/preferences.js";
import { KEYS } from "../../store/keys.js";
import { announce, rest } from "../../table/say.js";
import { gettext } from "../../words/gettext.js";

/** @import { Table } from "../../game/table.js" */

export class Consent {
  #table;
  #onGiven;
  /** @type {boolean | undefined} For the daily on the table, once it has been read or given. */
  #answer;
  #asking = false;

  /**
   * @param {Table} table
   * @param {() => void} onGiven
   */
  constructor(table, onGiven) {
    this.#table = table;
    this.#onGiven = onGiven;
    this.read();
    this.ask();
  }

  get given() {
    return !this.#table.record.daily || Boolean(this.#answer);
  }

  /** Turning the guide off and on again is how to change an answer. */
  reset() {
    this.#table.device.storage.remove(KEYS.guideOnDaily);
    this.read();
    this.ask();
  }

  /** Once there has been help on a deal, more costs nothing. */
  read() {
    const { device, record } = this.#table;
    const kept = record.daily && device.storage.read(KEYS.guideOnDaily)?.[record.rules];
    const answered = kept?.deal === record.deal;
    this.#answer = answered ? kept.wanted : hasHadHelp(device, record) || undefined;
  }

  ask() {
    const { record, live, position } = this.#table;
    const open = Boolean(record.daily) && this.#answer === undefined && isOn("guide");
    const asking = open && live && position.status === "playing";
    if (asking === this.#asking) return;
    this.#asking = asking;
    if (!asking) return rest("");
    const question = gettext("Use the guide on this daily? If it steps in, that is help.");
    announce(question);
    rest(question, [
      { id: "guide-yes", label: gettext("Yes"), run: () => this.#take(true) },
      { id: "guide-no", label: gettext("No"), run: () => this.#take(false) },
    ]);
  }

  /** @param {boolean} wanted */
  #take(wanted) {
    const { device, record } = this.#table;
    const others = device.storage.read(KEYS.guideOnDaily);
    const answer = { deal: record.deal, wanted };
    device.storage.write(KEYS.guideOnDaily, { ...others, [record.rules]: answer });
    this.#answer = wanted;
    this.ask();
    if (wanted) this.#onGiven();
  }
}
