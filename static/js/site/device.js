/** This page's one `Device`, and the outbox that empties it. */

import { Device } from "../store/device.js";
import { KEYS, keyNamed } from "../store/keys.js";
import { Outbox } from "../store/outbox.js";
import { reconcile } from "./identity.js";
import { send } from "./transport.js";

export const device = new Device(() => localStorage);
export const { records, storage } = device;

/** Settles once the cookie and local storage name one player; true if that changed the player. */
export const reconciled = reconcile(device, document.documentElement.dataset.player);

export const outbox = new Outbox(records, async (record) => {
  await reconciled;
  // Reconciling may have found that the game was erased.
  return records.get(record.id) ? send(device, record) : { status: 0 };
});

/** A tab sends its own moves. This one steps in if that tab is closed before it has. */
const OTHER_TAB_MS = 3000;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let steppingIn;

addEventListener("storage", ({ key }) => {
  const cleared = key === null;
  if (!cleared && keyNamed(key) !== KEYS.game && keyNamed(key) !== KEYS.erasure) return;
  records.changed();
  clearTimeout(steppingIn);
  steppingIn = setTimeout(() => outbox.wake(), OTHER_TAB_MS);
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) records.changed();
});
