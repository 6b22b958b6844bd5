
/**
 * Says how many garments a form has selected, and what its select-all button would do.
 * @param {HTMLFormElement} form
 */
function countSelected(form) {
  const { length } = form.querySelectorAll(".garment-choice :checked");
  const [count, all] = [form.querySelector("[data-selected]"), form.querySelector("[data-select-all]")];
  if (count) count.textContent = length ? `${length} selected` : "None selected";
  if (all) all.textContent = form.querySelector(".garment-choice input:not(:checked)") ? "Select all" : "Select none";
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.form) return;
  if (target.matches(".garment-choice input")) countSelected(target.form);
  const type = target.form.elements.namedItem("type");
  if (target.name === "likely_type" && type instanceof HTMLInputElement) type.value = target.value;
  const likely = target.form.querySelector("[name=likely_type]:checked");
  if (target === type && likely instanceof HTMLInputElement) likely.checked = false;
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (!target.closest(".closet-search details")) document.querySelector(".closet-search details")?.removeAttribute("open");
  const form = target.closest("[data-select-all]")?.closest("form");
  if (!form) return;
  const boxes = [...form.querySelectorAll("input")].filter((input) => input.type === "checkbox");
  const checked = boxes.some((box) => !box.checked);
  for (const box of boxes) box.checked = checked;
  countSelected(form);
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
