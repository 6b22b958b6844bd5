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

/**
 * @param {SubmitEvent} event
 * @returns {boolean} whether the form, or the button that sent it, asks for a POST
 */
function isPost({ target, submitter }) {
  return (submitter?.getAttribute("formmethod") ?? (target instanceof Element && target.getAttribute("method"))) === "post";
}

// A submitted form is marked busy, so that a second tap does not post it twice.
window.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !isPost(event)) return;
  if (form.ariaBusy === "true") {
    event.preventDefault();
    return;
  }
  form.ariaBusy = "true";
});

// The Back button restores a page with its form still marked busy.
window.addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("form[aria-busy]")) form.removeAttribute("aria-busy");
});

// A tap on a message dismisses it.
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && !target.closest("button")) target.closest(".toast")?.remove();
});
