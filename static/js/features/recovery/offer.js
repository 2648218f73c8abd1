/**
 * Offers a recovery link in the summary of a win that gives the player something to lose, such as a
 * streak or a finished tomb. Each device offers it once, and never to a player who has a link.
 */

import { ask } from "../../site/asking.js";
import { device, storage } from "../../site/device.js";
import { element, one, setText } from "../../site/dom.js";
import { post, refusalIn } from "../../site/identity.js";
import { KEYS } from "../../store/keys.js";
import { gettext } from "../../words/gettext.js";
import { askToPersist } from "./persistence.js";

/** @import { Step, Table } from "../../game/table.js" */

const TIMEOUT_MS = 10_000;

/**
 * @param {Table} table
 * @param {() => boolean} isWorthKeeping
 * @returns {Step}
 */
export function offerRecovery(table, isWorthKeeping) {
  const words = element("p");
  words.setAttribute("role", "status");
  const button = element("button", { type: "button", className: "button" });
  button.append(gettext("Keep my games"));
  button.addEventListener("click", () => makeLink(button, words));
  const offer = element("div", { id: "recovery-offer", className: "if-won" }, words, button);
  // On a small screen the summary scrolls, and an offer that was never in view has not been made.
  new IntersectionObserver(
    (entries) => entries.some(({ intersectionRatio }) => intersectionRatio > 0.5) && noteOffer(),
    { threshold: 0.6 },
  ).observe(button);

  async function follow() {
    askToPersist();
    if (!isWorthKeeping() || storage.read(KEYS.recoveryOffer)) return;
    // With no answer, a link could not be made either, so the offer waits for another win.
    const answer = await ask("/player/keeping/");
    if (answer?.hasLink) noteOffer();
    if (!answer || answer.hasLink || !table.position.won) return;
    setText(
      words,
      gettext("You have come a long way. Keep your games safe, in case this device is lost."),
    );
    one("#outcome").append(offer);
    offer.scrollIntoView({ block: "nearest" });
  }

  return ({ cause, moved }) => {
    if (moved || cause === "open") offer.remove();
    if (cause === "act" && table.position.won) follow();
  };
}

const noteOffer = () => storage.write(KEYS.recoveryOffer, "1");

/**
 * @param {HTMLButtonElement} button
 * @param {HTMLElement} report
 */
async function makeLink(button, report) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  const sent = post(device, "/stats/recovery/", { first: "1" }, TIMEOUT_MS);
  const response = await sent.catch(() => null);
  button.removeAttribute("aria-busy");
  if (response?.redirected) return location.assign(response.url);
  const noAnswer = gettext(
    "The server did not confirm that. Check your connection, and try again.",
  );
  setText(report, (await refusalIn(response)) || noAnswer);
}
