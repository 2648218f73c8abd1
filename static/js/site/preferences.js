/**
 * Settings. `games/players/preferences.py` defines them; the page's root element holds their values.
 *
 * They are kept in a cookie, with a copy in local storage. Safari drops a cookie after a week if a
 * script set it last, so a script writes it only when it must, and then has the server set it again.
 * The server sets what it was sent, so a slow answer can put old settings back. The count of changes
 * that goes with both, the revision, shows when that has happened.
 */

import { KEYS, keyNamed } from "../store/keys.js";
import { outbox, reconciled, storage } from "./device.js";
import { renewCookies } from "./identity.js";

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
  const before = String(onPage());
  apply(Object.entries(values));
  if (String(onPage()) === before) return;
  writeCopy(revision() + 1);
  writeCookie();
}

/** Have the cookie and its copy restore each other, now and after each save. */
export function keepPreferences() {
  if (cookie("settings") !== undefined) writeCopy(revision());
  restoreCookie();
  outbox.addEventListener("change", restoreCookie);
}

function onPage() {
  const names = root.getAttributeNames().filter((name) => name.startsWith(PREFIX));
  const all = names.map((name) => [name.slice(PREFIX.length), root.getAttribute(name) ?? ""]);
  return new URLSearchParams(all);
}

/** @param {string} name */
const cookie = (name) => document.cookie.match(`(?:^|; )kingtut_${name}=([^;]*)`)?.[1];
const copy = () => new URLSearchParams(storage.read(KEYS.settings) ?? "");
const copyRevision = () => Number(copy().get("revision"));
const revision = () => Math.max(Number(cookie("revision")) || 0, copyRevision());

/** @param {number} number */
const writeCopy = (number) => storage.write(KEYS.settings, `${onPage()}&revision=${number}`);

function restoreCookie() {
  const kept = copy();
  const gone = cookie("settings") === undefined && String(kept) !== "";
  if (gone || Number(cookie("revision")) < Number(kept.get("revision"))) writeCookie();
}

function writeCookie() {
  const secure = location.protocol === "https:" ? "; Secure" : "";
  for (const [name, value] of Object.entries({ settings: copy(), revision: copyRevision() })) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
    document.cookie = `kingtut_${name}=${value}; Max-Age=${KEPT_FOR_S}; Path=/; SameSite=Lax${secure}`;
  }
  // Where cookies are blocked, there is nothing to renew.
  if (cookie("settings") !== undefined) handCookieToServer();
}

async function handCookieToServer() {
  await reconciled;
  if (await renewCookies()) restoreCookie();
  else addEventListener("online", handCookieToServer, { once: true });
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
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) apply(copy());
});
