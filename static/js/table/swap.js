/** Lets the server's board overrule the prediction, by updating the 52 cards in place. */

import { one } from "../site/dom.js";
import { boards } from "../site/transport.js";
import { paint, readBoard } from "./paint.js";

/** @import { Table } from "../game/table.js" */

/**
 * `#board` fires `board:confirmed` after each swap. Its detail lists what the server corrected,
 * which is nothing unless the two engines disagree.
 * @param {Table} table
 */
export function acceptServerBoards(table) {
  const board = one("#board");
  boards.addEventListener("answer", (event) => {
    const { id, log } = /** @type {CustomEvent} */ (event).detail;
    if (id === table.record.id && log === table.record.log) event.preventDefault();
  });
  boards.addEventListener("swap", (event) => {
    const served = /** @type {CustomEvent<ParentNode>} */ (event).detail.querySelector("#board");
    const busy = table.viewing || board.querySelector("[data-dragged]");
    // A longer log than ours is adopted by the outbox, and painted from there.
    if (served instanceof HTMLElement && served.dataset.log === table.record.log && !busy) {
      const detail = paint(board, readBoard(served));
      board.dispatchEvent(new CustomEvent("board:confirmed", { detail, bubbles: true }));
    }
  });
}
