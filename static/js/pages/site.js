/** Runs on every page: keeps the player's identity whole, and sends whatever is waiting. */

import "../features/offline/app.js";
import { outbox, reconciled } from "../site/device.js";
import { element, every } from "../site/dom.js";
import { steadyFolds } from "../site/folds.js";
import { ERASED, erasures } from "../site/identity.js";
import { tendMenu } from "../site/menu.js";
import { keepPreferences } from "../site/preferences.js";

keepPreferences();
steadyFolds();
tendMenu();

addEventListener("online", () => outbox.reconnect());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) outbox.wake();
});

reconciled.then((changed) => {
  // The table plays on from local storage. Any other page was drawn for the wrong player.
  if (changed && !document.getElementById("table")) location.reload();
  else outbox.wake();
});

function sayErased() {
  if (every(".notice").some((notice) => notice.textContent === ERASED)) return;
  const notice = element("p", { className: "notice" }, ERASED);
  notice.setAttribute("role", "alert");
  document.querySelector("main")?.prepend(notice);
}

// The table has its own line of words, and does the rest once a move can be made.
if (!document.getElementById("table")) {
  erasures.addEventListener("told", sayErased);
  addEventListener("load", async () => (await import("../features/after-load.js")).afterLoad());
}
