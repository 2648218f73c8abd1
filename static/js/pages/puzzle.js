/** The puzzles' page: the same table, with a coach in place of the review. */

import "./site.js";
import { KING_TUT } from "../engine/rules.js";
import { showOffers } from "../features/chooser/offers.js";
import { celebrateWins } from "../features/effects/flourish.js";
import { soundMoves } from "../features/effects/sounds.js";
import { clearTagsOnChange } from "../features/help/tags.js";
import { register } from "../features/offline/register.js";
import { exchangePuzzles, sendPuzzlesWhenPossible } from "../features/puzzles/exchange.js";
import { Puzzle } from "../features/puzzles/puzzle.js";
import { showTalon } from "../features/puzzles/talon.js";
import { ladderFor, nextPuzzle, rungsOf } from "../game/puzzle-ladders.js";
import { device } from "../site/device.js";
import { one } from "../site/dom.js";
import { Solver } from "../solver/client.js";
import { newRecord } from "../store/records.js";
import { chosenRules } from "../table/choosing.js";
import { setUpDialogs } from "../table/dialogs.js";
import { listenForInput } from "../table/input.js";
import { buildParts, dealer } from "../table/parts.js";
import { say } from "../table/say.js";
import { gettext, pgettext } from "../words/gettext.js";

/** How long the first puzzle waits to hear what was solved, or lost, on another device. */
const PATIENCE_MS = 1200;

const url = new URL(location.href);
const named = url.pathname.split("/")[2];
const solver = new Solver();
const heard = Promise.race([
  exchangePuzzles(),
  new Promise((done) => setTimeout(done, PATIENCE_MS)),
]);
const rungs = rungsOf(await (await fetch(document.body.dataset.puzzles ?? "")).json());
let ladder = ladderFor(url.searchParams.get("rules") ?? chosenRules());

/** @type {() => Promise<string | undefined>} */
const choose = () => nextPuzzle(device, rungs, ladder, (game) => solver.ask("mistake", game));
const first = named || (await heard.then(choose));

const parts = buildParts(newRecord({ rules: KING_TUT.name, deal: "1" }), url);
const { table, commands } = parts;
clearTagsOnChange(table);
showTalon(table);
celebrateWins(table);
soundMoves(table);
const puzzle = new Puzzle(parts, solver);

/** @param {string | undefined} code */
function open(code, tried = "") {
  const rung = rungs.get(code ?? "");
  const opened = code !== undefined && puzzle.open(code, rung, tried);
  document.body.toggleAttribute("data-empty", !opened);
  ladder = rung?.rules ?? ladder;
  if (opened) return;
  const words = code
    ? gettext("There is no such puzzle. Its link may be cut short.")
    : gettext("You have had every puzzle. Your own mistakes will make more.");
  const play = { label: pgettext("play a game", "Play"), run: () => location.assign("/") };
  say(words, { offers: [play] });
}

let choosing = false;
async function next() {
  if (choosing) return;
  choosing = true;
  puzzle.keep("skipped");
  open(await choose());
  choosing = false;
}

commands.set("new", next);
commands.set("undo", () => puzzle.undo());
commands.set("restart", () => puzzle.restart());
commands.set("hint", () => puzzle.hint());
commands.delete("pause");
listenForInput(parts, (name) => {
  if (!choosing && !document.body.hasAttribute("data-empty")) commands.get(name)?.();
});
setUpDialogs(() => puzzle.address);
showOffers(dealer);

open(first, named ? (url.searchParams.get("tried") ?? history.state?.tried ?? "") : "");
// Reading a style first settles the cards where they are, so that they do not slide into place.
getComputedStyle(one("#stock")).transform;
one("#table").toggleAttribute("data-ready", true);
sendPuzzlesWhenPossible();
register();
await solver.loaded;
document.documentElement.toggleAttribute("data-loaded", true);
