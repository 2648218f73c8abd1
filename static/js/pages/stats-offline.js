/** Draws the figures last seen, and beside them the games that they do not count. */

import { EngineError } from "../engine/errors.js";
import { newerThan } from "../features/stats/counted.js";
import { keptFigures } from "../features/stats/figures.js";
import { wasGivenUp } from "../game/outcome.js";
import { replay } from "../game/table.js";
import { records } from "../site/device.js";
import { every, one, setText } from "../site/dom.js";
import { clock, dealName } from "../words/table.js";

/** @import { Newer } from "../features/stats/counted.js" */

const WORDS = { won: "Won", lost: "Lost", open: "Unfinished" };
const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeStyle: "short" });

function draw() {
  const kept = keptFigures();
  const dated = kept && `These figures are from ${MOMENT.format(new Date(kept.counted.at))}.`;
  setText(one("#dated"), dated ?? "Your figures will be here once you have seen them online.");
  one("#figures").innerHTML = kept?.html ?? "";
  for (const link of every("#figures a")) link.replaceWith(...link.childNodes);

  const newer = newerThan(records.all(), records.parents(), kept?.counted ?? null);
  one("#newer").hidden = !newer.length;
  setText(one("#newer h2"), kept ? "Played since" : "Played on this device");
  setText(one("#newer-summary"), summary(newer));
  one("#newer ol").replaceChildren(...newer.flatMap(entry));
}

/** @param {Newer[]} newer */
function summary(newer) {
  const fresh = newer.filter(({ begunBefore }) => !begunBefore);
  const won = fresh.filter(({ game }) => game.status === "won").length;
  const carried = newer.length - fresh.length;
  return [
    fresh.length && `${fresh.length} new ${fresh.length === 1 ? "game" : "games"}, ${won} won.`,
    carried && `${carried} carried on from before.`,
    "Your figures will catch up when you are online.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Newer} newer */
function entry({ game, outcome, begunBefore }) {
  const history = replayed(game);
  if (!history) return [];
  const { position, moves, rules, deal } = history;
  const item = one("li", copyOf("#entry"));
  Object.assign(item.dataset, { game: game.id, outcome });
  one(".what", item).prepend(copyOf(`#mark-${outcome}`));
  setText(one("strong", item), wasGivenUp(game) ? "Given up" : WORDS[outcome]);
  setText(one("span", item), dealName(deal.number, game.daily));
  setText(one("time", item), DAY.format(new Date(game.endedAt ?? game.touchedAt)));
  const facts = [
    rules.title,
    position.won ? `${moves.length} moves` : `${position.cleared} of 28 cards`,
    clock(game.elapsedMs),
    begunBefore && "already counted as played",
  ];
  setText(one(".quiet", item), facts.filter(Boolean).join(" · "));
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
