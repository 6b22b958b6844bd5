
/**
 * Shows a button that hands a picture to the phone's share sheet, where the browser can.
 * The file is fetched first, since a browser opens the sheet only straight after a tap.
 * @param {HTMLButtonElement} button
 */
async function offerShareSheet(button) {
  if (!navigator.canShare) return;
  const reply = await fetch(button.dataset.share ?? "").catch(() => null);
  if (!reply?.ok) return;
  const picture = await reply.blob();
  const files = [new File([picture], button.dataset.file ?? "", { type: picture.type })];
  button.hidden = !navigator.canShare({ files });
  // Closing the sheet rejects too, and the picture can still be saved.
  button.addEventListener("click", () => navigator.share({ files }).catch(() => {}));
}

// By then the picture on the page has loaded, so it is not made a second time.
window.addEventListener("load", () => {
  const button = document.querySelector("button[data-share]");
  if (button instanceof HTMLButtonElement) offerShareSheet(button);
});
