/** Saves the nickname that a first win asks for, without leaving the table. */

import { device } from "../../site/device.js";
import { one, setText } from "../../site/dom.js";
import { post, refusalIn } from "../../site/identity.js";
import { gettext } from "../../words/gettext.js";

const PATIENCE_MS = 10_000;

export function takeNickname() {
  one("#summary-form").addEventListener("submit", async (event) => {
    const address = event.submitter?.getAttribute("formaction");
    if (!address) return;
    event.preventDefault();
    /** @type {HTMLInputElement} */
    const field = one("#nickname");
    const [box, report] = [one("#naming"), one("#named")];
    const response = await post(device, address, { nickname: field.value }, PATIENCE_MS).catch(
      () => null,
    );
    const failure = gettext("That could not be sent. Try again, or name yourself in Rankings.");
    setText(report, response?.ok ? await response.text() : (await refusalIn(response)) || failure);
    report.classList.toggle("problem", !response?.ok);
    if (!response?.ok) return field.focus();
    one("#outcome").focus();
    for (const part of [...box.children]) if (part !== report) part.remove();
  });
}
