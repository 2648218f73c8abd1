/** The figures last seen, as the server drew them, kept for when there is no network. */

import { storage } from "./storage.js";

/** @import { Counted } from "../features/stats/counted.js" */

/** @typedef {{counted: Counted, html: string}} Kept */

const KEY = "figures";
const VERSION = 1;

/** @param {Kept} kept */
export const keepFigures = (kept) => storage.writeJson(KEY, { version: VERSION, ...kept });

export const dropFigures = () => storage.remove(KEY);

/** @returns {Kept | null} */
export function keptFigures() {
  const kept = storage.readJson(KEY);
  const sound = kept?.version === VERSION && typeof kept.html === "string" && kept.counted?.games;
  return sound ? kept : null;
}
