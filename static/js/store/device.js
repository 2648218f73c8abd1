/** All that one browser keeps of its player. */

import { DealList } from "./deal-list.js";
import { randomHex } from "./ids.js";
import { KEYS } from "./keys.js";
import { Records } from "./records.js";
import { SafeStorage } from "./storage.js";

export class Device {
  /** @param {() => Storage} backend */
  constructor(backend) {
    this.storage = new SafeStorage(backend);
    this.records = new Records(this.storage);
    this.dealt = new DealList(this.storage, KEYS.dealt);
    this.helped = new DealList(this.storage, KEYS.helped);
  }

  /** @returns {string | null} A value that differs after each erasure, in any tab. */
  get lastErasure() {
    return this.storage.read(KEYS.erasure);
  }

  /** @param {number} erasedAt Games begun after this moment are kept. */
  erase(erasedAt = Number.POSITIVE_INFINITY) {
    this.storage.erase(erasedAt);
    this.storage.write(KEYS.erasure, randomHex(8));
    this.records.changed();
  }
}
