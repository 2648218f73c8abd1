/** The figures last seen, as the server drew them, kept for when there is no network. */

import { storage } from "../../site/device.js";
import { KEYS } from "../../store/keys.js";

/** @import { Counted } from "./counted.js" */
/** @typedef {{counted: Counted, html: string}} Kept */

/** @param {Kept} kept */
export const keepFigures = (kept) => storage.write(KEYS.figures, kept);

export const dropFigures = () => storage.remove(KEYS.figures);

/** @returns {Kept | null} */
export function keptFigures() {
  const kept = storage.read(KEYS.figures);
  return typeof kept?.html === "string" && kept.counted?.games ? kept : null;
}
