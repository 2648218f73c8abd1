/** What the daily adds to the table: the way to the rankings, Share, and a word on what counts. */

import { localDate, midnightIn } from "../../dates.js";
import { EngineError } from "../../engine/errors.js";
import { gameAt } from "../../game/addresses.js";
import { replay } from "../../game/table.js";
import { reconciled, records } from "../../site/device.js";
import { one, setText } from "../../site/dom.js";
import { say } from "../../table/say.js";
import { onNewDay, reportOffset, stockUp } from "./days.js";
import { entryOnPage, share } from "./share.js";

/** @import { Parts } from "../../table/parts.js" */
/** @import { Table } from "../../game/table.js" */

const MINUTE_MS = 60_000;

/** @param {string | null} date */
const rankingsOf = (date) => `/daily/${date}/rankings/`;

/** @param {Parts} parts */
export async function addDaily(parts) {
  const { table, url } = parts;
  reportOffset();
  stockUp();
  addEventListener("online", stockUp);
  onNewDay(() => {
    reportOffset();
    stockUp();
    if (table.record.daily && !table.viewing) offerToday(parts, "A new daily is ready.");
  });
  if (!url.searchParams.has("review")) greet(parts);
  await loadStyles();
  addControls(table);
}

function loadStyles() {
  const href = new URL("../../../css/daily/table.css", import.meta.url).href;
  const link = document.head.appendChild(element("link", { rel: "stylesheet", href }));
  return new Promise((settled) => {
    link.onload = link.onerror = settled;
  });
}

/** @param {Table} table */
function addControls(table) {
  const quiet = element("a", { id: "daily-link", textContent: "Rankings" });
  const link = element("a", {
    className: "button",
    textContent: "Rankings",
    href: "/daily/rankings/",
  });
  const button = element("button", {
    type: "button",
    className: "button primary",
    textContent: "Share",
  });
  const waiting = element("p", { textContent: "Your standing appears once this game is sent." });
  const [row, report] = [
    element("div", { className: "choices" }),
    element("div", { id: "shared" }),
  ];
  const block = element("div", { id: "daily-actions", className: "if-won" });
  report.setAttribute("role", "status");
  row.append(button, link);
  block.append(waiting, row, report, nextDeal(table));
  one("#corner-extras").append(quiet);
  one("#panels").after(block);
  button.addEventListener("click", () => share(entryOnPage() ?? resultOn(table), report));

  const update = () => {
    const { daily, unsent } = table.record;
    if (block.hidden !== !daily) quiet.hidden = block.hidden = !daily;
    if (daily && link.pathname !== rankingsOf(daily)) quiet.href = link.href = rankingsOf(daily);
    one("#outcome [value=new]").classList.toggle("primary", !(daily && table.position.won));
    if (table.position.won) waiting.hidden = !unsent;
    else if (report.firstChild) report.replaceChildren();
  };
  table.onChange(update);
  records.addEventListener("change", update);
  update();
}

/**
 * The wait for tomorrow's deal, under a win of today's.
 * @param {Table} table
 */
function nextDeal(table) {
  const line = element("div", { id: "next-deal" });
  const update = () => {
    if (!table.position.won) return;
    const minutes = Math.ceil((midnightIn(1).getTime() - Date.now()) / MINUTE_MS);
    const hours = minutes < 60 ? "" : `${Math.floor(minutes / 60)} h `;
    const today = table.record.daily === localDate();
    setText(line, today ? `Next deal in ${hours}${minutes % 60} min` : "");
  };
  table.onChange(update);
  setInterval(update, MINUTE_MS / 4);
  update();
  return line;
}

/** @param {Table} table */
const resultOn = ({ record, history, position }) => ({
  date: record.daily ?? "",
  moves: history.moves.length,
  cleared: position.cleared,
  par: record.par,
  elapsedMs: record.elapsedMs,
  assisted: history.assisted,
});

/**
 * Say so where the game that was opened will not count.
 * @param {Parts} parts
 */
async function greet(parts) {
  const { table } = parts;
  const [{ id, daily, log, localDate: begunOn }, today] = [table.record, localDate()];
  if (!daily || table.position.won) return;
  const moves = await movesOfWin(daily);
  // The player has not waited for the answer.
  if (table.record.id !== id || table.record.log !== log || table.viewing) return;
  if (moves) {
    const rankings = { label: "Rankings", run: () => location.assign(rankingsOf(daily)) };
    const offers = daily === today ? [rankings] : [rankings, todayOffer(parts)];
    say(`You won ${daily === today ? "today’s" : "this"} daily in ${moves} moves.`, { offers });
  } else if (daily !== today && begunOn !== daily) {
    const when = daily < today ? "A past daily" : "This day has not begun where you are";
    offerToday(parts, `${when}, so it is not ranked.`);
  } else if (daily !== today) {
    offerToday(parts, "This daily is from another day. You can still finish it.");
  } else if (begunOn && begunOn !== daily) {
    say("This game was begun early, so it is not ranked. Restart to enter.", { stays: true });
  }
}

/**
 * @param {string} date
 * @returns {Promise<number | null>} The length of the first win, which is the one that counts.
 */
async function movesOfWin(date) {
  const [first] = records
    .all()
    .filter(({ daily, status }) => daily === date && status === "won")
    .sort((a, b) => Date.parse(a.endedAt ?? "") - Date.parse(b.endedAt ?? ""));
  if (first) return replay(first).moves.length;
  await reconciled;
  try {
    const { result, moves } = await (await fetch(`/daily/${date}/result.json`)).json();
    return result === "won" || result === "late" ? moves : null;
  } catch {
    return null;
  }
}

/**
 * @param {Parts} parts
 * @param {string} words
 */
const offerToday = (parts, words) => say(words, { offers: [todayOffer(parts)] });

/** @param {Parts} parts */
const todayOffer = (parts) => ({
  label: "Play today’s",
  async run() {
    try {
      parts.table.open(await gameAt(parts.dealer, new URL("/daily/", location.href)));
      greet(parts);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      say(`${error.message}.`);
    }
  },
});

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
