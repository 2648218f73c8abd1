/** A search that ends reloads its deal's page, so it waits while a note is being written. */

document.addEventListener("htmx:beforeRequest", (event) => {
  const note = document.querySelector("textarea");
  if (note && note.value !== note.defaultValue) event.preventDefault();
});
