
/* global daysSince */

/**
 * Puts the model's outfits in place when they come. The server holds each
 * request open while the model thinks.
 * @param {number} failures how many requests in a row have failed
 */
async function awaitModel(failures = 0) {
  const address = document.getElementById("model")?.dataset.waiting;
  if (!address) return;
  try {
    const reply = await fetch(address);
    if (!reply.ok || reply.redirected) throw new Error(reply.statusText);
    const parts = new DOMParser().parseFromString(await reply.text(), "text/html").body.children;
    for (const part of [...parts]) document.getElementById(part.id)?.replaceWith(part);
    setTimeout(awaitModel, 250);
  } catch {
    if (failures < 5) setTimeout(() => awaitModel(failures + 1), 1000 * 2 ** failures);
    else document.querySelector("#model .without-script")?.classList.remove("without-script");
  }
}

awaitModel();

// A phone brings back the page that it last showed. On a later day, that gives way to the new day's.
const todayOpened = Date.now();
document.addEventListener("visibilitychange", () => {
  if (document.hidden || !document.querySelector(".today, [data-copy]") || daysSince(todayOpened) === 0) return;
  if (location.search && document.querySelector(".today") && !new URLSearchParams(location.search).get("date")) location.replace(location.pathname);
  else location.reload();
});

// On a phone, the current occasion may be scrolled out of view.
for (const chosen of document.querySelectorAll(":is(.chips.scroll, .tab-pages) > :is([aria-current], [aria-pressed=true])")) {
  const { right } = chosen.getBoundingClientRect();
  if (right > innerWidth) chosen.parentElement?.scrollBy(right - innerWidth + 48, 0);
}
