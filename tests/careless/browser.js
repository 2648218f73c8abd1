// Browsers with no page: the real store, dealer, table and outbox. The test carries their requests.
import { gameAt, goingUnder, leadsToPlay, linkTo } from "../../static/js/game/addresses.js";
import { Dealer } from "../../static/js/game/dealer.js";
import { Table } from "../../static/js/game/table.js";
import { Device } from "../../static/js/store/device.js";
import { Outbox } from "../../static/js/store/outbox.js";
import { fieldsOf } from "../../static/js/store/wire.js";
import { answerTo } from "../js/answers.js";
import { LocalStorage } from "../js/local-storage.js";

let now, site, disks, pages;

globalThis.Date = class extends Date {
  static now = () => now;
  constructor(...moment) {
    super(...(moment.length ? moment : [now]));
  }
};
// The table's clock would store its time whenever it ticked.
globalThis.setInterval = () => 1;
Math.random = () => 0;

export function reset(pool, dailies) {
  [site, disks, pages] = [{ pool, dailies }, {}, {}];
}

export function setClock(moment) {
  now = Date.parse(moment);
}

/** Loads a page at an address. `served` is the server's game, or null offline. */
export async function load(name, address, served, rules) {
  disks[name] ??= new LocalStorage();
  const device = new Device(() => disks[name]);
  const dealer = new Dealer(device, {
    chosenRules: () => pages[name]?.rules ?? rules,
    wantedDeals: () => "winnable",
    loadPool: async () => site.pool,
    dailyOn: async (date) => site.dailies[date],
  });
  const page = { dealer, rules, requests: [] };
  pages[name] = page;
  page.outbox = new Outbox(
    device.records,
    (record) => new Promise((resolve) => page.requests.push({ record, resolve })),
  );
  const first = await gameAt(dealer, new URL(address, "http://kingtut.test"), served);
  page.table = new Table(device, first);
  page.table.open(first);
}

export function shown(name) {
  const { table, dealer } = pages[name];
  const { record, wayBack } = table;
  const away = leadsToPlay(dealer, record);
  return { ...record, address: linkTo(record), wayBack: wayBack?.id ?? null, away };
}

export function setRules(name, rules) {
  pages[name].rules = rules;
}

/** The game that the chooser says is in progress. */
export const named = (name, rules) => goingUnder(pages[name].dealer, rules)?.id ?? null;

export const play = (name, moves) => pages[name].table.act(...moves);
export const goBack = (name) => pages[name].table.goBack();
export const review = (name) => pages[name].table.noteHelp();

export function hint(name) {
  pages[name].table.noteHelp();
  pages[name].table.act("hint");
}

export async function newGame(name, rules) {
  const { table, dealer } = pages[name];
  table.replaceWith(await dealer.next(rules));
}

export function restart(name) {
  const { table, dealer } = pages[name];
  table.replaceWith(dealer.restart(table.record));
}

export function retry(name) {
  const { table, dealer } = pages[name];
  table.open(dealer.retry(table.record, table.history.moves.slice(0, 1)));
}

/** As the chooser does with a rule set, and the deal's dialog with a rule set and a deal. */
export async function turnTo(name, path, served) {
  const { table, dealer } = pages[name];
  table.open(await gameAt(dealer, new URL(`http://kingtut.test/play/${path}/`), served));
}

const settled = () => new Promise(setImmediate);

/** The outbox's next request, if it has one. */
export async function request(name) {
  pages[name].outbox.wake();
  await settled();
  const record = pages[name].requests[0]?.record;
  return record && [record.id, fieldsOf(record)];
}

export async function answer(name, status, body) {
  const { record, resolve } = pages[name].requests.shift();
  resolve(answerTo(record.id, status, {}, body));
  await settled();
}
