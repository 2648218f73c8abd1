/** The page of a circle or of a challenge. */

import { keepToToday } from "../features/daily/days.js";
import { one } from "../site/dom.js";
import { Live, showState } from "../site/live.js";
import { passOn } from "../site/passing-on.js";

const { today, socket = "", poll = "" } = one("#group").dataset;
if (today) keepToToday(today);

const live = new Live({ socket, poll }, (state) => {
  showState(state);
  if (!document.querySelector("[data-over]")) return;
  live.stop();
  for (const part of document.querySelectorAll("#group > :not(header, [data-over]), #connection"))
    part.toggleAttribute("hidden", true);
});

/** @type {HTMLInputElement} */
const link = one("#invitation-link");
const send = one("#send-link");
link.addEventListener("focus", () => link.select());
send.addEventListener("click", () =>
  passOn(`${send.dataset.words}\n${link.value}`, one("#shared")),
);
