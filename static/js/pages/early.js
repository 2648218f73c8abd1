// The one script that blocks rendering: it dresses the page before the first paint, so that a page
// from the offline cache never flashes in the wrong colours.
{
  const root = document.documentElement;
  /** @param {string} key */
  const stored = (key) => {
    try {
      return localStorage.getItem(`kingtut:${key}`);
    } catch {
      return null;
    }
  };
  /** @param {string} name */
  const cookie = (name) => document.cookie.match(`(?:^|; )kingtut_${name}="?([^;"]*)`)?.[1];
  // `site/preferences.js` says why the cookie can be behind its copy.
  const copy = new URLSearchParams(stored("settings") ?? "");
  const behind = Number(cookie("revision")) < Number(copy.get("revision"));
  for (const [name, value] of behind ? copy : new URLSearchParams(cookie("settings") ?? copy)) {
    if (root.hasAttribute(`data-pref-${name}`)) root.setAttribute(`data-pref-${name}`, value);
  }
  root.toggleAttribute("data-script", true);

  // Where a browser forces dark colours, even a light page would be given white text.
  const probe = document.head.appendChild(document.createElement("meta"));
  probe.style.cssText = "color-scheme: light; color: CanvasText";
  const whitened = getComputedStyle(probe).color === "rgb(255, 255, 255)";
  probe.remove();
  const ownColours = matchMedia("(forced-colors: active)").matches;
  root.toggleAttribute("data-forced-dark", whitened && !ownColours);

  // This browser may know a later position than the server's, so the cards wait to be sure.
  root.toggleAttribute("data-resuming", stored("table") !== null);
}
