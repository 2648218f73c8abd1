/**
 * In the installed app on an iPhone or iPad, a download fills the window with a preview that has no
 * way back. So there an export goes to the share sheet, which offers "Save to Files".
 */

import { around, element } from "../../site/dom.js";
import { isAppleApp } from "../../site/identity.js";
import { gettext } from "../../words/gettext.js";

const EXPORT_ADDRESS = /^\/stats\/export\.\w+$/;
const IN_PARTS = 300;

/** @type {{address: string, file: File} | null} A file that came too late for its own tap. */
let ready = null;
let busy = false;
const notice = element("p", { className: "notice" });
notice.setAttribute("role", "status");

export function shareExports() {
  const onMac = navigator.userAgent.includes("Macintosh") && !navigator.maxTouchPoints;
  if (!isAppleApp() || onMac || !navigator.share) return;
  addEventListener("click", async (event) => {
    const link = /** @type {HTMLAnchorElement | null} */ (around(event, "a[href]"));
    if (!link || !EXPORT_ADDRESS.test(link.pathname)) return;
    event.preventDefault();
    if (busy) return;
    busy = true;
    const words = await share(link.href);
    busy = false;
    if (!words) return notice.remove();
    link.closest("p")?.after(notice);
    notice.textContent = words;
  });
}

/**
 * @param {string} address
 * @returns {Promise<string | void>} What the player needs to be told.
 */
async function share(address) {
  let file = ready?.address === address ? ready.file : null;
  ready = null;
  try {
    if (!file) {
      const response = await fetch(address);
      if (response.status === IN_PARTS) return location.assign(address);
      file = await fileIn(response);
    }
  } catch {
    return gettext("The copy did not arrive. Check your connection, and try again.");
  }
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    if (name === "AbortError") return;
    if (name !== "NotAllowedError") return gettext("This device could not share the copy.");
    // The sheet opens only just after a tap, and the wait for the file may have been longer.
    ready = { address, file };
    return gettext("Your copy is ready. Press again to save it.");
  }
}

/** @param {Response} response */
async function fileIn(response) {
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  if (!name) throw new Error(`${response.url} answered ${response.status}, with no file`);
  const contents = await response.blob();
  return new File([contents], name, { type: contents.type.split(";")[0] });
}
