/** What this browser must do for itself when games are exported, merged in or left behind. */

import { shareExports } from "../features/offline/exports.js";
import { hasUnsentResults } from "../features/puzzles/exchange.js";
import { checkServer } from "../features/saving/resending.js";
import { followImports, imports } from "../features/stats/imports.js";
import { device, outbox, reconciled, records, storage } from "../site/device.js";
import { every, one, setText } from "../site/dom.js";
import { applyHeaders, credentials, needsOwnKey, reconcile, refusalIn } from "../site/identity.js";
import { timeout } from "../site/later.js";
import { KEYS } from "../store/keys.js";
import { gettext } from "../words/gettext.js";

const TIMEOUT_MS = 30_000;
const UNSENT = gettext(
  "Some games on this device are not saved yet, and would be lost. Try again online.",
);
const NO_ANSWER = gettext("The server did not confirm that. Check your connection, and try again.");

shareExports();
followImports();
imports.addEventListener("ended", learnOfImportedGames);
if (document.querySelector(".import:not([data-running])")) learnOfImportedGames();

for (const form of every("form[data-merges]")) {
  const status = one("[role=status]", form);
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    // The answer to a second tap would replace the first, and tell only of games already here.
    if (event.timeStamp - sentAt < TIMEOUT_MS) return event.preventDefault();
    sentAt = event.timeStamp;
    setText(status, form.dataset.merges ?? "");
    forgetTag();
  });
  const reset = () => {
    sentAt = -Infinity;
    setText(status, "");
  };
  form.addEventListener("input", reset);
  addEventListener("pageshow", ({ persisted }) => persisted && reset());
}

async function learnOfImportedGames() {
  if (await reconciled) return;
  forgetTag();
  await reconcile(device, document.documentElement.dataset.player);
}

/** With no tag, `reconcile` asks the server which deals the new games have had help on. */
function forgetTag() {
  const player = storage.read(KEYS.player);
  if (player) storage.write(KEYS.player, { ...player, tag: "" });
}

for (const form of every("form[data-leaves]")) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    const problem = await leave(form.dataset.leaves === "unlink");
    if (!problem) return location.assign("/stats/");
    setText(one("[role=status]", form), problem);
    form.removeAttribute("aria-busy");
  });
}

/**
 * Unlink or erase. Nothing here is forgotten until the server has agreed.
 * @param {boolean} gamesLiveOn
 * @returns {Promise<string | null>} What went wrong.
 */
async function leave(gamesLiveOn) {
  await reconciled;
  if (gamesLiveOn) {
    await reconcile(device);
    if (needsOwnKey(device)) return NO_ANSWER;
    await checkServer();
    await outbox.wake();
    if (records.waiting().length || hasUnsentResults()) return UNSENT;
  }
  const headers = credentials(device);
  const response = await fetch(location.pathname, {
    method: "POST",
    headers,
    // Following the redirect would use up the message that it leads to.
    redirect: "manual",
    signal: timeout(TIMEOUT_MS),
  }).catch(() => null);
  if (response?.status === 410) {
    // The stored key was revoked already, and the cookie may name a newer player.
    applyHeaders(device, headers, response.headers);
    return response.headers.has("X-Erased-At") ? leave(gamesLiveOn) : NO_ANSWER;
  }
  if (response?.type !== "opaqueredirect") return (await refusalIn(response)) || NO_ANSWER;
  device.erase();
  return null;
}
