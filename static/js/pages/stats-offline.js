/** Draws the figures last seen, and below them the games that they do not count. */

import { EngineError } from "../engine/errors.js";
import { newerThan } from "../features/stats/counted.js";
import { keptFigures } from "../features/stats/figures.js";
import { replay } from "../game/table.js";
import { records } from "../site/device.js";
import { every, one, setText } from "../site/dom.js";
import { isOn } from "../site/preferences.js";
import { gettext, LANGUAGE, ngettext, pgettext } from "../words/gettext.js";
import { clock, dealName, moveCount, progress, rulesTitle } from "../words/table.js";

/** @import { Newer } from "../features/stats/counted.js" */
/** @import { Kept } from "../features/stats/figures.js" */

/** The service worker answers for the history with this page too. */
const HISTORY = "/stats/history";
const WORDS = {
  won: pgettext("outcome of a game", "Won"),
  lost: pgettext("outcome of a game", "Lost"),
  open: pgettext("outcome of a game", "Unfinished"),
};
const DAY = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "long", timeStyle: "short" });

function draw() {
  const kept = keptFigures();
  setText(one("#dated"), ageOf(kept));
  drawFigures(kept);
  drawNewer(kept);
}

/** @param {Kept | null} kept */
function drawFigures(kept) {
  one("#figures").innerHTML = kept?.html ?? "";
  // Only the overall figures are kept, so a link to one rule set's would lead back here.
  for (const link of every("#figures table a")) link.replaceWith(...link.childNodes);
  if (isOn("clock")) return;
  // The clock may have been hidden since these figures were kept.
  for (const time of every("#figures [data-figure$='-time']")) time.parentElement?.remove();
}

/** @param {Kept | null} kept */
function drawNewer(kept) {
  const newer = newerThan(records.all(), records.parents(), kept?.counted ?? null);
  one("#newer").hidden = !newer.length;
  if (!kept || location.pathname.startsWith(HISTORY)) one("#newer").setAttribute("open", "");
  setText(
    one("#newer summary strong"),
    kept
      ? pgettext("heading: games newer than the figures", "Played since")
      : gettext("Played on this device"),
  );
  setText(one("#newer-summary"), summary(newer));
  one("#newer ol").replaceChildren(...newer.flatMap(listItem));
}

/** @param {Kept | null} kept */
function ageOf(kept) {
  if (!kept) return gettext("Your figures will be here once you have seen them online.");
  const moment = MOMENT.format(new Date(kept.counted.at));
  // Translators: the moment is a date and a time.
  return gettext("These figures are from %(moment)s.", { moment });
}

/** @param {Newer[]} newer */
function summary(newer) {
  const fresh = newer.filter(({ begunBefore }) => !begunBefore);
  const won = fresh.filter(({ game }) => game.status === "won").length;
  const carried = newer.length - fresh.length;
  const sentences = [];
  if (fresh.length) {
    const values = { count: fresh.length, won };
    sentences.push(
      ngettext(
        "%(count)d new game, %(won)d won.",
        "%(count)d new games, %(won)d won.",
        fresh.length,
        values,
      ),
    );
  }
  if (carried) {
    sentences.push(
      // Translators: counts the games that were begun before the figures were worked out.
      ngettext("%(count)d carried on from before.", "%(count)d carried on from before.", carried, {
        count: carried,
      }),
    );
  }
  sentences.push(gettext("Your figures will catch up when you are online."));
  return sentences.join(" ");
}

/** @param {Newer} newer */
function listItem({ game, outcome, begunBefore }) {
  const history = replayed(game);
  if (!history) return [];
  const { position, moves, rules, deal } = history;
  const item = one("li", copyOf("#history-item"));
  Object.assign(item.dataset, { game: game.id, outcome });
  one(".what", item).prepend(copyOf(`#mark-${outcome}`));
  setText(
    one("strong", item),
    outcome === "lost" && game.status === "playing"
      ? pgettext("outcome of a game", "Given up")
      : WORDS[outcome],
  );
  setText(one("span", item), dealName(deal.number, game.daily));
  setText(one("time", item), DAY.format(new Date(game.endedAt ?? game.touchedAt)));
  const facts = [
    rulesTitle(rules),
    position.won ? moveCount(moves.length) : progress(rules, position.cleared),
  ];
  if (game.elapsedMs && isOn("clock")) facts.push(clock(game.elapsedMs));
  // Translators: the last of a list of facts about a game.
  if (begunBefore) facts.push(gettext("already counted as played"));
  setText(one(".quiet", item), facts.join(" · "));
  if (position.won) one(".actions", item).remove();
  else one("a", item).setAttribute("href", `/play/${game.rules}/${game.deal}/?game=${game.id}`);
  return [item];
}

/** @param {Newer["game"]} game */
function replayed(game) {
  try {
    return replay(game);
  } catch (error) {
    // A damaged record is the outbox's to set aside.
    if (error instanceof EngineError) return null;
    throw error;
  }
}

/** @param {string} selector */
const copyOf = (selector) =>
  document.importNode(/** @type {HTMLTemplateElement} */ (one(selector)).content, true);

draw();
records.addEventListener("change", draw);
addEventListener("online", () => location.replace("/stats/"));
