// Browsers without a page: the real storage, records and outbox, on a network and a clock that the
// test moves by hand.

import { Device } from "../../../static/js/store/device.js";
import { KEYS } from "../../../static/js/store/keys.js";
import { Outbox } from "../../../static/js/store/outbox.js";
import { keepResult, keptPuzzles, takeInAnswer } from "../../../static/js/store/puzzles.js";
import { newRecord } from "../../../static/js/store/records.js";
import { markMissing } from "../../../static/js/store/resending.js";
import { keepStars, keptStars, takeInStars, unsentStars } from "../../../static/js/store/stars.js";
import { fieldsOf } from "../../../static/js/store/wire.js";
import { answerTo } from "../answers.js";
import { LocalStorage } from "../local-storage.js";

let disks, tabs, requests, timers, now, serial;

globalThis.setTimeout = (run, wait) => {
  timers.set(++serial, { run, due: now + wait });
  return serial;
};
globalThis.clearTimeout = (timer) => timers.delete(timer);
Math.random = () => 0.5;

const settled = () => new Promise(setImmediate);

export function reset() {
  [disks, tabs, requests, timers, now, serial] = [{}, {}, new Map(), new Map(), 0, 0];
}

/** As the `storage` event does, for every tab of a device but the one that wrote. */
function tell(device, key, writer) {
  for (const [name, tab] of Object.entries(tabs)) {
    if (name[0] === device && name !== writer && !tab.asleep) tab.device.noticeWrite(key);
  }
}

/** From now on the tab hears of no other's writes. */
export function sleep(tab) {
  tabs[tab].asleep = true;
}

/** Loads a page, or reloads it. A tab's name starts with its device's letter. */
export function load(name) {
  disks[name[0]] ??= new LocalStorage();
  const device = new Device(() => disks[name[0]].seenFrom((key) => tell(name[0], key, name)));
  const { records } = device;
  const outbox = new Outbox(
    records,
    (record) =>
      new Promise((resolve) => {
        const request = { tab: name, game: record.id, fields: fieldsOf(record), resolve };
        if (tabs[name].outbox === outbox) requests.set(++serial, request);
      }),
  );
  for (const [number, { tab }] of requests) if (tab === name) requests.delete(number);
  tabs[name] = { device, records, outbox };
}

/** Leaves a device's storage this many characters more than it holds, or null for no limit. */
export function leaveRoom(device, spare) {
  disks[device].quota = spare === null ? Number.POSITIVE_INFINITY : disks[device].size + spare;
}

export const disk = (device) => Object.fromEntries(disks[device].items);
export function scribble(device, key, text) {
  disks[device].items.set(key, text);
  tell(device, key);
}

export const games = (tab) => tabs[tab].records.all();
export const put = (tab, fields) => tabs[tab].records.put(newRecord(fields));
export const adopt = (tab, fields) => tabs[tab].records.adopt(newRecord(fields));
export const records = (tab, method, ...args) => tabs[tab].records[method](...args);

export const erase = (tab) => tabs[tab].device.erase();
export const device = (tab, method) => tabs[tab].device[method]();
export const heldBack = (tab) => tabs[tab].device.held;

export const puzzles = (tab) => keptPuzzles(tabs[tab].device.storage);
export const solve = (tab, result) => keepResult(tabs[tab].device.storage, result);
export const takeInPuzzles = (tab, sent, answer) =>
  takeInAnswer(tabs[tab].device.storage, sent, answer);

const STARS = { keepStars, keptStars, takeInStars, unsentStars };
export const starsOf = (tab, call, ...given) => STARS[call](tabs[tab].device.storage, ...given);

/** What the tab would ask the server about its saved games. */
export async function summaries(tab) {
  let asked = "";
  await markMissing(tabs[tab].device, async (games) => {
    asked = games;
    return null;
  });
  return asked;
}

export const hearMissing = (tab, answer) => markMissing(tabs[tab].device, async () => answer);

export const obstacle = (tab) => tabs[tab].outbox.obstacle;

export const stored = (tab, name) => tabs[tab].device.storage.read(KEYS[name]);
export const keys = () => KEYS;

export const inFlight = () => [...requests].map(([number, request]) => ({ number, ...request }));

export async function wake(tab) {
  tabs[tab].outbox.wake();
  await settled();
}

export async function reconnect(tab) {
  tabs[tab].outbox.reconnect();
  await settled();
}

/** Status 0 is a request that failed or timed out. */
export async function answer(number, status, headers = {}, body = "") {
  const request = requests.get(number);
  requests.delete(number);
  request?.resolve(answerTo(request.game, status, headers, body));
  await settled();
}

export async function wait(milliseconds) {
  now += milliseconds;
  for (const [timer, { run, due }] of [...timers]) {
    if (due <= now && timers.delete(timer)) run();
  }
  await settled();
}
