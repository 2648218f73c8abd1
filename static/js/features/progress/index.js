/** What a win leads with: a personal best, a streak, a new level. */

import { highlightsOf } from "../../game/highlights.js";
import { one, setText } from "../../site/dom.js";
import { loadPool } from "../../site/pool.js";
import { announce } from "../../table/say.js";
import { winInWords } from "../../table/view.js";
import { counts, renewProgress } from "./keeping.js";

/** @import { Table } from "../../game/table.js" */

/** @param {Table} table */
export function addProgress(table) {
  const line = one("#highlights");

  async function show() {
    if (!table.position.won) return;
    const pool = await loadPool();
    setText(line, highlightsOf(table.device, pool, table.record));
  }

  table.addEventListener("gave-up", renewProgress);
  table.onChange(async ({ cause, before }) => {
    if (before.position === table.position) return;
    setText(line, "");
    if (table.position.won) renewProgress();
    await show();
    if (cause === "act" && line.textContent) announce(() => winInWords());
  });
  counts.addEventListener("change", show);
  addEventListener("pageshow", ({ persisted }) => persisted && renewProgress());
  renewProgress();
  show();
}
