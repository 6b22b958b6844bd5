// Each change that waits is an entry of this cache, in the order of the taps: its address, and
// the form as its body. scripts/offline.js reads it too. It outlasts a release.
const waitingName = "waiting";

/**
 * Only a change that is the same when it arrives twice may wait: a wear, or a tick of a packing list.
 * @param {string} path
 */
function canWait(path) {
  return /^\/c\/[^/]+\/(log|pack\/[^/]+\/tick)$/.test(path);
}

/**
 * Holds a change that cannot be sent, or that would overtake an earlier one.
 * @param {Request} request
 */
async function sendOrHold(request) {
  const form = await request.clone().text();
  const answer = (await sendWaiting()) ? await reach(request) : undefined;
  if (answer) return answer;
  const address = new URL(request.url);
  address.search = crypto.randomUUID();
  await (await caches.open(waitingName)).put(address, new Response(form));
  if (request.mode !== "navigate") return new Response(null, { status: 202 });
  const hasCopy = await caches.match(request.referrer);
  return Response.redirect(hasCopy ? request.referrer : closetOf(address.pathname) + "/", 303);
}

/**
 * Sends what waits, in order, and reports whether the server took all that this browser may send.
 * The server says on the next page why it refused one.
 * @returns {Promise<boolean>}
 */
async function sendWaiting() {
  if (!(await caches.has(waitingName))) return true;
  return navigator.locks.request("waiting", async () => {
    const cache = await caches.open(waitingName);
    for (const key of await cache.keys()) {
      const { pathname } = new URL(key.url);
      const body = new URLSearchParams(await (await cache.match(key))?.text());
      const answer = await reach(new Request(pathname, { method: "POST", body, headers: { "Wardrobe-Waited": "1" }, redirect: "manual" }));
      if (!answer || answer.status >= 500) return false;
      // It waits on for its owner to sign in again.
      if ([401, 403].includes(answer.status)) continue;
      await cache.delete(key);
    }
    return true;
  });
}
