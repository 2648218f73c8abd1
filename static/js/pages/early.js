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
  const cookie = document.cookie.match(/(?:^|; )kingtut_settings="?([^;"]*)/)?.[1];
  for (const [name, value] of new URLSearchParams(cookie ?? stored("settings") ?? "")) {
    if (root.hasAttribute(`data-pref-${name}`)) root.setAttribute(`data-pref-${name}`, value);
  }
  root.toggleAttribute("data-script", true);
  // This browser may know a later position than the server's, so the cards wait to be sure.
  root.toggleAttribute("data-resuming", stored("table") !== null);
}
