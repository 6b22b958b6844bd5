"use strict";

// The files of this folder are served as one script. Every task works without it.

document.documentElement.classList.add("scripted");

// A form marked data-submit-on-change needs no button.
document.addEventListener("change", ({ target }) => {
  if (target instanceof Element) {
    const form = target.closest("form[data-submit-on-change]");
    if (form instanceof HTMLFormElement) form.requestSubmit();
  }
});

// A form that is on its way says so, and a second tap does not post it twice.
window.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== "post") return;
  if (form.ariaBusy === "true") {
    event.preventDefault();
    return;
  }
  form.ariaBusy = "true";
});

// Back brings a page back as it was left, with its form still on the way.
window.addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("form[aria-busy]")) form.removeAttribute("aria-busy");
});

// A tap on a message dismisses it.
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && !target.closest("button")) target.closest(".toast")?.remove();
});
