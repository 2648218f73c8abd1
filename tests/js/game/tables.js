// A real table with no page, on storage that another tab also writes to, and a clock to wind on.
import { mock } from "node:test";
import { underRules } from "../../../static/js/game/addresses.js";
import { Dealer } from "../../../static/js/game/dealer.js";
import { Table } from "../../../static/js/game/table.js";
import { Device } from "../../../static/js/store/device.js";
import { KEYS } from "../../../static/js/store/keys.js";
import { newRecord } from "../../../static/js/store/records.js";
import { LocalStorage } from "../local-storage.js";

const STEP_MS = 50;
let uptime = 0;
let startedAt = Date.UTC(2031, 4, 14);
mock.timers.enable({ apis: ["setInterval"] });
performance.now = () => uptime;
globalThis.Date = class extends Date {
  static now = () => startedAt + uptime;
  constructor(moment = Date.now()) {
    super(moment);
  }
};

function wait(ms) {
  for (let waited = 0; waited < ms; waited += STEP_MS) {
    uptime += STEP_MS;
    mock.timers.tick(STEP_MS);
  }
}

function seated(deal, disk = new LocalStorage()) {
  const table = new Table(new Device(() => disk), newRecord({ rules: "king-tut", deal }));
  table.open(table.record);
  return table;
}

/** A table, and the storage of a second tab, whose writes reach the first as `storage` events do. */
function besideAnotherTab() {
  const disk = new LocalStorage();
  const table = seated("28", disk);
  const other = new Device(() => disk.seenFrom((key) => table.device.noticeWrite(key)));
  return { table, other };
}

export function afterAnotherTabWrites(played, written) {
  const { table, other } = besideAnotherTab();
  table.act(...played.split(" "));
  // Past the check in `put`, as when that tab has not yet been shown the last move.
  other.storage.write(KEYS.game, { ...table.record, log: written, unsent: false }, table.record.id);
  const { log, unsent } = other.records.get(table.record.id);
  return { shown: table.history.log.join(" "), stored: log, unsent };
}

/** How often the table says that its games were erased. Each step is a verb below. */
export function erasuresTold(steps) {
  const { table, other } = besideAnotherTab();
  let told = 0;
  table.addEventListener("erased", () => told++);
  const fresh = () => newRecord({ rules: "king-tut", deal: "1" });
  const verbs = {
    practise: () => table.open(fresh(), { practice: true }),
    deal: () => table.open(fresh()),
    erase: () => other.erase(),
    remove: () => other.records.remove(table.record.id),
  };
  for (const step of steps) verbs[step]();
  return told;
}

/** The clock, when a game whose bookmark an earlier release wrote is opened as the server has it. */
export function clockAfterAnUpgrade(servedLog) {
  const disk = new LocalStorage();
  const game = newRecord({ rules: "king-tut", deal: "28", log: "Kh", elapsedMs: 1000 });
  disk.setItem(`kingtut:game:${game.id}`, JSON.stringify(game));
  disk.setItem("kingtut:table", JSON.stringify({ id: game.id, elapsedMs: 9000, paused: false }));
  const device = new Device(() => disk);
  const table = new Table(device, device.records.adopt({ ...game, log: servedLog }));
  table.open(table.record);
  return table.elapsedMs;
}

const playedOn = (game, [ms, ...log]) => ({ ...game, elapsedMs: Number(ms), log: log.join(" ") });

/** Each step is a verb below, and then its argument if it has one: "play Kh draw", "wait 500". */
export async function after(deal, steps) {
  const table = seated(deal);
  const dealer = new Dealer(table.device, { wantedDeals: () => "random" });
  const verbs = {
    play: (...actions) => table.act(...actions),
    restart: () => table.replaceWith(dealer.restart(table.record)),
    new: async () => table.replaceWith(await dealer.next(table.record.rules)),
    back: () => table.goBack(),
    choose: async (rules) => table.open(await underRules(dealer, rules)),
    // Another device has played on, as an answer of the server's tells, or a page that it served.
    hear: (...words) => table.device.records.adopt(playedOn(table.record, words)),
    reopen: (...words) => table.open(playedOn(table.record, words)),
    pause: () => table.pause(!table.paused),
    hide: () => table.hide(true),
    show: () => table.hide(false),
    wait: (ms) => wait(Number(ms)),
    // While the device sleeps, time passes and no timer fires.
    sleep: (ms) => (uptime += Number(ms)),
    date: (date) => (startedAt = Date.parse(date) - uptime),
  };
  for (const [verb, ...words] of steps.map((step) => step.split(" "))) {
    await verbs[verb](...words);
    // So that games are touched in a known order.
    startedAt += 1;
  }
  const { record, elapsedMs, wayBack, device } = table;
  const givenUp = device.records.all().filter((game) => game.givenUpAt);
  table.hide(true);
  return {
    ...record,
    elapsedMs,
    wayBack: wayBack?.log ?? null,
    givenUp: givenUp.map(({ log }) => log),
  };
}
