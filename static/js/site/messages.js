/** The table's page comes with only the messages that the first move needs. */

import { element, one } from "./dom.js";

/** Fetches the others, which Django's script adds to those. It fails as `import` does. */
export function loadAllMessages() {
  const first = one("script[data-all-messages]");
  const src = first.dataset.allMessages;
  return new Promise((onload, onerror) => {
    if (src === first.getAttribute("src")) onload(null);
    else document.head.append(element("script", { src, onload, onerror }));
  });
}
