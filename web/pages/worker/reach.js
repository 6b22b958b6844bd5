// A home server that is out of reach often does not refuse a request: it never answers.
// A page can also be slow by itself, so a slow request is judged by the health check.
const slowMs = 400;
const firstSilenceMs = 3000;
const furtherSilenceMs = 400;

/** Whether the last request got no answer. */
let silent = false;

/**
 * Returns the server's answer, or undefined if the server is out of reach.
 * @param {Request} request
 * @returns {Promise<Response | undefined>}
 */
async function reach(request) {
  const answer = fetch(request).catch(() => undefined);
  /** @type {number | undefined} */
  let timer;
  /** @type {Promise<undefined>} */
  const silence = new Promise((resolve) => {
    timer = setTimeout(async () => (await healthy()) || resolve(undefined), slowMs);
  });
  const response = await Promise.race([answer, silence]);
  clearTimeout(timer);
  // A proxy answers with these for a server that is down.
  silent = !response || ([502, 503, 504].includes(response.status) && !(await healthy()));
  return silent ? undefined : response;
}

/** A late answer still ends the silence, so that a slow connection is given more time at the next request. */
async function healthy() {
  const check = fetch("/healthz", { cache: "no-store" }).then(
    ({ ok }) => {
      if (ok) silent = false;
      return ok;
    },
    () => false,
  );
  /** @type {Promise<boolean>} */
  const late = new Promise((resolve) => setTimeout(resolve, silent ? furtherSilenceMs : firstSilenceMs, false));
  return Promise.race([check, late]);
}
