/** Shows progress while a backup is made and fetched. Without this, the form simply downloads it. */

import { byId, h, patch } from "../dom.js";

/** @param {string} text @param {number} [part] From 0 to 1, once it is known. */
function showProgress(text, part) {
  byId("progress").hidden = false;
  patch(byId("progress"), h("progress", { value: part, "aria-label": text }), h("p", {}, text));
}

/** @param {Response} response */
async function receive(response) {
  const size = Number(response.headers.get("Content-Length"));
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  const pieces = [];
  let received = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    received += piece.value.length;
    showProgress("Downloading…", size ? received / size : undefined);
  }
  return new Blob(pieces, { type: response.headers.get("Content-Type") ?? "" });
}

/** @param {HTMLFormElement} form */
async function download(form) {
  showProgress("Making the backup and checking it…");
  const response = await fetch(form.action, { method: "POST", body: new FormData(form) });
  const name = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
  if (!name) return form.submit(); // the server's own page says what went wrong
  h("a", { href: URL.createObjectURL(await receive(response)), download: name }).click();
  patch(byId("progress"), h("p.notice", {}, `Made just now, and downloaded as ${name}`));
}

const form = document.getElementById("download");
if (form instanceof HTMLFormElement) {
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
  form.onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    await download(form).catch(() =>
      patch(byId("progress"), h("p.notice.error", {}, "The download was cut off. Try again.")),
    );
    button.disabled = false;
  };
}
