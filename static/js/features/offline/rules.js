/** A copy of the rules page, to show over the table where no service worker can open it. */

import { dialogTitled } from "../../site/dialog.js";
import { element, every, one } from "../../site/dom.js";

/** @type {Document | null} */
let kept = null;

/** @param {string} address */
async function textAt(address) {
  const response = await fetch(address, { priority: "low" });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.text();
}

/** @param {Document} page */
const sheetsOf = (page) => every("link[rel=stylesheet]", page);

export async function keepRules() {
  try {
    const page = new DOMParser().parseFromString(await textAt("/rules/"), "text/html");
    // This puts them in the browser's cache. Safari 15 cannot make a style sheet from text.
    await Promise.all(sheetsOf(page).map((link) => textAt(link.getAttribute("href") ?? "")));
    kept = page;
  } catch {
    addEventListener("online", keepRules, { once: true });
  }
}

/** @returns {boolean} False where the network went before the rules had arrived. */
export function showRules() {
  if (!kept) return false;
  const content = element("div", {}, ...one("main", kept).cloneNode(true).childNodes);
  const heading = one("h1", content);
  heading.remove();
  // These lead to other pages, which there is no connection to load.
  for (const choices of every(".choices", content)) choices.remove();
  const holder = element("div");
  // A shadow root keeps the page's style sheets and ids away from the table's.
  const shadow = holder.attachShadow({ mode: "open" });
  shadow.append(...sheetsOf(kept).map((link) => link.cloneNode()), content);

  const dialog = dialogTitled(heading.textContent ?? "");
  dialog.append(holder);
  dialog.showModal();
  return true;
}
