/** Runs on every page: keeps the player's identity whole, and sends whatever is waiting. */

import "../features/offline/app.js";
import { outbox, reconciled } from "../site/device.js";
import { keepPreferences } from "../site/preferences.js";

keepPreferences();

addEventListener("online", () => outbox.wake());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) outbox.wake();
});

reconciled.then((changed) => {
  // The table plays on from local storage. Any other page was drawn for the wrong player.
  if (changed && !document.getElementById("table")) location.reload();
  else outbox.wake();
});

// The table registers the service worker itself, once a move can be made.
if (!document.getElementById("table")) {
  addEventListener("load", async () =>
    (await import("../features/offline/register.js")).register(),
  );
}
