// Counts what the page does. `takeWork()` gives the counts since it was last called.
{
  const nothing = () => ({ reads: 0, labels: 0, measured: 0, inspected: [] });
  let work = nothing();
  let beforePaint = false;

  const watch = (owner, method, note) => {
    const original = owner[method];
    owner[method] = function (...values) {
      note(this, ...values);
      return original.apply(this, values);
    };
  };

  for (const method of ["getItem", "key"]) watch(Storage.prototype, method, () => work.reads++);
  watch(Element.prototype, "getAttribute", ({ dataset }) => {
    if (beforePaint && dataset.card) work.inspected.push(dataset.card);
  });
  addEventListener("load", () =>
    watch(django, "gettext", (_, message) => {
      if (beforePaint && message.startsWith("%(card)s, ")) work.labels++;
    }),
  );
  for (const type of ["pointerdown", "click"]) {
    addEventListener(type, () => (beforePaint = true), { capture: true });
    addEventListener(type, () => (beforePaint = false));
  }
  watch(Element.prototype, "getBoundingClientRect", () => beforePaint && work.measured++);

  window.takeWork = () => {
    const done = work;
    work = nothing();
    return done;
  };
}
