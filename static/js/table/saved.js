/** The small indicator that says when the server lacks something, and when it has caught up. */

import { outbox, records } from "../site/device.js";
import { one, setText } from "../site/dom.js";
import { csrfToken } from "../site/identity.js";
import { hasUnsentMoves } from "../store/device.js";
import { isWaiting } from "../store/records.js";
import { gettext } from "../words/gettext.js";
import { say } from "./say.js";

/** @import { Step, Table } from "../game/table.js" */

/** A healthy save is over sooner, so the words do not flicker with every move. */
const GRACE_MS = 1500;
const WORDS = {
  idle: "",
  saved: gettext("Saved"),
  waiting: gettext("Waiting to send"),
  blocked: gettext("Cookies blocked"),
  refused: gettext("Not saved"),
};
const NO_STORAGE = gettext(
  "This browser cannot store your game. Keep the page open until it says Saved.",
);

const cookiesBlocked = () => outbox.obstacle?.status === 403 && !csrfToken();

/**
 * Empty for a lost connection, which is ordinary, unless a game would go with the page.
 * @param {boolean} atRisk Whether a waiting game is held in memory alone.
 */
function whyWaiting(atRisk) {
  const { obstacle } = outbox;
  if (!obstacle) return atRisk ? NO_STORAGE : "";
  const reason =
    obstacle.message ||
    gettext("The server answers with error %(status)d.", { status: obstacle.status });
  // Waiting would not help.
  if (cookiesBlocked()) return reason;
  // Translators: the reason is one or two whole sentences.
  if (atRisk) return gettext("%(reason)s Keep the page open until it says Saved.", { reason });
  // Translators: the reason is one or two whole sentences.
  return gettext("Your game is safe here, and waiting to be sent. %(reason)s", { reason });
}

/**
 * @param {Table} table
 * @returns {Step}
 */
export function showSaving(table) {
  const element = one("#saving");
  const reported = new Set(records.all().flatMap(({ id, refused }) => (refused ? id : [])));
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let grace;
  let waited = false;
  let warning = "";
  /** "Saved" is news only after a wait that the player has seen, or left the page in. A move ends it. */
  let worried = records.waiting().some(hasUnsentMoves);

  /** @param {boolean} overdue */
  function update(overdue) {
    const games = records.all();
    for (const { id, refused } of games) {
      if (!refused || reported.has(id)) continue;
      reported.add(id);
      const message = gettext(
        // Translators: the reason is a whole sentence from the server.
        "The server refused a game, so it stays on this device. %(reason)s.",
        { reason: refused },
      );
      say(message, { stays: true });
    }
    const waiting = games.filter(isWaiting);
    waited ||= waiting.length > 0;
    /** @type {keyof typeof WORDS} */
    let state = (table.record.startedAt || waited) && !table.practice ? "saved" : "idle";
    if (waiting.length) state = "waiting";
    if (table.record.refused) state = "refused";
    element.dataset.state = state;
    // A style on `data-state` would cost each save a frame.
    element.classList.toggle("refused", state === "refused");
    if (state === "waiting" && !overdue && !outbox.struggling) {
      grace ??= setTimeout(() => update(true), GRACE_MS);
      return;
    }
    clearTimeout(grace);
    grace = undefined;
    worried ||= state === "waiting" || state === "refused";
    const shown = state === "waiting" && cookiesBlocked() ? "blocked" : state;
    setText(element, worried ? WORDS[shown] : "");
    const before = warning;
    warning = whyWaiting(waiting.some(({ id }) => !records.lasts(id)));
    if (warning && warning !== before) say(warning, { stays: true });
    else if (before && !warning && one("#say-text").textContent === before) say("");
  }

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let due;
  /** After the render, which clears the line of words. `afterPaint` would cost each save a frame. */
  function soon() {
    clearTimeout(due);
    due = setTimeout(() => update(false));
  }
  table.addEventListener("erased", () => {
    waited = false;
  });
  records.addEventListener("change", soon);
  outbox.addEventListener("change", soon);
  return ({ cause, moved }) => {
    if (moved && element.textContent === WORDS.saved) {
      worried = false;
      setText(element, "");
    }
    const games = cause === "open" ? records.waiting() : [table.record];
    if (games.some(isWaiting)) element.dataset.state = "waiting";
    soon();
  };
}
