/** Which shortcut a key is, on any keyboard layout. */

/** Moving about, drawing, undoing and redoing go on while their key is held. */
const REPEATING = /^(Arrow.+|[DURZY])$/;
const OTHER_SCRIPT = /^[^\p{ASCII}\p{Script=Latin}]/u;
/** Greek and Hebrew have punctuation where Q and W are. */
const DISPLACED = ["KeyQ;", "KeyQ/", "KeyW'"];

/**
 * @param {KeyboardEvent} event
 * @returns {string} Such as `D`, `7` or `Escape`. Empty while a key that acts once is held down.
 */
export function shortcutOf(event) {
  const name = nameOf(event);
  return event.repeat && !REPEATING.test(name) ? "" : name;
}

/**
 * The Latin letter that a key types, or else the one that a US keyboard has in its place.
 * @param {KeyboardEvent} event A browser's autofill sends one with no key.
 */
function nameOf({ key = "", code = "", shiftKey }) {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  // French and Czech keyboards type their digits only with Shift.
  if (code.startsWith("Digit") && !shiftKey) return code.slice(-1);
  if (!OTHER_SCRIPT.test(key) && !DISPLACED.includes(code + key)) return key;
  if (code === "Slash" && shiftKey) return "?";
  return code.startsWith("Key") ? code.slice(-1) : key;
}
