/** The site as an app: the colour of the window's frame, and the Install control. */

import { element, one } from "../../site/dom.js";
import { csrfToken, renewCookies } from "../../site/identity.js";
import { preferences } from "../../site/preferences.js";
import { gettext } from "../../words/gettext.js";

/** @typedef {Event & {prompt: () => Promise<unknown>}} InstallOffer */

function followTableColour() {
  const colour = getComputedStyle(document.documentElement).getPropertyValue("--table-deep");
  one("meta[name=theme-color]").setAttribute("content", colour.trim());
}

preferences.addEventListener("change", followTableColour);
requestAnimationFrame(followTableColour);

const control = element(
  "button",
  { type: "button", className: "button" },
  gettext("Install the app"),
);

/** @param {() => void} install */
function offer(install) {
  control.onclick = install;
  document.getElementById("settings-extras")?.append(control);
}

function withdraw() {
  if (document.activeElement === control) one("#settings [autofocus]").focus();
  control.remove();
}

// The browser makes its offer once and early, so this module loads with the page.
addEventListener("beforeinstallprompt", (event) => {
  // Otherwise the browser lays a banner over the table.
  event.preventDefault();
  offer(() => {
    withdraw();
    /** @type {InstallOffer} */ (event).prompt();
  });
});
addEventListener("appinstalled", withdraw);

// Apple's browsers make no offer, and have this property instead.
if ("standalone" in navigator && !navigator.standalone) {
  // The app will be this player only if there is a cookie for it to copy, and some pages set none.
  if (!csrfToken()) renewCookies();
  offer(() => {
    // Translators: these name items of Apple's menus.
    const onPhone = gettext("Choose Share, then Add to Home Screen.");
    const onMac = gettext("Choose Share, then Add to Dock.");
    one("#settings-result").textContent = navigator.maxTouchPoints ? onPhone : onMac;
  });
}
