/** Keeps a page up to date: by socket where one opens, and by polling until then. */

import { pgettext } from "../words/gettext.js";
import { every, one, setText } from "./dom.js";
import { fetchPage } from "./pages.js";

const POLL_MS = 5000;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

/** @typedef {"live" | "polling" | "offline" | "over"} State Over once a part says `data-over`. */

/** @param {Element} part */
const linksIn = (part) => (part instanceof HTMLAnchorElement ? [part] : every("a", part));

/** @param {string} html */
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

/**
 * Replace each `data-live` element of the page that has a namesake here. The focus keeps its place.
 * @param {Document} news
 * @returns {boolean} False where there was none, as on some network's sign-in page.
 */
function takeIn(news) {
  const parts = news.querySelectorAll("[data-live]");
  for (const part of parts) {
    const old = document.getElementById(part.id);
    if (!old || old.isEqualNode(part)) continue;
    const focused = linksIn(old).findIndex((link) => link.matches(":focus"));
    old.replaceWith(part);
    if (focused >= 0) linksIn(part)[focused]?.focus({ preventScroll: true });
  }
  return parts.length > 0;
}

/**
 * @param {string} address
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function refreshFrom(address) {
  try {
    return takeIn(await fetchPage(address));
  } catch {
    return false;
  }
}

/** @param {State} state Said in the page's `#connection`. */
export function showState(state) {
  const words = {
    live: pgettext("state of the connection", "Live"),
    polling: pgettext("state of the connection", "Updating"),
    offline: pgettext("state of the connection", "Offline"),
    over: "",
  };
  const line = one("#connection");
  line.dataset.state = state;
  setText(line, words[state]);
}

export class Live {
  #addresses;
  #report;
  /** @type {WebSocket | null} */
  #socket = null;
  #heard = false;
  #failures = 0;
  #stopped = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /**
   * @param {{socket: string, poll: string}} addresses
   * @param {(state: State) => void} report
   */
  constructor(addresses, report) {
    this.#addresses = addresses;
    this.#report = report;
    document.addEventListener("visibilitychange", () => this.reconnect());
    addEventListener("online", () => this.reconnect());
    addEventListener("offline", () => {
      this.reconnect();
      report("offline");
    });
    this.reconnect();
    this.#pollLater();
  }

  /** A hidden page holds no socket. A new one also learns who the player now is. */
  reconnect() {
    clearTimeout(this.#retry);
    const old = this.#socket;
    this.#socket = null;
    this.#heard = false;
    old?.close();
    if (document.hidden || this.#stopped) return;

    const path = `${this.#addresses.socket}?language=${document.documentElement.lang}`;
    const socket = new WebSocket(location.origin.replace("http", "ws") + path);
    this.#socket = socket;
    socket.addEventListener("message", ({ data }) => {
      if (socket !== this.#socket) return;
      this.#heard = true;
      this.#failures = 0;
      const news = parsed(data);
      // The socket knows who the player was when it opened, and linking may have changed that.
      if (news.querySelector("[data-over]")) return this.#poll().then(() => this.reconnect());
      takeIn(news);
      this.#report("live");
    });
    socket.addEventListener("close", () => {
      if (socket !== this.#socket) return;
      if (this.#heard) this.#report("polling");
      this.#heard = false;
      const backoff = Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, LONGEST_WAIT_MS);
      // The jitter keeps a crowd from returning all at once after an outage.
      this.#retry = setTimeout(() => this.reconnect(), backoff * (0.5 + Math.random() / 2));
    });
  }

  stop() {
    this.#stopped = true;
    this.reconnect();
  }

  async #poll() {
    const worked = await refreshFrom(this.#addresses.poll);
    if (this.#stopped) return;
    if (document.querySelector("[data-over]")) {
      this.stop();
      this.#report("over");
    } else if (!this.#heard) this.#report(worked ? "polling" : "offline");
  }

  /** Some proxies open a socket and pass nothing, so only a message stops the polling. */
  #pollLater() {
    setTimeout(async () => {
      if (this.#stopped) return;
      if (!this.#heard && !document.hidden) await this.#poll();
      this.#pollLater();
    }, POLL_MS);
  }
}
