/** A game as `POST /games/<id>/` takes it, and what an answer to that means. No DOM. */

/** @import { Answer } from "./outbox.js" */
/** @import { GameRecord } from "./records.js" */

/** The header of our own refusals. Any other error is a proxy's, and no verdict on what was sent. */
export const REFUSAL = "X-Refusal";

/** @param {GameRecord} record */
export const fieldsOf = (record) => ({
  rules: record.rules,
  deal: record.deal,
  log: record.log,
  elapsed_ms: String(Math.round(record.elapsedMs)),
  started_at: record.startedAt ?? "",
  ended_at: record.endedAt ?? "",
  local_date: record.localDate ?? "",
  ended_on: record.endedOn ?? "",
  parent: record.parent ?? "",
  moved_on: record.movedOn ? "1" : "",
  given_up_at: record.givenUpAt ?? "",
  helped_at: record.helpedAt ?? "",
  beside: record.beside ? "1" : "",
  imported: record.imported ? "1" : "",
});

/**
 * @param {string} id The game that was sent.
 * @param {Pick<Response, "status" | "headers">} response
 * @param {string} body
 * @param {Record<string, string | undefined>} [board] The `data-` attributes of its `#board`.
 * @returns {Answer}
 */
export function answerIn(id, { status, headers }, body, board = {}) {
  if (status !== 200) {
    const message = headers.has(REFUSAL) ? body : undefined;
    const fork = headers.get("X-Fork") ?? undefined;
    return { status, message, fork, retryAfterMs: waitIn(headers.get("Retry-After")) };
  }
  // A 200 without our board is some network's sign-in page.
  if (board.game !== id) return { status: 0 };
  const { log = "", status: state = "", elapsed } = board;
  return { status, stored: { log, status: state, elapsedMs: Number(elapsed) } };
}

/** @param {string | null} retryAfter Seconds, or a date. */
function waitIn(retryAfter) {
  if (!retryAfter) return undefined;
  const wait = /^\d+$/.test(retryAfter)
    ? 1000 * Number(retryAfter)
    : Date.parse(retryAfter) - Date.now();
  return wait > 0 ? wait : undefined;
}
