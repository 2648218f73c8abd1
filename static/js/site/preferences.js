/** Settings. `games/players/preferences.py` defines them; the page's root element holds their values. */

import { KEYS, keyNamed } from "../store/keys.js";
import { storage } from "./device.js";

const root = document.documentElement;
const PREFIX = "data-pref-";
const KEPT_FOR_S = 400 * 24 * 60 * 60;

/** Fires `change`, in every open tab. */
export const preferences = new EventTarget();

/** @param {string} name */
export const preference = (name) => root.getAttribute(PREFIX + name) ?? "";

/** @param {string} name */
export const isOn = (name) => preference(name) === "on";

/** @param {Record<string, string>} values */
export function setPreferences(values) {
  apply(Object.entries(values));
  remember();
}

/** Write both copies, so that either restores the other. */
export function remember() {
  const names = root.getAttributeNames().filter((name) => name.startsWith(PREFIX));
  const all = names.map((name) => [name.slice(PREFIX.length), root.getAttribute(name) ?? ""]);
  const text = String(new URLSearchParams(all));
  const secure = location.protocol === "https:" ? "; Secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `kingtut_settings=${text}; Max-Age=${KEPT_FOR_S}; Path=/; SameSite=Lax${secure}`;
  storage.write(KEYS.settings, text);
}

/** @param {Iterable<[string, string]>} values */
function apply(values) {
  for (const [name, value] of values) {
    if (root.hasAttribute(PREFIX + name)) root.setAttribute(PREFIX + name, value);
  }
  preferences.dispatchEvent(new Event("change"));
}

addEventListener("storage", ({ key, newValue }) => {
  if (key && keyNamed(key) === KEYS.settings && newValue) apply(new URLSearchParams(newValue));
});
