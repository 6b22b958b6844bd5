
/**
 * Says how many garments a form has selected, and what its select-all button would do.
 * @param {HTMLFormElement} form
 */
function countSelected(form) {
  const { length } = form.querySelectorAll(".garment-choice :checked");
  const [count, all] = [form.querySelector("[data-selected]"), form.querySelector("[data-select-all]")];
  if (!count || !(all instanceof HTMLElement)) return;
  count.textContent = (length ? all.dataset.someSelected?.replace("#", String(length)) : all.dataset.noneSelected) ?? "";
  all.textContent = (form.querySelector(".garment-choice input:not(:checked)") ? all.dataset.all : all.dataset.none) ?? "";
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.form) return;
  if (target.matches(".garment-choice input")) countSelected(target.form);
});

// A tap outside the filters closes them.
document.addEventListener("click", ({ target }) => {
  const filters = document.querySelector(".closet-search details");
  if (target instanceof Element && !filters?.contains(target)) filters?.removeAttribute("open");
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const form = target.closest("[data-select-all]")?.closest("form");
  if (!form) return;
  const boxes = [...form.querySelectorAll("input")].filter((input) => input.type === "checkbox");
  const checked = boxes.some((box) => !box.checked);
  for (const box of boxes) box.checked = checked;
  countSelected(form);
});
