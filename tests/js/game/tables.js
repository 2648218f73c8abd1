// A real table with no page, on storage that another tab also writes to, and a clock to wind on.
import { mock } from "node:test";
import { underRules } from "../../../static/js/game/addresses.js";
import { Dealer } from "../../../static/js/game/dealer.js";
import { Table } from "../../../static/js/game/table.js";
import { Device } from "../../../static/js/store/device.js";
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

function seated(deal) {
  const disk = new LocalStorage();
  const table = new Table(new Device(() => disk), newRecord({ rules: "king-tut", deal }));
  table.open(table.record);
  return table;
}

export function afterAnotherTabWrites(played, written) {
  const table = seated("28");
  const { records } = table.device;
  table.act(...played.split(" "));
  records.put({ ...table.record, log: written, unsent: false });
  const { log, unsent } = records.get(table.record.id);
  return { shown: table.history.log.join(" "), stored: log, unsent };
}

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
