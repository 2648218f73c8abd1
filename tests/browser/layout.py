"""What is wrong with the table's layout, as a script that any browser can run."""

FAULTS = """() => {
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.getClientRects().length)
    .filter((each) => getComputedStyle(each).visibility === "visible")
    .map((each) => {
      const range = new Range();
      range.selectNodeContents(each);
      const box = (each.matches("span, strong") ? range : each).getBoundingClientRect();
      return Object.assign(box, { name: each.id || each.textContent.trim() || each.className });
    });
  const within = (a, b) =>
    a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const [felt] = boxes(".felt"), screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const box of boxes("#board > *, .corner, #aces p, #say, #outcome, #outcome button")) {
    if (!within(box, felt)) faults.push(`${box.name} is clipped`);
  }
  for (const box of boxes(".tool")) {
    if (!within(box, screen)) faults.push(`${box.name} is off screen`);
  }
  const stage = document.querySelector(".stage"), probe = document.createElement("div");
  probe.style.cssText = "position: absolute; width: var(--felt-w); height: var(--felt-h)";
  const reckoned = stage.appendChild(probe).getBoundingClientRect();
  const real = stage.getBoundingClientRect();
  probe.remove();
  if (!within(reckoned, real) || !within(real, reckoned)) faults.push("the felt is misjudged");
  const pyramid = boxes("[data-pile=pyramid]");
  const places = new Set(pyramid.map(({ left, top }) => [left, top].map(Math.round).join()));
  if (places.size < pyramid.length) faults.push("cards lie in one place");
  if (pyramid.some(({ width }) => width < 20)) faults.push("cards are too small");
  const apart = ["[data-pile=pyramid]", "[data-pile=waste]", "[data-pile=stock]", "#stock",
    ".count span", ".slot-removed", ".corner :is(span, strong, svg)", "#aces .chip",
    "[data-status=stuck] #outcome"].map(boxes);
  apart.forEach((group, at) => group.forEach((a) => apart.slice(at + 1).flat().forEach((b) => {
    if (meet(a, b)) faults.push(`${a.name} overlaps ${b.name}`);
  })));
  return faults;
}"""

PILES = """() => {
  const faults = [], near = (a, b) => Math.abs(a - b) < 1;
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .map((each) => Object.assign(each.getBoundingClientRect(), { name: each.id || "waste" }));
  const [stock] = shown("#stock");
  const cards = shown(".slot-waste, [data-pile=waste], [data-pile=stock], [data-pile=removed]");
  for (const card of cards) {
    if (!stock) faults.push(`${card.name} has no stock to lie beside`);
    else if (!near(card.width, stock.width) || !near(card.height, stock.height))
      faults.push(`${card.name} is not the stock's size`);
    if (!near(card.top, cards[0].top)) faults.push(`${card.name} is out of line`);
  }
  if (stock && !cards.some((card) => near(card.top, stock.top) || near(card.left, stock.left)))
    faults.push("the stock is out of line");
  const upright = innerWidth < 500 && innerHeight > innerWidth * 1.5;
  if (stock && upright && stock.top < innerHeight * 0.6) faults.push("the stock is out of reach");
  return faults;
}"""
"""The piles in sight are of one size and in line, and an upright phone has its stock low down."""

COVERED = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const words = shown("#say, #say .button, [data-status=stuck] :is(#outcome, #outcome .button)");
  return shown("#board .card:not([data-pile=removed]), #stock")
    .filter((card) => words.some((each) =>
      meet(each.getBoundingClientRect(), card.getBoundingClientRect())))
    .map((card) => card.dataset.card ?? card.id);
}"""
"""The cards in play that the table's words or their buttons lie over."""
