// Node cannot parse HTML, so this picks out what a browser reads from the answer's `#board`.
import { answerIn } from "../../static/js/store/wire.js";

export function answerTo(game, status, headers, body) {
  const opening = body.match(/<div id="board"[^>]*>/)?.[0] ?? "";
  const data = [...opening.matchAll(/ data-(\w+)="([^"]*)"/g)].map((found) => found.slice(1));
  return answerIn(game, { status, headers: new Headers(headers) }, body, Object.fromEntries(data));
}
