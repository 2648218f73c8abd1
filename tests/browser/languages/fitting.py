"""What a page says, and which of its words do not fit."""

from contextlib import contextmanager

ROOT_FONT = "parseFloat(getComputedStyle(document.documentElement).fontSize)"

SAID = """() => [...document.querySelectorAll("body *:not(script, bdi)")]
  .filter((each) => each.translate !== false)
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

SPLIT = r"""() => {
  const faults = new Set(), range = new Range();
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, holder = text.parentElement;
    if (!holder.checkVisibility({ visibilityProperty: true })) continue;
    // An address has to break somewhere.
    const said = text.data.replace(/http\S+/g, (address) => " ".repeat(address.length));
    for (const { 0: word, index } of said.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some(({ top }) => top > first.top + first.height / 2)) {
        faults.add(`${word} is split (in ${holder.localName} of ${holder.closest("[id]")?.id})`);
      }
    }
  }
  return [...faults];
}"""

CROWDED_PANELS = """() => {
  const panels = ".panel, .daily-card, .notice-card, dialog, #say, #dock", faults = [];
  const closesOrSteps = ".dialog-head *, #review-close, .review-steps *";
  const buttons = [...document.querySelectorAll(`:is(${panels}) .button:not(${closesOrSteps})`)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }));
  for (const [panel, own] of Map.groupBy(buttons, (each) => each.closest(panels))) {
    const gold = own.filter((each) => each.matches(".primary")).length;
    if (gold > 1 || own.length - gold > 2) {
      faults.push(`${panel.id || panel.className} has ${own.map((each) => each.innerText)}`);
    }
  }
  return faults;
}"""
"""A panel has one gold button, and at most two others, apart from its way out."""


@contextmanager
def _browser_font(page, pixels):
    """The default size in the browser's settings. Unlike a zoom, it leaves the screen as wide."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    yield
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    session.detach()


def misfits(player, screens):
    """The words that are clipped or split on each screen: a width, a height and a font's size."""
    page, found = player.page, []
    before = page.viewport_size
    for width, height, font in screens:
        with _browser_font(page, font):
            player.resize(width, height)
            # A page that ignored the reader's font would fit all too easily.
            assert page.evaluate(ROOT_FONT) >= min(font, 24)
            faults = page.evaluate(CLIPPED) + page.evaluate(SPLIT)
        found += [f"{width} px, font {font}: {fault}" for fault in faults]
    player.resize(**before)
    return found
