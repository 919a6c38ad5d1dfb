/** Keeps the scoreboard current: asks for the game's version, and redraws when it has changed. */
import { clockText } from "../clock.js";
import { byId, patch } from "../dom.js";
import { ask, pageOf, poll } from "../poll.js";
import { keepAwake } from "../table/awake.js";

const POLL_EVERY = 1000;
const board = byId("board");
let drawnAt = performance.now();

/** @returns {Promise<string>} what is wrong, if anything */
async function refresh() {
  const { changes = "", version, release } = board.dataset;
  const answer = await ask(changes, { headers: { "If-None-Match": `"${version}"` } });
  if (answer.status === 304) return "";
  if (answer.status === 404) return "This link was replaced. Ask for the new one.";
  if (answer.status === 410) return "This game was deleted.";
  const fresh = (await pageOf(await ask(location.href))).getElementById("board");
  if (!fresh) throw new Error("not the scoreboard");
  if (fresh.dataset.release !== release) location.reload();
  board.dataset.version = fresh.dataset.version;
  board.toggleAttribute("data-playing", fresh.hasAttribute("data-playing"));
  patch(board, [...fresh.childNodes]);
  drawnAt = performance.now();
  return "";
}

async function follow() {
  patch(byId("trouble"), await refresh().catch(() => "No signal. These scores may be old."));
  keepAwake(board.hasAttribute("data-playing"));
}

function tick() {
  const clock = document.getElementById("clock");
  if (!clock?.hasAttribute("data-running")) return;
  const left = Number(clock.dataset.left) - (performance.now() - drawnAt);
  patch(clock, left > 0 ? clockText(left) : "Last hand");
}

// Optional fullscreenEnabled, fullscreenElement, exitFullscreen, requestFullscreen: no button.
const fullScreen = byId("full-screen");
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.onclick = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();

setInterval(tick, 250);
poll(follow, POLL_EVERY);
