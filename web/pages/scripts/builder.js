
/** Counts the builder's steps, so that a slow answer cannot replace a later one. */
let builderStep = 0;

/** When the last step was tapped, so that the second half of a double tap does not press what the step puts there. */
let lastStepTap = -Infinity;

/**
 * Scrolls each of the builder's rows to its current entry, if that is out of view.
 * @param {Element} builder
 */
function revealCurrent(builder) {
  for (const current of builder.querySelectorAll("[data-scroll] > [aria-current]")) {
    const row = current.parentElement;
    if (!row) continue;
    const [mine, all] = [current.getBoundingClientRect(), row.getBoundingClientRect()];
    if (mine.right > all.right + mine.width / 2 || mine.left < all.left - mine.width / 2) row.scrollBy(mine.left - all.left - 48, 0);
  }
}

/**
 * Puts the builder of another page in the place of this one, with its rows scrolled as they were.
 * @param {Element} old
 * @param {Element} builder
 */
function replaceBuilder(old, builder) {
  const rows = [...old.querySelectorAll("[data-scroll]")];
  const places = new Map(rows.map((row) => [row.getAttribute("data-scroll"), { left: row.scrollLeft, top: row.scrollTop }]));
  const step = document.activeElement?.getAttribute("data-step");
  old.replaceWith(builder);
  for (const row of builder.querySelectorAll("[data-scroll]")) row.scrollTo(places.get(row.getAttribute("data-scroll")) ?? {});
  revealCurrent(builder);
  const again = builder.querySelector(`[data-step="${CSS.escape(step ?? "")}"]`) ?? builder.querySelector(".builder-tray a");
  if (step && again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * Shows a step of the builder without loading the page anew. If that fails, it loads it.
 * @param {string} address
 * @param {boolean} remember whether Back should return to the step before
 */
async function takeStep(address, remember) {
  const step = ++builderStep;
  document.querySelector(".builder")?.setAttribute("aria-busy", "true");
  try {
    const reply = await fetch(address);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (step !== builderStep) return;
    const [old, builder, toast] = [document.querySelector(".builder"), page.querySelector(".builder"), page.querySelector(".toast")];
    if (!old || !builder) throw new Error(reply.statusText);
    if (remember) history.pushState(null, "", reply.url);
    replaceBuilder(old, builder);
    if (toast) builder.append(toast);
  } catch {
    location.assign(address);
  }
}

for (const builder of document.querySelectorAll(".builder")) {
  revealCurrent(builder);
  window.addEventListener("popstate", () => takeStep(location.href, false));
  document.addEventListener("click", (event) => {
    if (event.detail > 1 && event.timeStamp - lastStepTap < 400) {
      event.preventDefault();
      return;
    }
    const step = event.target instanceof Element ? event.target.closest(".builder a:is([data-step], .piece)") : null;
    if (!(step instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    lastStepTap = event.timeStamp;
    takeStep(step.href, true);
  });
  document.addEventListener("toggle", ({ target }) => {
    if (target instanceof HTMLDetailsElement && target.open) [...target.querySelectorAll("input")].at(-1)?.focus();
  }, true);
}
