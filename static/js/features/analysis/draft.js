/** The board on the solver's pad and the changes that can be undone, kept in local storage. */

import { KEYS } from "../../store/keys.js";
import { BLANK, question } from "./entry.js";

/** @import { SafeStorage } from "../../store/storage.js" */
/** @import { Entry } from "./entry.js" */

const MOST_KEPT = 120;

/** It reads the storage each time, so that a page brought back by Back has no stale copy. */
export class Draft {
  #storage;

  /** @param {SafeStorage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @returns {Entry[]} The latest last. */
  get #entries() {
    return this.#storage.read(KEYS.entries)?.entries ?? [BLANK];
  }

  set #entries(entries) {
    this.#storage.write(KEYS.entries, { entries: entries.slice(-MOST_KEPT) });
  }

  /** @returns {Entry} */
  get entry() {
    const entry = this.#entries.at(-1) ?? BLANK;
    // A board from the server, or from an earlier release, does not say what to ask first.
    return { ...entry, cursor: entry.cursor ?? question(entry) };
  }

  get canUndo() {
    return this.#entries.length > 1;
  }

  /** @param {Entry} entry */
  change(entry) {
    this.#entries = [...this.#entries, entry];
  }

  /** @param {Entry["cursor"]} cursor Moving it is not a change to undo. */
  moveTo(cursor) {
    this.#entries = [...this.#entries.slice(0, -1), { ...this.entry, cursor }];
  }

  undo() {
    if (this.canUndo) this.#entries = this.#entries.slice(0, -1);
  }
}
