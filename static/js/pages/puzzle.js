/** The puzzles' page: the same table, with the guide always on, and no review. */

import "./site.js";
import { KING_TUT } from "../engine/rules.js";
import { showOffers } from "../features/chooser/offers.js";
import { celebrateWin } from "../features/effects/flourish.js";
import { soundMove } from "../features/effects/sounds.js";
import { clearOldTags } from "../features/help/tags.js";
import { addLanguage } from "../features/language/index.js";
import { register } from "../features/offline/register.js";
import { exchangePuzzles } from "../features/puzzles/exchange.js";
import { Puzzle } from "../features/puzzles/puzzle.js";
import { readTalonOnKey, showTalon } from "../features/puzzles/talon.js";
import { safeguardGames } from "../features/saving/index.js";
import { ladderFor, nextPuzzle, rungsOf } from "../game/puzzle-ladders.js";
import { device } from "../site/device.js";
import { embedded, one } from "../site/dom.js";
import { Solver } from "../solver/client.js";
import { puzzleResults } from "../store/puzzles.js";
import { newRecord } from "../store/records.js";
import { chosenRules } from "../table/choosing.js";
import { setUpDialogs } from "../table/dialogs.js";
import { focusBoard } from "../table/focus.js";
import { listenForInput } from "../table/input.js";
import { buildParts, dealer } from "../table/parts.js";
import { say } from "../table/say.js";
import { gettext, pgettext } from "../words/gettext.js";

/** @import { Offer } from "../table/say.js" */

/** How long a choice waits to hear what was solved, or lost, on another device. */
const PATIENCE_MS = 800;
/** Most choices come sooner than this, and need no word. */
const QUIET_FOR_MS = 400;

const url = new URL(location.href);
const rungs = rungsOf(embedded("ladders"));
let ladder = ladderFor(url.searchParams.get("rules") ?? chosenRules());

const solver = new Solver();
const placeholder = newRecord({ rules: KING_TUT.name, deal: "1" });
const parts = buildParts(placeholder, url);
const { table, commands } = parts;
table.open(placeholder, { practice: true });
const puzzle = new Puzzle(parts, solver);
parts.steps.push(clearOldTags, showTalon, celebrateWin, soundMove, (change) =>
  puzzle.follow(change),
);
readTalonOnKey();

/** Until the next puzzle opens, the cards are hidden and nothing can be played. */
function clearTable() {
  table.view(table.history);
  document.body.toggleAttribute("data-empty", true);
}

/**
 * @param {string | undefined} code
 * @param {Parameters<Puzzle["open"]>[2]} how
 */
function open(code, how) {
  const rung = rungs.get(code ?? "");
  ladder = rung?.rules ?? ladder;
  document.body.removeAttribute("data-empty");
  if (code && puzzle.open(code, rung, how)) return;
  clearTable();
  const words = code
    ? gettext("There is no such puzzle. Its link may be cut short.")
    : gettext("You have had every puzzle. Your own mistakes will make more.");
  const play = { label: pgettext("play a game", "Play"), run: () => location.assign("/") };
  say(words, { offers: [play] });
}

/**
 * @param {Promise<unknown>} exchanged
 * @param {Offer[]} offers
 */
async function openNext(exchanged, offers = []) {
  clearTable();
  const thinking = setTimeout(() => say(gettext("Thinking…"), { stays: true }), QUIET_FOR_MS);
  await Promise.race([exchanged, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  const wanted = { ladder, only: url.searchParams.has("rules") };
  const code = await nextPuzzle(device, rungs, wanted, (game) => solver.ask("mistake", game));
  clearTimeout(thinking);
  open(code, { offers });
}

commands.set("new", async () => {
  const { code } = puzzle;
  const exchanged = puzzle.keep("skipped");
  const back = { label: gettext("Go back"), run: () => open(code, {}) };
  const skipped = puzzleResults(device.storage).get(code)?.outcome === "skipped";
  await openNext(exchanged, skipped ? [back] : []);
  focusBoard();
});
commands.set("undo", () => puzzle.undo());
commands.set("restart", () => puzzle.restart());
commands.set("hint", () => puzzle.hint());
commands.delete("pause");
listenForInput(parts, (name) => table.viewing || commands.get(name)?.());
setUpDialogs(() => puzzle.address);
showOffers(dealer);
addLanguage();

const exchanged = exchangePuzzles();
const named = url.pathname.split("/")[2];
if (named) open(named, { tried: url.searchParams.get("tried") });
else await openNext(exchanged);
// Reading a style first settles the cards where they are, so that they do not slide into place.
getComputedStyle(one("#board .card")).transform;
one("#table").toggleAttribute("data-ready", true);
safeguardGames();
register();
await solver.loaded;
document.documentElement.toggleAttribute("data-loaded", true);
