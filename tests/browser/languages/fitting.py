"""What a page says, and which of its words do not fit, as scripts that a browser runs."""

SAID = """() => [...document.querySelectorAll("body *:not(script, [translate=no], bdi)")]
  .flatMap((each) => [
    ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "title", "data-word"].map((name) => each.getAttribute(name) ?? ""),
  ])
  .concat(document.title).join(" ")"""

CLIPPED = """() => {
  const faults = new Set(), root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.add("the page scrolls sideways");
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, holder = text.parentElement, range = new Range();
    const hidden = ".unseen, .sprite, option, textarea, details:not([open]) > :not(summary)";
    if (!text.data.trim() || holder.closest(hidden)) continue;
    if (!holder.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    range.selectNodeContents(text);
    const words = range.getBoundingClientRect();
    const beside = (box) => words.left < box.left - 1 || words.right > box.right + 1;
    // A line's box is taller than its letters.
    const above = (box) => words.top < box.top - 4 || words.bottom > box.bottom + 4;
    let [scrollsAcross, scrollsDown] = [false, false];
    for (let around = holder; around !== root; around = around.parentElement) {
      const style = getComputedStyle(around), box = around.getBoundingClientRect();
      // Pixel-sized boxes hide words from sight on purpose.
      if ((box.width < 2 && style.display !== "contents") || style.clipPath !== "none") break;
      const frames = around.matches("button, .button, .tool, .slot, .panel, #lens, dialog, td, th");
      scrollsDown ||= ["auto", "scroll"].includes(style.overflowY);
      scrollsAcross ||= around.matches(".tabs");
      const across = !scrollsAcross && (frames || style.overflowX !== "visible") && beside(box);
      const down = !scrollsDown && (frames || style.overflowY !== "visible") && above(box);
      if (across || down) faults.add(`${text.data.trim()} (in ${around.id || around.className})`);
    }
  }
  return [...faults];
}"""
