
// A question is answered by a chip or by the list or box beside the chips, and the later stands.
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "radio") return;
  const other = target.closest(".answers")?.querySelector("select, [type=text]");
  if (other instanceof HTMLSelectElement || other instanceof HTMLInputElement) other.value = "";
});

// The keys of review. They rest while a field is being typed in, until Escape.
document.addEventListener("keydown", (event) => {
  const { target } = event;
  if (!document.querySelector(".draft, .review") || !(target instanceof HTMLElement)) return;
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (key === "Escape") target.blur();
  if (target.matches("textarea, select, input:not([type=radio], [type=checkbox])")) return;
  if (key.length > 1 && target.matches("a, button, input, summary")) return;
  const selector = { e: "#field-name", u: ".toast button" }[key] ?? `[data-keys~="${CSS.escape(key)}"]`;
  const control = document.querySelector(selector);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  if (key === "e") control.focus();
  else control.click();
});
