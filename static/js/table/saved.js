/** The small indicator that says whether the server has everything. */

import { one, setText } from "../dom.js";
import { outbox, records } from "../saving/index.js";
import { say } from "./say.js";

/** @import { Table } from "./table.js" */

/** A healthy save is over sooner, so the words do not flicker with every move. */
const GRACE_MS = 1500;
const WORDS = { idle: "", saved: "Saved", waiting: "Waiting to send", refused: "Not saved" };

/** @param {Table} table */
export function showSaving(table) {
  const element = one("#saving");
  const reported = new Set(records.all().flatMap(({ id, refused }) => (refused ? id : [])));
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let grace;

  /** @param {boolean} overdue */
  function update(overdue) {
    const games = records.all();
    for (const { id, refused } of games) {
      if (!refused || reported.has(id)) continue;
      reported.add(id);
      say(`The server refused a game, so it stays on this device. ${refused}.`, { stays: true });
    }
    /** @type {keyof typeof WORDS} */
    let state = table.record.startedAt && !table.practice ? "saved" : "idle";
    if (games.some(({ unsent, refused }) => unsent && !refused)) state = "waiting";
    if (table.record.refused) state = "refused";
    element.dataset.state = state;
    if (state === "waiting" && !overdue && !outbox.struggling) {
      grace ??= setTimeout(() => update(true), GRACE_MS);
      return;
    }
    clearTimeout(grace);
    grace = undefined;
    setText(element, WORDS[state]);
  }

  // Reading every record is not worth delaying a paint for.
  const soon = () => requestAnimationFrame(() => setTimeout(() => update(false)));
  table.onChange(() => {
    if (table.record.unsent && !table.record.refused) element.dataset.state = "waiting";
    soon();
  });
  records.addEventListener("change", soon);
  outbox.addEventListener("change", () => update(false));
}
