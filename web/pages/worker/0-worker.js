"use strict";
// The files of this folder are served as one service worker. It answers from saved copies
// when the server is out of reach, and holds ticks and wears until the server is back.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The server puts a digest of its release here, so that a new release replaces the worker and its copies.
const release = "RELEASE";

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  event.waitUntil(deleteCopies((name) => !name.startsWith(copiesName(""))).then(() => worker.clients.claim()));
});

// Each page sends the address of its closet when it opens, and when the connection comes back.
worker.addEventListener("message", (event) => {
  event.waitUntil(refreshSoon(String(event.data)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (request.method !== "GET") {
    // Another site's form goes to the server untouched, which refuses it.
    if (request.referrer.startsWith(origin + "/")) handleWrite(event, pathname);
  } else if (request.mode === "navigate") {
    if (pathname === "/" || closetOf(pathname)) event.respondWith(openPage(request));
    // The password may have changed, and then the server refuses the refresh.
    if (pathname === "/login") event.waitUntil(latestCloset().then((closet) => (closet ? refreshSoon(closet) : undefined)));
  } else if (["image", "style", "script"].includes(request.destination)) {
    event.respondWith(openFile(request));
  }
});

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
function handleWrite(event, path) {
  if (path === "/logout") event.respondWith(signOut(event.request));
  if (!canWait(path)) return;
  const answer = sendOrHold(event.request);
  event.respondWith(answer);
  event.waitUntil(answer.then(() => refreshSoon(closetOf(path))));
}

/**
 * Returns the start of a closet's addresses, such as "/c/default", or "".
 * @param {string} path
 */
function closetOf(path) {
  return /^\/c\/[^/]+/.exec(path)?.[0] ?? "";
}

/** @param {Request} request */
async function openPage(request) {
  await sendWaiting();
  return (await reach(request)) ?? (await copyOfPage(new URL(request.url))) ?? Response.error();
}

/**
 * A saved file is used first, since its address names its content.
 * @param {Request} request
 */
async function openFile(request) {
  const saved = await caches.match(request.url);
  return saved ?? (await reach(request)) ?? (await caches.match(request.url.replace(/\/display$/, "/thumbnail"))) ?? Response.error();
}

/**
 * Clears the phone even if the server cannot be told.
 * @param {Request} request
 */
async function signOut(request) {
  await sendWaiting();
  latestRefresh.clear();
  await navigator.locks.request("copies", () => Promise.all([deleteCopies(() => true), caches.delete(waitingName)]));
  return fetch(request);
}
