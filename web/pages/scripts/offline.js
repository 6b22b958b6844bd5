
// Starts the service worker and, on a page that it kept, shows how old that is and what waits to be sent.

/* global showTicksWaiting */

const connection = document.getElementById("connection");

/** When the server made this page, by this device's clock. */
let pageMade = Date.now();

/**
 * Returns how many midnights have passed on this device since a time.
 * @param {number} time
 */
function daysSince(time) {
  return Math.round((new Date().setHours(0, 0, 0, 0) - new Date(time).setHours(0, 0, 0, 0)) / 864e5);
}

// A wear that has to wait is for the day of the tap, however old its page is.
addEventListener("formdata", ({ formData }) => {
  if (formData.has("shown_on")) formData.set("days_later", String(daysSince(pageMade)));
});

/** @param {HTMLElement} banner */
function showAge(banner) {
  const minutes = Math.max(Math.round((Date.now() - pageMade) / 60_000), 1);
  /** @type {[number, Intl.RelativeTimeFormatUnit]} */
  const [size, unit] = minutes < 60 ? [1, "minute"] : minutes < 48 * 60 ? [60, "hour"] : [24 * 60, "day"];
  banner.querySelector("time")?.replaceChildren(new Intl.RelativeTimeFormat(document.documentElement.lang).format(-Math.round(minutes / size), unit));
}

/**
 * Shows a change that waits as made.
 * @param {HTMLElement} banner
 * @param {string} path where it will be sent
 * @param {URLSearchParams} change
 */
function showWaiting(banner, path, change) {
  for (const form of document.forms) {
    if (form.getAttribute("action") !== path) continue;
    for (const box of form.querySelectorAll("input")) {
      if (box.type === "checkbox" && change.getAll("listed").includes(box.value)) box.defaultChecked = box.checked = change.getAll("packed").includes(box.value);
    }
    const fields = new FormData(form);
    const mark = banner.querySelector("template")?.content.cloneNode(true);
    const same = ["date", "days_later", "run", "outfit", "garment"].every((name) => fields.getAll(name).join() === change.getAll(name).join());
    if (form.id === "checklist") showTicksWaiting(form);
    else if (same && mark) form.replaceWith(mark);
  }
}

/**
 * Dims the page's links to pages of which there is no copy.
 * @param {Record<string, string>} copies by address
 */
function dimLinksBeyond(copies) {
  for (const link of document.querySelectorAll("main a[href^='/']")) {
    const url = new URL(link.getAttribute("href") ?? "", location.href);
    url.searchParams.delete("back");
    if (url.searchParams.get("page") === "1") url.searchParams.delete("page");
    if (!(url.pathname + url.search in copies) && !link.closest(".banner")) link.ariaDisabled = "true";
  }
}

/** @param {HTMLElement} banner */
async function showCopy(banner) {
  for (const control of document.querySelectorAll("form:not([action$='/log'], #checklist) :is(button, input, select, textarea)")) control.setAttribute("disabled", "");
  const closet = banner.dataset.closet ?? "";
  const list = await (await caches.match(closet + "/offline/list"))?.json();
  pageMade = list?.saved ?? pageMade;
  if (list) dimLinksBeyond(list.files);
  document.documentElement.classList.toggle("from-earlier-day", daysSince(pageMade) > 0);
  showAge(banner);
  setInterval(showAge, 60_000, banner);
  const waiting = await caches.open("waiting");
  const keys = (await waiting.keys()).filter(({ url }) => new URL(url).pathname.startsWith(closet + "/"));
  banner.querySelector("output")?.replaceChildren(String(keys.length));
  banner.querySelector("[data-waiting]")?.toggleAttribute("hidden", keys.length === 0);
  for (const key of keys) showWaiting(banner, new URL(key.url).pathname, new URLSearchParams(await (await waiting.match(key))?.text()));
}

/** @param {HTMLElement} banner */
async function startWorker({ dataset }) {
  try {
    await navigator.serviceWorker.register(dataset.worker ?? "", { scope: "/" });
  } catch {
    // The browser is set to keep nothing, or the server is out of reach.
  }
  const refresh = async () => (await navigator.serviceWorker.ready).active?.postMessage(dataset.closet);
  refresh();
  addEventListener("online", refresh);
  navigator.serviceWorker.addEventListener("controllerchange", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

if (connection && "serviceWorker" in navigator) {
  if (connection.hasAttribute("data-copy")) showCopy(connection);
  startWorker(connection);
}
