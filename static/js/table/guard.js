/**
 * A tap answers what the player saw. Whenever the screen changes under a finger, a shield covers
 * it for a moment: after the player's own tap, against a double tap; and after another phone's
 * entry, against a tap that was aimed at the question before.
 */
import { byId, h } from "../dom.js";

const [OWN_MS, OTHER_PHONE_MS, ECHO_MS, SLIP_PX] = [300, 900, 5000, 8];

/** The other phone's latest answers, which this player may be about to tap too. @type {string[]} */
let echoes = [];
let [news, changedAt, pressedAt, noteTimer] = ["", -Infinity, 0, 0];
/** @type {HTMLElement | undefined} */
let otherPhoneShield;

/** Cover the screen, or only one key, so that the next bid can be tapped at once. @param {DOMRect} [key] */
export function shield(key, milliseconds = OWN_MS) {
  const cover = h("div.shield");
  if (key) {
    cover.style.inset = `${key.top - SLIP_PX}px auto auto ${key.left - SLIP_PX}px`;
    cover.style.width = `${key.width + 2 * SLIP_PX}px`;
    cover.style.height = `${key.height + 2 * SLIP_PX}px`;
  }
  document.body.append(cover);
  setTimeout(() => cover.remove(), milliseconds);
  return cover;
}

/** Say something just above the pad, without moving it. @param {string} text */
export function say(text) {
  const [note, pad] = [byId("note"), byId("entry").getBoundingClientRect()];
  note.textContent = text;
  note.style.inset = `auto ${innerWidth - pad.right}px ${innerHeight - Math.max(pad.top, 60)}px ${pad.left}px`;
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => note.replaceChildren(), ECHO_MS);
}

/** @param {{text: string, taps: string[]}} change */
export function guardAgainst({ text, taps }) {
  echoes = performance.now() - changedAt < ECHO_MS && taps.length ? [...echoes, ...taps] : taps;
  changedAt = performance.now();
  news = text;
  say(text);
  otherPhoneShield?.remove();
  otherPhoneShield = shield(undefined, OTHER_PHONE_MS);
  otherPhoneShield.classList.add("behind");
}

/**
 * Whether a tap was meant for the screen as it was before the other phone changed it.
 * @param {MouseEvent} event @param {Element} target
 */
function isLate(event, target) {
  if (target.closest(".overlay") || (target.matches(".shield") && target !== otherPhoneShield))
    return false;
  const aimedBefore = otherPhoneShield?.isConnected || (event.detail && pressedAt < changedAt);
  const label = target.closest(".keys button")?.textContent?.toLowerCase() ?? "";
  const echo = performance.now() - changedAt < ECHO_MS ? echoes.indexOf(label) : -1;
  if (!aimedBefore && echo < 0) return false;
  const hadEchoes = echoes.splice(0, aimedBefore ? 1 : echo + 1).length;
  // This player has caught up, so the next tap is for the question on the screen.
  if (hadEchoes && !echoes.length) otherPhoneShield?.remove();
  return true;
}

addEventListener("pointerdown", () => (pressedAt = performance.now()), true);

addEventListener(
  "click",
  (event) => {
    const target = /** @type {Element} */ (event.target);
    const button = target.closest("button, .button");
    const isKey = button?.matches(".keys button");
    if (isLate(event, target)) {
      event.stopPropagation();
      event.preventDefault();
      say(`${news} Your tap was not counted.`);
      // A double tap is one tap, here too.
      shield(new DOMRect(event.clientX - 24, event.clientY - 24, 48, 48));
    } else if (button) {
      echoes = [];
      say("");
      if (event.detail) shield(isKey ? button.getBoundingClientRect() : undefined);
    }
  },
  true,
);

addEventListener("overlay", () => shield());
