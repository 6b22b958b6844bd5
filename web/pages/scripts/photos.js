
/**
 * Makes an element like a fresh copy of itself. Under data-patch, what has not
 * changed stays, so that pictures do not blink and a button keeps the focus.
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function patchNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element && old.tagName === fresh.tagName && old.hasAttribute("data-patch"))) {
    old.replaceWith(fresh);
    return;
  }
  old.toggleAttribute("data-waiting", fresh.hasAttribute("data-waiting"));
  const [before, after] = [[...old.childNodes], [...fresh.childNodes]];
  after.forEach((node, i) => (i < before.length ? patchNode(before[i], node) : old.append(node)));
  for (const node of before.slice(after.length)) node.remove();
}

/**
 * Makes an element like the one with its id at an address.
 * @param {string} address
 * @param {HTMLElement} shown
 */
async function patchFrom(address, shown) {
  const reply = await fetch(address);
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").getElementById(shown.id);
  if (!fresh) throw new Error(reply.statusText);
  patchNode(shown, fresh);
}

const photosAtOnce = 2;
const progressPauseMs = 700;
const progressRetryMs = 5000;

/** Sends photos a few at a time, each with its own progress, and follows their cataloguing. */
class PhotoSender {
  /** @type {{file: File, row: HTMLElement}[]} */
  queue = [];
  /** @type {Set<XMLHttpRequest>} */
  underWay = new Set();
  /** Whether a photo has arrived since the progress was last fetched. */
  stale = false;

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLElement} panel
   */
  constructor(form, panel) {
    this.form = form;
    this.panel = panel;
  }

  listen() {
    this.form.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      this.add(target.files);
      target.value = "";
    });
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      document.addEventListener(type, (event) => {
        event.preventDefault();
        this.form.classList.toggle("over", type === "dragover");
        if (type === "drop") this.add(event.dataTransfer?.files);
      });
    }
    this.panel.querySelector("button")?.addEventListener("click", () => this.cancel());
    addEventListener("beforeunload", (event) => {
      if (this.underWay.size) event.preventDefault();
    });
    this.follow();
  }

  /** @param {FileList | null | undefined} files */
  add(files) {
    for (const file of files ?? []) {
      const row = /** @type {HTMLElement} */ (this.panel.querySelector("template")?.content.firstElementChild?.cloneNode(true));
      row.querySelector("strong")?.append(file.name);
      row.querySelector("button")?.addEventListener("click", () => this.end(row));
      this.panel.querySelector("ul")?.append(row);
      this.queue.push({ file, row });
    }
    this.advance();
  }

  advance() {
    this.queue = this.queue.filter(({ row }) => row.isConnected);
    for (const { file, row } of this.queue.splice(0, photosAtOnce - this.underWay.size)) this.send(file, row);
    const left = this.queue.length + this.underWay.size;
    this.panel.hidden = !this.panel.querySelector("li");
    this.panel.querySelector("output")?.replaceChildren(String(left));
    for (const text of this.panel.querySelectorAll("[data-while-sending]")) text.toggleAttribute("hidden", !left);
    for (const text of this.panel.querySelectorAll("[data-after-sending]")) text.toggleAttribute("hidden", left > 0);
  }

  /**
   * @param {File} file
   * @param {HTMLElement} row
   */
  send(file, row) {
    const request = new XMLHttpRequest();
    const body = new FormData();
    const tooLarge = file.size > Number(this.form.dataset.mostBytes);
    body.append("photos", tooLarge ? file.name : file);
    request.upload.onprogress = ({ loaded, total }) => row.querySelector("progress")?.setAttribute("value", String(loaded / total));
    request.onloadend = () => {
      this.underWay.delete(request);
      this.stale = true;
      const told = request.getResponseHeader("Content-Type")?.startsWith("text/plain");
      if (request.status === 204 || request.getResponseHeader("Wardrobe-Listed")) this.end(row);
      else this.end(row, told ? request.responseText : this.panel.dataset.lost);
    };
    row.querySelector("button")?.addEventListener("click", () => request.abort());
    request.open("POST", (tooLarge ? this.form.dataset.tooLarge : this.form.dataset.one) ?? "");
    request.send(body);
    this.underWay.add(request);
  }

  /**
   * Takes a row away, unless there is a problem to show in it.
   * @param {HTMLElement} row
   * @param {string} [problem]
   */
  end(row, problem) {
    row.querySelector("progress")?.remove();
    if (problem) row.querySelector("small")?.append(problem);
    else row.remove();
    this.advance();
  }

  cancel() {
    this.panel.querySelector("ul")?.replaceChildren();
    for (const request of [...this.underWay]) request.abort();
    this.advance();
  }

  async follow() {
    const shown = document.getElementById("uploads");
    let pause = progressPauseMs;
    if (shown && !document.hidden && (this.stale || shown.hasAttribute("data-waiting"))) {
      this.stale = false;
      try {
        await patchFrom(this.form.dataset.progress ?? "", shown);
      } catch {
        [this.stale, pause] = [true, progressRetryMs];
      }
    }
    setTimeout(() => this.follow(), pause);
  }
}

{
  const [form, panel] = [document.getElementById("photo-drop"), document.getElementById("sending")];
  if (form instanceof HTMLFormElement && panel) new PhotoSender(form, panel).listen();
}

/**
 * Follows an install of the recognizer until it ends.
 * @param {HTMLElement} card
 */
async function followInstall(card) {
  let pause = progressPauseMs;
  try {
    if (!document.hidden) await patchFrom(card.dataset.progress ?? "", card);
  } catch {
    pause = progressRetryMs;
  }
  if (card.hasAttribute("data-waiting")) setTimeout(() => followInstall(card), pause);
}

{
  const card = document.getElementById("recognizer");
  if (card?.hasAttribute("data-waiting")) followInstall(card);
}
