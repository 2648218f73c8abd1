/** A dialog that a script makes when it is needed. */

import { pgettext } from "../words/gettext.js";
import { element } from "./dom.js";

/** @param {string} title It joins the page, and leaves it on being closed. */
export function dialogTitled(title) {
  const heading = element("h2", {}, title);
  const done = element("button", { className: "button" }, pgettext("close", "Done"));
  const head = element("form", { method: "dialog", className: "dialog-head" }, heading, done);
  const dialog = element("dialog", {}, head);
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("close", () => dialog.remove());
  return document.body.appendChild(dialog);
}
