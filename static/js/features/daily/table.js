/** What the daily adds to the table: the way to the rankings, Share, and a word on what counts. */

import { localDate, midnightIn } from "../../dates.js";
import { EngineError } from "../../engine/errors.js";
import { gameAt } from "../../game/addresses.js";
import { replay } from "../../game/table.js";
import { reconciled, records } from "../../site/device.js";
import { addStylesheet, element, one, setText } from "../../site/dom.js";
import { say } from "../../table/say.js";
import { gettext, ngettext, pgettext } from "../../words/gettext.js";
import { explainWithFullStop } from "../../words/refusals.js";
import { fetchComingDailies, onNewDay, reportOffset } from "./days.js";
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
  fetchComingDailies();
  addEventListener("online", fetchComingDailies);
  onNewDay(() => {
    reportOffset();
    fetchComingDailies();
    if (table.record.daily && !table.viewing) offerToday(parts, gettext("A new daily is ready."));
  });
  if (!url.searchParams.has("review")) greet(parts);
  await addStylesheet("daily/table.css");
  addControls(table);
}

/** @param {Table} table */
function addControls(table) {
  const quiet = element("a", { id: "daily-link" }, gettext("Rankings"));
  const link = element("a", { className: "button", href: "/daily/rankings/" }, gettext("Rankings"));
  const button = element(
    "button",
    { type: "button", className: "button primary" },
    pgettext("pass a result on", "Share"),
  );
  const waiting = element("p", {}, gettext("Your standing appears once this game is sent."));
  const row = element("div", { className: "choices" }, button, link);
  const report = element("div", { id: "shared" });
  report.setAttribute("role", "status");
  const block = element("div", { id: "daily-actions", className: "if-won" });
  block.append(waiting, row, report, nextDeal(table));
  one("#corner-extras").append(quiet);
  one("#panels").after(block);
  button.addEventListener("click", () => share(entryOnPage() ?? resultOn(table), report));

  const update = () => {
    const { daily, unsent } = table.record;
    block.toggleAttribute("hidden", !daily);
    quiet.toggleAttribute("hidden", !daily);
    if (daily && link.pathname !== rankingsOf(daily)) {
      link.href = rankingsOf(daily);
      quiet.href = rankingsOf(daily);
    }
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
    setText(line, table.record.daily === localDate() ? waitForNextDeal() : "");
  };
  table.onChange(update);
  setInterval(update, MINUTE_MS / 4);
  update();
  return line;
}

function waitForNextDeal() {
  const total = Math.ceil((midnightIn(1).getTime() - Date.now()) / MINUTE_MS);
  const values = { hours: Math.floor(total / 60), minutes: total % 60 };
  // Translators: "h" and "min" are the symbols for hours and minutes.
  if (values.hours) return gettext("Next deal in %(hours)d h %(minutes)d min", values);
  return gettext("Next deal in %(minutes)d min", values);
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
  const { id, daily, log, localDate: begunOn } = table.record;
  const today = localDate();
  if (!daily || table.position.won) return;
  const moves = await movesOfWin(daily);
  // The player has not waited for the answer.
  if (table.record.id !== id || table.record.log !== log || table.viewing) return;
  const rankings = { label: gettext("Rankings"), run: () => location.assign(rankingsOf(daily)) };
  if (moves && daily === today) {
    const words = ngettext(
      "You won today’s daily in %(moves)d move.",
      "You won today’s daily in %(moves)d moves.",
      moves,
      { moves },
    );
    say(words, { offers: [rankings] });
  } else if (moves) {
    const words = ngettext(
      "You won this daily in %(moves)d move.",
      "You won this daily in %(moves)d moves.",
      moves,
      { moves },
    );
    say(words, { offers: [rankings, todayOffer(parts)] });
  } else if (daily < today && begunOn !== daily) {
    offerToday(parts, gettext("A past daily, so it is not ranked."));
  } else if (daily > today && begunOn !== daily) {
    offerToday(parts, gettext("This day has not begun where you are, so it is not ranked."));
  } else if (daily !== today) {
    offerToday(parts, gettext("This daily is from another day. You can still finish it."));
  } else if (begunOn && begunOn !== daily) {
    say(gettext("This game was begun early, so it is not ranked. Restart to enter."), {
      stays: true,
    });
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
  // Translators: a button, which opens the daily deal of today.
  label: gettext("Play today’s"),
  async run() {
    try {
      parts.table.open(await gameAt(parts.dealer, new URL("/daily/", location.href)));
      greet(parts);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      say(explainWithFullStop(error.problem));
    }
  },
});
