
// What a tab remembers from page to page: what was typed and not sent, and how far each page was scrolled.

/* global isPost */

const pageState = document.getElementById("page-state");
const answersPost = pageState?.hasAttribute("data-posted") ?? false;
/** How long what was typed is kept after its page is left. */
const typedLifeMs = 60 * 60 * 1000;
/** How long a new page waits before it takes a tap that might have been meant for the last. */
const secondTapMs = 400;

/**
 * @param {string} key
 * @returns {any} null if nothing is kept, or the browser allows no storage
 */
function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets it
 */
function remember(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The pages work without it.
  }
}

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLOptionElement} Control */
/** @typedef {Record<string, {was: string, now: string[]}>} Typed by name: the values as served, and as left */

/** What is typed in one form. It is put back only where the server still has the value that it was typed over. */
class TypedForm {
  /** @type {Typed} */
  typed = {};

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    // A form marked data-one-subject is the same form at any address, and with any hidden fields.
    const hidden = [...form.querySelectorAll("input")].filter(({ type, name }) => type === "hidden" && !["saw", "shown", "back"].includes(name));
    const where = form.hasAttribute("data-one-subject") ? [] : [location.pathname, location.search, ...hidden.map(({ value }) => value)];
    this.key = ["typed", form.getAttribute("action")?.split("?")[0], ...where].join(" ");
  }

  /** @returns {Map<string, Control[]>} the controls that a person fills in, by name */
  controls() {
    const named = new Map();
    for (const control of this.form.querySelectorAll("input, textarea, select")) {
      const name = control.getAttribute("name");
      if (!name || control.matches("[type=hidden], [type=file], [type=password], [type=submit]")) continue;
      named.set(name, [...(named.get(name) ?? []), ...(control instanceof HTMLSelectElement ? control.options : [control])]);
    }
    return named;
  }

  /**
   * @param {Control} control
   * @param {boolean} served whether to give the value that the page came with
   * @returns {string[]} what the control adds to its name's values
   */
  static values(control, served) {
    if (control instanceof HTMLOptionElement) {
      const byDefault = control.defaultSelected || (control.index === 0 && !control.closest("select")?.querySelector("[selected]"));
      return (served ? byDefault : control.selected) ? [control.value] : [];
    }
    if (control instanceof HTMLInputElement && control.matches("[type=checkbox], [type=radio]")) {
      return (served ? control.defaultChecked : control.checked) ? [control.value] : [];
    }
    return [served ? control.defaultValue : control.value];
  }

  /**
   * @param {Control[]} controls those of one name
   * @param {string[]} values
   */
  static fill(controls, values) {
    for (const control of controls) {
      if (control instanceof HTMLOptionElement) control.selected = values.includes(control.value);
      else if (control instanceof HTMLInputElement && control.matches("[type=checkbox], [type=radio]")) control.checked = values.includes(control.value);
      else control.value = values.at(-1) ?? "";
    }
    for (let fold = controls[0].closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  }

  save() {
    /** @type {Typed} */
    const typed = {};
    for (const [name, controls] of this.controls()) {
      const was = this.typed[name]?.was ?? JSON.stringify(controls.flatMap((control) => TypedForm.values(control, true)));
      const now = controls.flatMap((control) => TypedForm.values(control, false));
      if (JSON.stringify(now) !== was) typed[name] = { was, now };
    }
    remember(this.key, Object.keys(typed).length ? { at: Date.now(), typed } : null);
  }

  restore() {
    const kept = recall(this.key);
    if (!kept || Date.now() - kept.at > typedLifeMs) return;
    let restored = false;
    for (const [name, controls] of this.controls()) {
      const served = JSON.stringify(controls.flatMap((control) => TypedForm.values(control, true)));
      if (served === kept.typed[name]?.was) {
        TypedForm.fill(controls, kept.typed[name].now);
        restored = true;
      } else if (answersPost && kept.typed[name]) {
        this.typed[name] = kept.typed[name]; // a refused form is served with what was typed
      }
    }
    if (restored) this.showUnsaved();
  }

  showUnsaved() {
    const note = pageState instanceof HTMLTemplateElement && pageState.content.firstElementChild?.cloneNode(true);
    if (!(note instanceof Element)) return;
    const bar = this.form.querySelector(".action-bar");
    if (bar) bar.prepend(note);
    else this.form.append(note);
    this.form.addEventListener("reset", () => note.remove());
  }
}

const placeKey = ["place", location.pathname, location.search, document.querySelector("h1")?.textContent].join(" ");

/** Scrolls to where the page was left, unless the address names an element that would then be out of sight. */
function returnToPlace() {
  const top = recall(placeKey);
  const target = document.getElementById(location.hash.slice(1));
  if (top === null) return;
  if (target) {
    const box = target.getBoundingClientRect();
    if (box.bottom + scrollY < top || box.top + scrollY > top + innerHeight) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    target.scrollIntoView({ behavior: "instant" }); // it may be in a row that scrolls sideways
  }
  scrollTo({ top, behavior: "instant" });
  scrollClearOfToast(target?.querySelector(".outfit-actions"));
}

/** @param {Element | null | undefined} element */
function scrollClearOfToast(element) {
  const toast = document.querySelector(".toast");
  if (element && toast) scrollBy({ top: Math.max(element.getBoundingClientRect().bottom + 8 - toast.getBoundingClientRect().top, 0), behavior: "instant" });
}

/** Rests the buttons that act on what is shown, so that a double tap does not act on something unseen. */
function awaitFirstLook() {
  const buttons = [...document.querySelectorAll("button")].filter((button) => !button.disabled && button.form?.querySelector("[name=saw]"));
  for (const button of buttons) button.disabled = true;
  setTimeout(() => {
    for (const button of buttons) button.disabled = false;
  }, secondTapMs);
}

if (pageState) {
  const forms = [...document.querySelectorAll("form")]
    .filter((form) => form.matches("[method=post]:not([data-submit-on-change])") && !form.querySelector("[type=password]"))
    .map((form) => new TypedForm(form));
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  /** @type {{key?: string, post: boolean, saw: boolean} | null} the form whose sending led here */
  const sent = arrival?.type === "navigate" ? recall("sent") : null;
  remember("sent", null);
  const refused = answersPost && document.querySelector(".notice[role=alert], main > .empty");
  if (sent?.key && !refused) remember(sent.key, null);
  for (const typed of forms) {
    typed.form.setAttribute("autocomplete", "off"); // or Back puts old values over newer ones
    typed.restore();
  }
  if (sent?.post && !answersPost) returnToPlace();
  if (answersPost) document.querySelector("[aria-invalid=true]")?.scrollIntoView({ block: "center", behavior: "instant" });
  if (sent?.saw && !answersPost) awaitFirstLook();

  addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
    const post = isPost(event);
    remember("sent", { key: forms.find((typed) => typed.form === form)?.key, post, saw: post && form.querySelector("[name=saw]") !== null });
  });

  let outdated = false;
  const save = () => {
    if (outdated) return;
    for (const typed of forms) typed.save();
    remember(placeKey, scrollY);
  };
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => document.hidden && save());

  // A browser may bring a page back from memory whatever its headers say.
  addEventListener("pageshow", ({ persisted }) => {
    outdated = persisted && !answersPost;
    if (outdated) location.reload();
  });
}
