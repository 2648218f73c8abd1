/** What a win has bettered: a personal best, a streak, a new level. */

import { highlightsOf } from "../../game/highlights.js";
import { one, setText } from "../../site/dom.js";
import { afterPaint } from "../../site/later.js";
import { loadPool } from "../../site/pool.js";
import { announce } from "../../table/say.js";
import { winInWords } from "../../table/speaking.js";
import { counts, renewProgress } from "./keeping.js";

/** @import { Step, Table } from "../../game/table.js" */

/**
 * @param {Table} table
 * @returns {Step}
 */
export function addProgress(table) {
  const line = one("#highlights");

  async function show() {
    if (!table.position.won) return;
    const pool = await loadPool();
    setText(line, highlightsOf(table.device, pool, table.record));
  }

  table.addEventListener("gave-up", renewProgress);
  counts.addEventListener("change", show);
  addEventListener("pageshow", ({ persisted }) => persisted && renewProgress());
  renewProgress();
  show();
  return async ({ cause, moved }) => {
    if (!moved) return;
    setText(line, "");
    if (!table.position.won) return;
    afterPaint(renewProgress);
    await show();
    if (cause === "act" && line.textContent) announce(() => winInWords());
  };
}
