// The browser's side of the puzzles: a real device and the real search, with no page.
import { parseDeal } from "../../../static/js/engine/deals.js";
import { History, parseLog } from "../../../static/js/engine/history.js";
import { rulesNamed } from "../../../static/js/engine/rules.js";
import { findingIn } from "../../../static/js/game/mistakes.js";
import { codeOf, startOf } from "../../../static/js/game/puzzle-codes.js";
import { nextPuzzle, rungsOf } from "../../../static/js/game/puzzle-ladders.js";
import { Analyst } from "../../../static/js/solver/analyst.js";
import { BUDGET, finish, QUESTIONS } from "../../../static/js/solver/questions.js";
import { Device } from "../../../static/js/store/device.js";
import { keepResult, keepTry, takeInAnswer, tryAt } from "../../../static/js/store/puzzles.js";
import { newRecord } from "../../../static/js/store/records.js";
import { LocalStorage } from "../../js/local-storage.js";

export const code = (rules, deal, log) =>
  codeOf(History.replay(rulesNamed(rules), parseDeal(deal), parseLog(log)));

export const moves = (id) => startOf(id)?.moves.join(" ") ?? null;

const coach = async (game) =>
  finish(QUESTIONS.mistake(new Analyst(game.rules, game.deal), game, { positions: BUDGET }));

function newDevice() {
  const disk = new LocalStorage();
  return new Device(() => disk);
}

export const finding = (game) => findingIn(newDevice(), newRecord(game), coach);

/** The puzzles that come, one after another, to a browser with these games and this answer. */
export async function comeInTurn(ladders, ladder, games, answer, count) {
  const device = newDevice();
  for (const game of games) device.records.put(newRecord(game));
  takeInAnswer(device.storage, [], answer);
  const came = [];
  while (came.length < count) {
    const id = await nextPuzzle(device, rungsOf(ladders), { ladder }, coach);
    came.push(id ?? null);
    if (id) keepResult(device.storage, { id, outcome: "solved", at: new Date().toISOString() });
  }
  return came;
}

/** A puzzle's try after tabs that share `stored` took these steps. */
export function tryAfter(stored, steps, id) {
  const disk = new LocalStorage();
  for (const [name, text] of Object.entries(stored)) disk.setItem(name, text);
  for (const [at, step] of steps) {
    const tab = new Device(() => disk);
    if (step === "erase") tab.erase();
    else if (Array.isArray(step)) keepTry(tab.storage, at, step);
    else keepResult(tab.storage, { id: at, outcome: step, at: new Date().toISOString() });
  }
  const { tried, flawed } = tryAt(new Device(() => disk).storage, id);
  return [tried, flawed];
}
