/** Keeps each large import's panel up to date, in place, so that focus and live regions last. */

import { element, every, one, setText } from "../../site/dom.js";
import { fetchPage } from "../../site/pages.js";
import { gettext } from "../../words/gettext.js";

const ADDRESS = "/stats/imports/";
const POLL_MS = 1000;
const RUNNING = ".import[data-running]";

/** Fires `ended` when an import on this page has ended. */
export const imports = new EventTarget();

export async function followImports() {
  while (document.querySelector(RUNNING)) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const page = document.hidden ? null : await latestPage();
    if (!page) continue;
    const panels = every(RUNNING);
    for (const panel of panels) update(panel, page.getElementById(panel.id));
    if (every(RUNNING).length < panels.length) imports.dispatchEvent(new Event("ended"));
  }
}

async function latestPage() {
  try {
    const page = await fetchPage(ADDRESS);
    // An error page, or a hotel's, would make every import look stopped.
    return page.getElementById("imports") ? page : null;
  } catch {
    // The import carries on without us, and the next poll catches up.
    return null;
  }
}

/**
 * @param {HTMLElement} panel
 * @param {HTMLElement | null} latest Absent if it was stopped or erased in another tab.
 */
function update(panel, latest) {
  if (!latest) {
    const stopped = gettext("The import was stopped.");
    return panel.replaceWith(element("p", { className: "panel" }, stopped));
  }
  const hadFocus = panel.contains(document.activeElement);
  for (const name of ["data-running", "data-failed"]) {
    panel.toggleAttribute(name, latest.hasAttribute(name));
  }
  if (hadFocus && !panel.matches(RUNNING)) one(".dismiss", panel).focus();
  for (const part of ["[role=status]", ".quiet"]) {
    setText(one(part, panel), one(part, latest).textContent ?? "");
  }
  one("progress", panel).setAttribute("value", one("progress", latest).getAttribute("value") ?? "");
}
