/** This page's records and outbox. */

import { reconcile } from "./identity.js";
import { Outbox } from "./outbox.js";
import { Records } from "./records.js";
import { storage } from "./storage.js";
import { send } from "./transport.js";

export const records = new Records(storage);

/** Settles once the cookie and local storage name one player; true if that changed the player. */
export const reconciled = reconcile(records, document.documentElement.dataset.player);

export const outbox = new Outbox(records, async (record) => {
  await reconciled;
  // Reconciling may have found that the game was erased.
  return records.get(record.id) ? send(records, record) : { status: 0 };
});

addEventListener("storage", ({ key }) => {
  if (key === null || /^kingtut:(game:|erasure)/.test(key)) records.changed();
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) records.changed();
});
