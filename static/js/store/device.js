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

  /** Every game goes. Only this device's clock could say which came after, and it may be wrong. */
  erase() {
    this.storage.erase();
    this.storage.write(KEYS.erasure, randomHex(8));
    this.records.changed();
  }
}
