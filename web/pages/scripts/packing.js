
/**
 * Says that the service worker holds ticks until the server is back.
 * @param {HTMLFormElement} list
 */
function showTicksWaiting(list) {
  const status = list.querySelector("output");
  if (status) Object.assign(status, { value: status.dataset.waiting, className: "badge" });
}

/**
 * Saves one tick of a packing list. If that fails, the tick is taken back.
 * @param {HTMLFormElement} list
 * @param {HTMLInputElement} box
 * @param {boolean} packed
 */
async function saveTick(list, box, packed) {
  const status = list.querySelector("output");
  if (!status) return;
  const body = new URLSearchParams({ listed: box.value, ...(packed && { packed: box.value }) });
  try {
    const reply = await fetch(list.action, { method: "POST", body, headers: { Accept: "text/plain" }, keepalive: true });
    if (!reply.ok || reply.redirected) throw new Error(reply.statusText);
    box.defaultChecked = packed;
    status.value = await reply.text();
    status.className = "badge good";
    if (reply.status === 202) showTicksWaiting(list);
  } catch {
    box.checked = !packed;
    status.value = status.dataset.failed ?? "";
    status.className = "badge bad";
  }
}

// Ticks are saved one after another, so that the last tap wins.
let ticksSaved = Promise.resolve();
document.getElementById("checklist")?.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.form) return;
  const { form, checked } = target;
  ticksSaved = ticksSaved.then(() => saveTick(form, target, checked));
});
