// The page's half of test_double_taps.py: it lays a state, finds its controls, and describes it.
{
  const CONTROLS = "a[href], button, input, textarea, select, summary, dialog";
  const PATIENCE_MS = 60_000;
  const LENS_OPEN = "#lens-toggle[aria-pressed=true]";
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const nameOf = (control) =>
    control.id ||
    [control.parentElement.closest("[id]")?.id, control.name, control.value || control.textContent]
      .map((part) => part?.trim().replace(/\s+/g, " "))
      .filter(Boolean)
      .join(" ");

  const pressed = [];
  const visited = [];
  const followed = new Set();
  let aimedAt = null;
  let laid = null;
  function note({ type, target, detail }) {
    const control = target.closest(CONTROLS);
    // A finger on a slider makes no click.
    const press = control?.type === "range" ? "pointerdown" : "click";
    // A click with no count is this script's own.
    if (control && type === press && (detail || type !== "click")) pressed.push(nameOf(control));
  }
  for (const type of ["pointerdown", "click"]) document.addEventListener(type, note, true);
  navigation.addEventListener("navigate", (event) => {
    if (event.destination.sameDocument) return;
    event.preventDefault();
    followed.add(aimedAt);
    visited.push(event.destination.url);
  });

  /** The page's timers stand still, and the scheduler's do not. */
  async function until(test) {
    let late = false;
    scheduler.postTask(
      () => {
        late = true;
      },
      { delay: PATIENCE_MS },
    );
    do {
      if (late) throw new Error(`It never came true: ${test}`);
      await scheduler.postTask(() => {});
    } while (!test());
  }

  const settled = () => until(() => !all("[aria-busy=true]").some(shown));

  function state() {
    const { game, log, status } = document.querySelector("#board").dataset;
    return {
      game,
      log,
      status,
      showing: all(".menu, dialog, #veil, #outcome, #lens, #dock > *, #dock button, #say button")
        .filter(shown)
        .map(nameOf),
      held: all("[data-selected]").map(nameOf),
      chosen: all(":checked").map(nameOf),
      step: document.querySelector("#review-step").value,
    };
  }

  /** Where a finger would reach it. A dialog is tapped on its backdrop, and a card on its rank. */
  function aim(control) {
    if (control.matches("dialog")) return [1, 1];
    if (control.closest("dialog, #outcome")) control.scrollIntoView({ block: "center" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const point = [left + width / 2, top + (control.dataset.card ? 12 : height / 2)];
    return control.contains(document.elementFromPoint(...point)) ? point : null;
  }

  /** Of the cards at hand, the first and the last stand for all. So does one state for a link. */
  function controls(within) {
    const cards = all('.card[tabindex="0"]');
    const alike = [...cards.slice(1, -1), ...all('.card:not([tabindex="0"])')];
    return all(CONTROLS)
      .filter((control) => control.closest(within) && !alike.includes(control))
      .filter((control) => !followed.has(control) && shown(control) && aim(control));
  }

  function intact() {
    if (laid !== JSON.stringify(state())) putAway();
    return laid === JSON.stringify(state());
  }

  function putAway() {
    for (const dialog of all("dialog")) dialog.close();
    document.querySelector("#more").open = false;
    all("[data-selected]")[0]?.click();
  }

  async function clear(deal) {
    putAway();
    for (const way of ["#review-close", "#review-close", "#veil button", LENS_OPEN]) {
      all(way).filter(shown)[0]?.click();
    }
    const board = document.querySelector("#board").dataset;
    if (deal && board.deal !== deal) {
      document.querySelector("[data-opens=deal]").click();
      document.querySelector("#deal-number").value = deal;
      document.querySelector("#deal-form").requestSubmit();
      await until(() => board.deal === deal);
    }
    if (deal && board.log) document.querySelector("[data-action=restart]").click();
  }

  window.doubleTaps = {
    /** Clicks each selector in turn, from the start of a deal. */
    async lay({ deal, clicks, ready }) {
      await clear(deal);
      for (const selector of clicks) {
        const find = () => document.querySelector(selector);
        if (!find()) await until(find);
        find().click();
        if (!/^#(card|stock)/.test(selector)) await settled();
      }
      await until(() => all(ready).some(shown));
      laid = JSON.stringify(state());
    },

    names: (within) => controls(within).map(nameOf),

    /** Null where the state must be laid again first. */
    aimAt(name) {
      if (!intact()) return null;
      // A key ends any run of taps, as time would if the clock ran.
      dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
      pressed.length = 0;
      visited.length = 0;
      aimedAt = all(CONTROLS).find((each) => nameOf(each) === name && shown(each));
      return aimedAt && aim(aimedAt);
    },

    async result(point) {
      await settled();
      const under = document.elementFromPoint(...point)?.closest(CONTROLS);
      return { ...state(), pressed, visited, under: under && nameOf(under) };
    },
  };
}
