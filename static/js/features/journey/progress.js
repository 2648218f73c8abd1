/** The journey that the page carries, and how far along it this player is. */

import { chambersOf, Route } from "../../game/route.js";
import { device } from "../../site/device.js";
import { embedded } from "../../site/dom.js";
import { KEYS, keyNamed } from "../../store/keys.js";
import { bestOf, keptStars } from "../../store/stars.js";
import { exchangeResults } from "../puzzles/exchange.js";

/** @import { Chamber, Tomb } from "../../game/route.js" */
/** @import { Stars } from "../../store/stars.js" */

/** @type {{tombs: Tomb[], stars: Stars}} */
const served = embedded("journey");
const { lastErasure } = device;

export const CHAMBERS = chambersOf(served.tombs);

/** @param {Chamber} chamber */
export const tombOf = ({ tomb }) => served.tombs[tomb - 1];

/** @param {Chamber} chamber */
export const addressOf = ({ id }) => `/journey/${id}/`;

/** The page's own stars spare a device that is new to the player a wait for the exchange. */
export function starsNow() {
  const { won } = keptStars(device.storage);
  return device.lastErasure === lastErasure ? bestOf(won, served.stars) : won;
}

export const routeNow = () => new Route(CHAMBERS, starsNow());

/** @param {() => void} listener Is called whenever stars may have come from another tab or device. */
export function followStars(listener) {
  const exchange = () => exchangeResults().then(listener);
  addEventListener("storage", ({ key }) => {
    const changed = key ? keyNamed(key) : KEYS.erasure;
    if (changed === KEYS.stars || changed === KEYS.erasure) listener();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
  document.addEventListener("visibilitychange", () => document.hidden || exchange());
  exchange();
}
