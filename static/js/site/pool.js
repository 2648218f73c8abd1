/** Fetches the server's pool of winnable deals, which the service worker also keeps. */

/** @import { Pool } from "../game/pool.js" */

/** A service worker gives up on the network by itself, and then has the pool in its cache. */
const PATIENCE_MS = navigator.serviceWorker?.controller ? 10_000 : 1500;

/** @type {Pool | null} */
let pool = null;
/** @type {Promise<void> | null} */
let loading = null;

/**
 * Never waits long: a deal must come whatever the network does.
 * @returns {Promise<Pool>} Empty until it has arrived.
 */
export async function loadPool() {
  if (pool) return pool;
  loading ??= fetch("/deals.json")
    .then(async (response) => {
      if (response.ok) pool = await response.json();
    })
    .catch(() => undefined)
    .finally(() => {
      loading = null;
    });
  await Promise.race([loading, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  return pool ?? {};
}
