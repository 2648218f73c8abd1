/** The try at each chamber that has been begun, so that leaving one gives back no ankh. */

import { KEYS } from "./keys.js";

/** @import { SafeStorage } from "./storage.js" */
/**
 * @typedef {object} ChamberTry
 * @property {string} tried The log since the chamber's start.
 * @property {string[]} paid What each lost ankh was for.
 */

/** @type {(storage: SafeStorage) => Record<string, ChamberTry>} By the id of the position. */
const keptTries = (storage) => storage.read(KEYS.chamberTries)?.tries ?? {};

/** @type {(storage: SafeStorage, code: string) => ChamberTry} */
export const chamberTry = (storage, code) => keptTries(storage)[code] ?? { tried: "", paid: [] };

/**
 * @param {SafeStorage} storage
 * @param {string} code
 * @param {ChamberTry | null} latest Null once it is over.
 */
export function keepChamberTry(storage, code, latest) {
  const { [code]: _earlier, ...others } = keptTries(storage);
  storage.write(KEYS.chamberTries, { tries: latest ? { ...others, [code]: latest } : others });
}
