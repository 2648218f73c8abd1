/** Lets the server's board overrule the prediction, by updating the cards in place. */

import { one } from "../site/dom.js";
import { sendBoardsTo } from "../site/transport.js";
import { paint, readBoard } from "./paint.js";

/** @import { Change, Table } from "../game/table.js" */

/**
 * Has the server answer about the game that has come to the table, from where it stands now.
 * @param {Change} change
 */
export function awaitServerBoards({ table, cause }) {
  if (cause !== "open" && cause !== "sync") return;
  const onlooker = {
    game: table.record.id,
    confirmed: table.history.log.length,
    /** @param {ParentNode} answer */
    receive(answer) {
      if (confirm(table, answer)) onlooker.confirmed = table.history.log.length;
    },
  };
  sendBoardsTo(onlooker);
}

/**
 * `#board` then fires `board:confirmed`. Its detail lists what the server corrected among the cards
 * that it sent, which is nothing unless the two engines disagree.
 * @param {Table} table
 * @param {ParentNode} answer
 * @returns {boolean} False if the answer is not about the board that is on show.
 */
function confirm(table, answer) {
  const served = one("#board", answer);
  // A longer log than ours is adopted by the outbox, and painted from there.
  if (served.dataset.log !== table.record.log) return false;
  const panels = answer.querySelector("#panels");
  const inUse = one("#panels").contains(document.activeElement);
  if (panels && !inUse) one("#panels").replaceChildren(...panels.childNodes);
  const board = one("#board");
  if (table.viewing || board.querySelector("[data-dragged]")) return false;
  const detail = paint(readBoard(served));
  board.dispatchEvent(new CustomEvent("board:confirmed", { detail, bubbles: true }));
  return true;
}
