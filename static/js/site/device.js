/** This page's one `Device`, and the outbox that empties it. */

import { Device } from "../store/device.js";
import { KEYS } from "../store/keys.js";
import { Outbox } from "../store/outbox.js";
import { needsOwnKey, reconcile } from "./identity.js";
import { send } from "./transport.js";

export const device = new Device(() => localStorage);
export const { records, storage } = device;

const page = document.documentElement.dataset;
// An installed app that came with no cookie shares its key with nobody.
if ("newKey" in page && needsOwnKey(device)) storage.write(KEYS.ownKey, "1");

/** Settles once the cookie and local storage name one player; true if that changed the player. */
export const reconciled = reconcile(device, page.player);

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
  if (!device.noticeWrite(key)) return;
  clearTimeout(steppingIn);
  steppingIn = setTimeout(() => outbox.wake(), OTHER_TAB_MS);
});
// A page that was put to sleep may not have been told what other tabs wrote meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && records.refresh());
document.addEventListener("visibilitychange", () => document.hidden || records.refresh());
