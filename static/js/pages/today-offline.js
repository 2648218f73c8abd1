/** Today with no connection: the dailies that this browser holds, and its own results on them. */

import { dailyAddress, KINDS } from "../daily-kinds.js";
import { localDate } from "../dates.js";
import { onNewDay } from "../features/daily/days.js";
import { Sharing } from "../features/daily/share.js";
import { Day, playedHere, streakHere } from "../features/daily/tries.js";
import { lastPlayed } from "../game/outcome.js";
import { held } from "../site/dailies.js";
import { every, one, setText } from "../site/dom.js";
import { Solver } from "../solver/client.js";
import { crowned, longDate, streakOf, wonIn } from "../words/dailies.js";
import { gettext } from "../words/gettext.js";
import { progress } from "../words/table.js";

/** @import { Kind } from "../daily-kinds.js" */

const date = location.pathname.split("/")[2] || localDate();
const day = new Day(date);

/** @param {Kind} kind */
function showCard(kind) {
  const best = day.best(kind);
  const rules = held()[date]?.[kind]?.rules ?? best?.game.rules;
  if (!rules) return;
  const card = one(`[data-rules="${rules}"]`);
  const link = one("a", card);
  card.hidden = false;
  card.dataset.daily = kind;
  card.dataset.state = "unplayed";
  link.setAttribute("href", dailyAddress(date, kind));
  link.classList.toggle("primary", kind === day.next);
  if (!best) return;
  const { won, counts, cleared, history, game } = best;
  card.dataset.state = won ? "won" : "tried";
  const words = won ? wonIn(history.moves.length, game.helped) : progress(history.rules, cleared);
  setText(one(".result", card), words);
  const last = lastPlayed(playedHere(date).filter((each) => each.rules === rules));
  const going = last?.status === "playing" && !last.movedOn;
  setText(link, going ? gettext("Carry on") : gettext("Restart"));
  link.hidden = won && counts && !going && history.moves.length <= (game.par ?? Infinity);
  // The address alone would open the dead end.
  if (last?.status === "stuck") link.setAttribute("href", `${dailyAddress(date, kind)}?game=new`);
}

setText(one("#date"), longDate(date));
for (const kind of KINDS) showCard(kind);
const isWhole = every("[data-daily]").length === KINDS.length;
one("#all-here").hidden = !isWhole;
one("#not-here").hidden = isWhole;

const streak = streakHere();
if (day.crowned) setText(one("#crown"), crowned());
if (streak) setText(one("#run"), streakOf(streak));

new Sharing(new Solver()).prepare(day);
one("#share").hidden = !day.results.length;

onNewDay(() => location.reload());
addEventListener("online", () => location.reload());
