/** This page's records and outbox. */

import { Outbox } from "../store/outbox.js";
import { Records } from "../store/records.js";
import { storage } from "../store/storage.js";
import { reconcile } from "./identity.js";
import { send } from "./transport.js";

export const records = new Records(storage);

/** Settles once the cookie and local storage name one player; true if that changed the player. */
export const reconciled = reconcile(records, document.documentElement.dataset.player);

export const outbox = new Outbox(records, async (record) => {
  await reconciled;
  // Reconciling may have found that the game was erased.
  return records.get(record.id) ? send(records, record) : { status: 0 };
});

/** A tab sends its own moves. This one steps in if that tab is closed before it has. */
const OTHER_TAB_MS = 3000;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let steppingIn;

addEventListener("storage", ({ key }) => {
  if (key !== null && !/^kingtut:(game:|erasure)/.test(key)) return;
  records.changed();
  clearTimeout(steppingIn);
  steppingIn = setTimeout(() => outbox.wake(), OTHER_TAB_MS);
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) records.changed();
});
