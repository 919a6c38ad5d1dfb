/** Shows progress while a file is read or imported, and keeps a preview in step with its answers. */

import { h } from "../dom.js";
import { ask, pageOf } from "../poll.js";

const SHOWN_AFTER_MS = 300;
const PAUSE_MS = 700;
const LONGEST_TAP_MS = 1500;
const STILL_WORKING = 202;
let progressTimer = 0;
let latestRequest = 0;

/** @param {Node[]} parts None clears it. */
function showProgress(...parts) {
  clearTimeout(progressTimer);
  document.querySelector("[data-progress]")?.replaceChildren(...parts);
  document.querySelector("[data-live]")?.classList.toggle("is-busy", parts.length > 0);
}

/** Quick work shows nothing. @param {string} text */
function showProgressSoon(text) {
  clearTimeout(progressTimer);
  const parts = [h("progress", { "aria-label": text }), h("p.small", {}, text)];
  progressTimer = setTimeout(() => showProgress(...parts), SHOWN_AFTER_MS);
}

function hideFallback() {
  document.querySelector("[data-live]")?.classList.add("is-live");
  document.querySelector("[data-without-scripts]")?.toggleAttribute("hidden", true);
}

/** @param {HTMLFormElement} form */
function showFallback(form) {
  form.classList.remove("is-live");
  form.querySelector("[data-without-scripts]")?.removeAttribute("hidden");
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A tap would be lost if its target were replaced under the finger. @param {Element} form */
async function untilReleased(form) {
  const giveUpAt = Date.now() + LONGEST_TAP_MS;
  while (form.matches(":active") && Date.now() < giveUpAt) await pause(50);
}

/**
 * Sends the answers, and shows the preview that they lead to.
 * @param {HTMLFormElement} form
 */
async function refresh(form) {
  const request = ++latestRequest;
  const fields = [...new FormData(form)].map(([key, value]) => [key, `${value}`]);
  showProgressSoon("Reading it again…");
  const body = new URLSearchParams(fields);
  let response = await fetch(form.action, { method: "POST", body }).catch(() => null);
  while (response?.status === STILL_WORKING && request === latestRequest) {
    const progress = (await pageOf(response)).getElementById("waiting");
    if (progress) showProgress(...progress.children);
    await pause(PAUSE_MS);
    response = await ask(response.url).catch(() => null);
  }
  const fresh = response && (await pageOf(response)).getElementById(form.id);
  await untilReleased(form);
  if (request !== latestRequest) return;
  showProgress();
  if (fresh) swapParts(form, fresh);
  else showFallback(form);
}

/**
 * A part that is being typed in stays as it is. The rest keep their folds and scrolling.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} fresh
 */
function swapParts(form, fresh) {
  const focused = document.activeElement;
  const isTyping = focused instanceof HTMLInputElement && !/checkbox|radio/.test(focused.type);
  const kept = [...form.children].find((part) => isTyping && part.contains(focused));
  const parts = [...fresh.children];
  for (const part of parts) {
    const old = part.id ? document.getElementById(part.id) : null;
    if (old instanceof HTMLDetailsElement) part.toggleAttribute("open", old.open);
  }
  const scrolled = [...form.querySelectorAll(".scroll[id]")].map(({ id, scrollLeft }) => ({
    id,
    scrollLeft,
  }));
  const top = focused?.getBoundingClientRect().top ?? 0;
  const place = parts.findIndex((part) => part.id === kept?.id);
  if (kept && place >= 0) {
    for (const part of [...form.children]) if (part !== kept) part.remove();
    kept.before(...parts.slice(0, place));
    kept.after(...parts.slice(place + 1));
  } else form.replaceChildren(...parts);
  hideFallback();
  for (const { id, scrollLeft } of scrolled) document.getElementById(id)?.scrollTo(scrollLeft, 0);
  const again = focused?.id ? document.getElementById(focused.id) : null;
  again?.focus({ preventScroll: true });
  if (again) scrollBy(0, again.getBoundingClientRect().top - top);
}

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if (target.form?.hasAttribute("data-live")) refresh(target.form);
  if (target instanceof HTMLInputElement && target.files) {
    const most = Number(target.dataset.mostBytes);
    const isTooLarge = (target.files[0]?.size ?? 0) > most;
    target.setCustomValidity(isTooLarge ? "This file is too large to import." : "");
    target.reportValidity();
  }
});

addEventListener("submit", ({ target }) => {
  if (!(target instanceof HTMLFormElement && target.hasAttribute("data-slow"))) return;
  latestRequest++;
  showProgressSoon("Working on it…");
});

addEventListener("pageshow", () => showProgress());
hideFallback();
