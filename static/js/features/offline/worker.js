// The service worker, served at /sw.js after the `PLAN` of kingtut/offline/plan.py. It is a classic
// script, because some browsers cannot run a module as a service worker.
//
// Each release has a cache of its own, and so does each language. A new worker fetches its whole
// release and takes over at once. Pages that are open carry on with the old release's files, so
// those are kept until a page of the new release is the only one left.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = "kingtut-";
const CACHE = PREFIX + PLAN.release;
/** The addresses of static files and of the scripts' messages, each of which names its version. */
const VERSIONED = /^\/(static|jsi18n)\//;
/** The same marks that `games/web/stray_marks.py` takes off. */
const STRAY_MARKS = /[^\p{L}\p{N}/=]+$/u;
const LINK_ENDING = new RegExp(`[?&](${PLAN.linkEndings.join("|")})=[^&]*$`);
const ANY_VARIANT = { ignoreVary: true };

// This leaves time to draw the table within two seconds.
const PAGE_PATIENCE_MS = 1100;
const POOL_PATIENCE_MS = 300;
/** Where the stand-in is a poor second best, a slow server is worth waiting for. */
const LONG_PATIENCE_MS = 8000;

/** The last page did not come, so nothing else is worth waiting for. */
let unreachable = false;

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

// Each page says which release drew it, and is told which one is installed.
scope.addEventListener("message", (event) => {
  event.source?.postMessage({ release: PLAN.release });
  if (event.data?.release === PLAN.release) event.waitUntil(dropOldReleases());
});

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith(PLAN.admin)) return;
  if (request.mode === "navigate") event.respondWith(page(request, pathname));
  else if (VERSIONED.test(pathname)) event.respondWith(file(request));
  else if (pathname === PLAN.pool) event.respondWith(pool(event));
});

/** All or nothing: after any failure the old release stays, and the next visit tries again. */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...PLAN.files, PLAN.pool]);
  await Promise.all(PLAN.standIns.map(({ page }) => keepPage(cache, page)));
  // Open pages lose nothing by this, since their own release's files are kept too.
  await scope.skipWaiting();
}

/**
 * @param {Cache} cache
 * @param {string} address
 */
async function keepPage(cache, address) {
  const response = await fetch(address, { cache: "no-cache", redirect: "error" });
  // The Cache API would keep a personal page like any other.
  const personal = response.headers.get("Cache-Control")?.includes("no-store");
  const ours = (await response.clone().text()).includes(PLAN.release);
  if (!response.ok || personal || !ours) throw new Error(`${address} is not fit to keep`);
  await cache.put(address, response);
}

/** Only when the page that spoke is the only one open, as any other may be of an old release. */
async function dropOldReleases() {
  const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const names = await caches.keys();
  if (pages.length > 1 || scope.registration.installing || scope.registration.waiting) return;
  const old = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * The server's page if it comes in time, or else the stand-in.
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  const live = fetch(request);
  const standIn = PLAN.standIns.find(({ addresses }) => new RegExp(addresses).test(path));
  if (!standIn) return live;
  // An address that ends in a file name is a download, which may take as long as it likes.
  const patience = /\.\w+$/.test(path) ? null : (standIn.wait ?? LONG_PATIENCE_MS);
  // A game that is named may be one that only the server holds.
  const named = request.url.includes("?game=") && !unreachable;
  const answer = standIn.whole
    ? await within(named ? LONG_PATIENCE_MS : PAGE_PATIENCE_MS, live.then(complete))
    : await within(patience, live.then(fromOurServer));
  unreachable = !answer;
  if (answer) return answer;
  const meant = withoutStrayMarks(request.url);
  return meant === request.url ? ((await kept(standIn.page)) ?? live) : Response.redirect(meant);
}

/** @param {string} address */
function withoutStrayMarks(address) {
  const url = new URL(address);
  url.pathname = trimmed(url.pathname);
  if (LINK_ENDING.test(url.search)) url.search = trimmed(url.search);
  return url.href;
}

/** @param {string} part Of an address, and so percent-encoded. */
function trimmed(part) {
  try {
    const text = decodeURI(part.replace(/%2C|%3B|%3A|%3F/gi, ","));
    return STRAY_MARKS.test(text) ? text.replace(STRAY_MARKS, "") : part;
  } catch {
    return part;
  }
}

/**
 * Any release's cache may answer, because a file's address names its version.
 * @param {Request} request
 */
async function file(request) {
  // While debugging, a file can change without changing its address.
  const fresh = PLAN.debug ? await within(PAGE_PATIENCE_MS, fetch(request)) : null;
  return fresh ?? (await caches.match(request, ANY_VARIANT).catch(() => null)) ?? fetch(request);
}

/**
 * The pool changes between releases, so an answer that comes too late is kept for next time.
 * @param {FetchEvent} event
 */
async function pool(event) {
  const live = fetch(event.request);
  const renewed = live.then(async (response) => {
    // Some network's sign-in page must not take the place of the deals.
    await response.clone().json();
    if (!response.ok) return null;
    await (await caches.open(CACHE)).put(PLAN.pool, response.clone());
    return response;
  });
  event.waitUntil(renewed.catch(() => null));
  let patience = unreachable ? 0 : POOL_PATIENCE_MS;
  // A page that asks like this has a pool already, and wants a newer one.
  if (event.request.cache === "no-cache") patience = LONG_PATIENCE_MS;
  return (await within(patience, renewed)) ?? (await keptPool()) ?? live;
}

/** It is marked, so that the page asks again. */
async function keptPool() {
  const copy = await kept(PLAN.pool);
  return copy && new Response(copy.body, { headers: { "X-Kept-Copy": "1" } });
}

/** @param {string} address */
const kept = (address) =>
  caches.match(address, { ...ANY_VARIANT, cacheName: CACHE }).catch(() => undefined);

/**
 * A connection can stall half way through a page, as well as before it.
 * @param {Response} response
 */
async function complete(response) {
  await response.clone().arrayBuffer();
  return response.status >= 500 ? null : response;
}

/**
 * A proxy answers 502 or 504 for a server that it cannot reach.
 * @param {Response} response
 */
const fromOurServer = (response) => ([502, 504].includes(response.status) ? null : response);

/**
 * @param {number | null} patience In milliseconds.
 * @param {Promise<Response | null>} answer
 * @returns {Promise<Response | null>} Null where the answer fails or is late.
 */
const within = (patience, answer) =>
  new Promise((settle) => {
    if (patience !== null) setTimeout(settle, patience, null);
    answer.then(settle, () => settle(null));
  });
