/** The board on the solver's pad and the changes that can be undone, kept in local storage. */

import { KEYS } from "../../store/keys.js";
import { BLANK } from "./entry.js";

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

  get entry() {
    return this.#entries.at(-1) ?? BLANK;
  }

  get canUndo() {
    return this.#entries.length > 1;
  }

  /** @param {Entry} entry Moving the cursor alone is not a change to undo. */
  change(entry) {
    const { places, waste, pass } = this.entry;
    const same = entry.places === places && entry.waste === waste && entry.pass === pass;
    this.#entries = [...(same ? this.#entries.slice(0, -1) : this.#entries), entry];
  }

  undo() {
    if (this.canUndo) this.#entries = this.#entries.slice(0, -1);
  }
}
