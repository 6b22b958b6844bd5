/**
 * What the server says to keep of a closet, as offline.go writes it.
 * @typedef {object} CopyList
 * @property {Record<string, string>} files by address; one is fetched again if its version differs or is empty
 * @property {string[]} days the page to open in place of Today, for each day from the list's own
 * @property {string[]} closets the addresses of those that this browser may open
 * @property {number} saved when it was fetched, by this device's clock
 */

const refreshPauseMs = 1500;
const dayMs = 24 * 60 * 60 * 1000;

/** @param {string} closet */
function copiesName(closet) {
  return `copies ${release} ${closet}`;
}

/** @param {string} closet */
function listAddress(closet) {
  return closet + "/offline/list";
}

/** @param {(name: string) => boolean} chosen */
async function deleteCopies(chosen) {
  const names = (await caches.keys()).filter((name) => name.startsWith("copies ") && chosen(name));
  await Promise.all(names.map((name) => caches.delete(name)));
}

/**
 * @param {string} closet
 * @returns {Promise<CopyList | undefined>}
 */
async function savedList(closet) {
  return (await caches.match(listAddress(closet)))?.json();
}

/** @type {Map<string, symbol>} by closet */
const latestRefresh = new Map();

/**
 * Refreshes once after a run of pages or ticks.
 * @param {string} closet
 */
async function refreshSoon(closet) {
  const mine = Symbol();
  latestRefresh.set(closet, mine);
  await new Promise((resolve) => setTimeout(resolve, refreshPauseMs));
  if (latestRefresh.get(closet) !== mine) return;
  try {
    if (await sendWaiting()) await refreshCopies(closet);
  } catch {
    // The server went out of reach, or the phone is full. The older copies stay.
  }
}

/**
 * Saves the list last, so that a refresh that is cut short leaves the older date on the copies.
 * @param {string} closet
 */
function refreshCopies(closet) {
  return navigator.locks.request("copies", async () => {
    const [before, saved] = [await savedList(closet), Date.now()];
    const reply = await fetchCopy(listAddress(closet));
    if ([401, 403].includes(reply.status)) await deleteCopies((name) => reply.status === 401 || name === copiesName(closet));
    if (!reply.ok) return;
    /** @type {CopyList} */
    const list = { ...(await reply.json()), saved };
    await deleteCopies((name) => !list.closets.map(copiesName).includes(name));
    const cache = await caches.open(copiesName(closet));
    await saveFiles(cache, list, before);
    await cache.put(listAddress(closet), Response.json(list));
  });
}

/**
 * @param {Cache} cache
 * @param {CopyList} list
 * @param {CopyList | undefined} before
 */
async function saveFiles(cache, { files }, before) {
  for (const [address, version] of Object.entries(files)) {
    if (version && version === before?.files[address]) continue;
    const reply = await fetchCopy(address);
    if (reply.ok) await cache.put(address, reply);
    else delete files[address];
  }
  for (const address of Object.keys(before?.files ?? {})) {
    if (!(address in files)) await cache.delete(address);
  }
}

/** @param {string} address */
function fetchCopy(address) {
  return fetch(address, { headers: { "Wardrobe-Copy": "1" }, cache: "no-store", redirect: "manual", signal: AbortSignal.timeout(60_000) });
}

/**
 * Returns the copy of a page, or else that of the page which lists the copies.
 * @param {URL} url
 */
async function copyOfPage(url) {
  const closet = closetOf(url.pathname) || (await latestCloset());
  const list = await savedList(closet);
  if (!list) return undefined;
  url.searchParams.delete("back");
  if (url.searchParams.get("page") === "1") url.searchParams.delete("page");
  if (["/", closet + "/", closet + "/today"].includes(url.pathname) && !url.search) {
    const midnight = (/** @type {number} */ time) => new Date(time).setHours(0, 0, 0, 0);
    const daysLater = Math.round((midnight(Date.now()) - midnight(list.saved)) / dayMs);
    return caches.match(list.days[daysLater] || closet + "/");
  }
  return (await caches.match(url.pathname + url.search)) ?? caches.match(closet + "/offline");
}

/** Returns the closet whose copies were saved last, or "". */
async function latestCloset() {
  let latest = { closet: "", saved: 0 };
  for (const name of await caches.keys()) {
    const closet = closetOf(name.slice(copiesName("").length));
    const saved = (await savedList(closet))?.saved ?? 0;
    if (saved > latest.saved) latest = { closet, saved };
  }
  return latest.closet;
}
