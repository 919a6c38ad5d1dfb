/** The card table: sends a tap, and shows the frames that come back at the chosen speed. */

import { byId, h, patch } from "../dom.js";
import { openOverlay, showOverlay } from "../overlay.js";
import { ask, messageOf, parse, redraw, sleep } from "./pages.js";

/** @typedef {{html: string, pause: number}} Frame */

/** The second half of a double tap must not land on the card that takes the first one's place. */
const DOUBLE_TAP_MS = 350;
const GATHER_MS = 200;
const RETRY_MS = 4000;

const table = byId("card-table");
const scene = byId("scene");
const settings = /** @type {HTMLFormElement} */ (byId("settings"));
const pauseButton = document.getElementById("pause");

let busy = false;
let paused = false;
let byKeyboard = false;
let timer = 0;
let queue = Promise.resolve();

/** Requests go one at a time, so frames never arrive out of order. @param {() => Promise<void>} work */
function inTurn(work) {
  clearTimeout(timer);
  setBusy(true);
  const mine = queue.then(async () => {
    let failed = false;
    try {
      await work();
    } catch (error) {
      failed = true;
      scene.querySelector(".chosen")?.classList.remove("chosen");
      complain(messageOf(error));
    } finally {
      if (queue === mine) rest(failed);
    }
  });
  queue = mine;
}

/** @param {boolean} value */
function setBusy(value) {
  busy = value;
  table.toggleAttribute("data-busy", value);
}

/** @param {boolean} failed */
function rest(failed) {
  setBusy(false);
  clearTimeout(timer);
  const next = scene.querySelector("[data-after]");
  if (next instanceof HTMLButtonElement && !paused && !document.hidden) {
    timer = setTimeout(() => play(next.value), failed ? RETRY_MS : Number(next.dataset.after));
  } else if (byKeyboard && !openOverlay() && !pauseButton) {
    const choices = [".hinted", ".playable", ".choices .primary", ".choices button"];
    const first = choices.map((each) => scene.querySelector(each)).find(Boolean);
    if (first instanceof HTMLElement) first.focus();
  }
}

/** @param {string} url @param {HTMLFormElement} [form] @param {string} [move] */
async function send(url, form, move) {
  const body = form && new FormData(form);
  if (move) body?.set("move", move);
  const options = { method: body ? "POST" : "GET", body, headers: { Accept: "application/json" } };
  /** @type {Frame[]} */
  const frames = JSON.parse(await ask(url, options)).frames;
  for (const frame of frames) await show(frame);
}

/** @param {Frame} frame */
async function show({ html, pause }) {
  const fresh = parse(html);
  // The last book stays on view while the others play on.
  fresh.getElementById(openOverlay()?.id ?? "")?.classList.add("open");
  redraw(scene, fresh.body);
  if (!pause) return;
  const finishedBook = scene.querySelector(".book .winner")?.closest(".book");
  await sleep(finishedBook ? pause - GATHER_MS : pause);
  while (paused) await sleep(100);
  if (!finishedBook) return;
  finishedBook.classList.add("gathered");
  await sleep(GATHER_MS);
  for (const slot of finishedBook.children) slot.replaceChildren();
}

/** @param {string} move */
function play(move) {
  const form = /** @type {HTMLFormElement} */ (byId("move"));
  const guard = sleep(move === "go on" ? 0 : DOUBLE_TAP_MS);
  inTurn(() => send(form.action, form, move).then(() => guard));
}

/** @param {string} message */
function complain(message) {
  byId("caption").className = "caption problem";
  patch(byId("caption"), h("span", {}, message));
}

// A click, because before iOS 15.4 a submit event does not say which button was pressed.
scene.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button[name=move]");
  if (!(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  if (busy) return;
  if (button.dataset.why) return complain(button.dataset.why);
  showOverlay(null);
  button.classList.add("chosen");
  play(button.value);
});

scene.addEventListener("click", (event) => {
  byKeyboard = event.detail === 0;
  const link = /** @type {Element} */ (event.target).closest("a[data-live]");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  if (!busy) inTurn(() => send(link.href));
});

settings.addEventListener("change", () => inTurn(() => send(settings.action, settings)));

pauseButton?.addEventListener("click", () => {
  paused = !paused;
  pauseButton.textContent = paused ? "Continue" : "Pause";
  if (!busy) rest(false);
});

document.addEventListener("visibilitychange", () => busy || rest(false));

pauseButton?.removeAttribute("hidden");
byId("save-settings").hidden = true;
table.classList.add("scripted");
rest(false);
