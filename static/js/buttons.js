/** Buttons that print the page, copy a field's text or share it. Each shows only where it works. */
import { byId } from "./dom.js";

const SAID_FOR = 2500;

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no `navigator.clipboard`; the old command still works there.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

for (const button of document.querySelectorAll("button")) {
  const { copy: toCopy, send: toSend } = button.dataset;
  const field = /** @type {HTMLInputElement} */ (byId(toCopy ?? toSend ?? ""));
  if ("print" in button.dataset) {
    button.hidden = false;
    button.onclick = () => print();
  } else if (toCopy) {
    const label = button.textContent;
    button.hidden = false;
    button.onclick = async () => {
      const copied = await copy(field);
      if (copied) button.focus();
      button.textContent = copied ? "Copied" : "Selected: copy it from there";
      setTimeout(() => button.replaceChildren(label ?? ""), SAID_FOR);
    };
  } else if (toSend && "share" in navigator) {
    button.hidden = false;
    // Closing the share sheet rejects, and is no fault.
    button.onclick = () =>
      navigator.share({ [field.type === "url" ? "url" : "text"]: field.value }).catch(() => {});
  }
}
