/** Chooses new deals from the server's pool of winnable ones, online or off. */

import { LAST_NUMBER } from "../engine/deals.js";
import { preference } from "../site/preferences.js";
import { dealt } from "../store/marks.js";
import { freshGame } from "./table.js";

/** @typedef {{deal: string, level: string, par: number | null}} Proven */

/** A service worker gives up on the network by itself, and then has the pool in its cache. */
const PATIENCE_MS = navigator.serviceWorker?.controller ? 10_000 : 1500;

/** @type {Record<string, Record<string, number[]>> | null} As `games.pool.feed` packs it. */
let packed = null;
/** @type {Promise<void> | null} */
let loading = null;

/** Fetch the pool unless it is here. Never waits long: a deal must come whatever the network does. */
export async function loadPool() {
  if (packed) return;
  loading ??= fetch("/deals.json")
    .then(async (response) => {
      if (response.ok) packed = await response.json();
    })
    .catch(() => undefined)
    .finally(() => {
      loading = null;
    });
  await Promise.race([loading, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
}

/**
 * @param {string} rules
 * @returns {Proven[]}
 */
function provenUnder(rules) {
  return Object.entries(packed?.[rules] ?? {}).flatMap(([level, steps]) => {
    let number = 0;
    return Array.from({ length: steps.length / 2 }, (_, at) => {
      number += steps[2 * at];
      return { deal: String(number), level, par: steps[2 * at + 1] || null };
    });
  });
}

/**
 * @param {string} rules
 * @param {string} deal
 */
export const provenAbout = (rules, deal) => provenUnder(rules).find((each) => each.deal === deal);

/**
 * A game on a deal of the kind that Settings ask for. Without the pool it is a random one, and the
 * table says so.
 * @param {string} rules
 */
export async function nextGame(rules) {
  const wanted = preference("deals");
  if (wanted !== "random") await loadPool();
  const fitting = provenUnder(rules).filter(
    ({ level }) => wanted === "winnable" || wanted === level,
  );
  if (!fitting.length) return freshGame({ rules, deal: String(1 + below(LAST_NUMBER)) });
  const age = new Map(dealt.under(rules).map((deal, at) => [deal, at]));
  const unseen = fitting.filter(({ deal }) => !age.has(deal));
  const longestAgo = () =>
    fitting.sort((a, b) => (age.get(a.deal) ?? 0) - (age.get(b.deal) ?? 0))[0];
  return freshGame({ rules, ...(unseen[below(unseen.length)] ?? longestAgo()) });
}

/** @param {number} limit */
const below = (limit) => Math.floor(Math.random() * limit);
