/** Keeps a tournament's page, or the wall, up to date, and counts down the round's clock. */

import "../site.js";
import { patch } from "../dom.js";
import { keepAwake } from "../table/awake.js";

const region = document.querySelector("[data-live]");
const every = Number(region?.getAttribute("data-live"));
let etag = "";
let serverAhead = 0;
let failures = 0;

function tick() {
  for (const clock of document.querySelectorAll("[data-left]")) {
    const since = Number(clock.getAttribute("data-since"));
    const run = since ? Math.max(0, Date.now() + serverAhead - since) : 0;
    const seconds = Math.ceil((Number(clock.getAttribute("data-left")) - run) / 1000);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const shown = seconds > 0 ? text : "Time";
    if (clock.textContent !== shown) clock.textContent = shown;
    clock.classList.toggle("ending", seconds <= 120);
    clock.classList.toggle("paused", !since);
  }
}

/** @param {Element} live */
async function refresh(live) {
  const response = await fetch(location.href, {
    cache: "no-store",
    headers: etag ? { "If-None-Match": etag } : {},
    signal: AbortSignal.timeout(15_000),
  });
  if (response.status >= 500) throw new Error(response.statusText);
  if (response.status === 404 || response.status === 410) return location.reload();
  serverAhead = Number(response.headers.get("X-Time") ?? Date.now()) - Date.now();
  if (response.status === 304) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.querySelector("[data-live]");
  if (!fresh) throw new Error("not this page");
  etag = response.headers.get("ETag") ?? "";
  const folds = live.querySelectorAll("details");
  fresh.querySelectorAll("details").forEach((fold, index) => {
    fold.open = folds[index]?.open ?? false;
  });
  patch(live, [...fresh.childNodes]);
  tick();
}

/** @param {Element} live */
async function poll(live) {
  if (!document.hidden) {
    keepAwake(live.hasAttribute("data-awake"));
    failures = await refresh(live).then(
      () => 0,
      () => failures + 1,
    );
    document.querySelector("[data-offline]")?.toggleAttribute("hidden", failures < 2);
  }
  setTimeout(poll, every, live);
}

const start = document.querySelector("form[data-start]");
if (start instanceof HTMLFormElement) {
  start.requestSubmit();
} else if (region) {
  tick();
  setInterval(tick, 250);
  // A running clock needs the server's time at once.
  setTimeout(poll, region.querySelector("[data-since]:not([data-since=''])") ? 0 : every, region);
}
