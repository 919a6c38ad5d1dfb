/**
 * A panel that rises over the page: an `.overlay`, opened by a link to its id and closed by a link
 * to "#". Without scripts `:target` shows it. iOS 15 has neither `<dialog>` nor popovers.
 */

/** @type {HTMLElement | null} */
let opener = null;

export const openOverlay = () => document.querySelector(".overlay.open");

/** Show this overlay in place of any other, or with null, none. @param {HTMLElement | null} overlay */
export function showOverlay(overlay) {
  const old = openOverlay();
  if (old === overlay) return;
  if (!old) opener = /** @type {HTMLElement} */ (document.activeElement);
  old?.classList.remove("open");
  overlay?.classList.add("open");
  (overlay ?? opener)?.focus({ preventScroll: true });
  dispatchEvent(new Event("overlay"));
}

/** @param {string} hash */
function overlayAt(hash) {
  const named = document.getElementById(hash.slice(1));
  return named?.matches(".overlay") ? named : null;
}

addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const hash = target.closest("a")?.getAttribute("href") ?? "";
  if (target.matches(".overlay") || hash === "#" || (hash[0] === "#" && overlayAt(hash))) {
    event.preventDefault();
    showOverlay(overlayAt(hash));
  }
});

addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.key === "Escape") showOverlay(null);
  if (event.key === " " && target.matches("a[role=button]")) {
    event.preventDefault();
    target.click();
  }
});

// The page behind an overlay is out of the keyboard's reach.
addEventListener("focusin", ({ target }) => {
  const overlay = /** @type {HTMLElement | null} */ (openOverlay());
  if (overlay && !overlay.contains(/** @type {Node} */ (target))) overlay.focus();
});

// Back must not bring up the menu by which the page was left.
addEventListener("pagehide", () => showOverlay(null));

// One that was opened before this script arrived would otherwise stay open for good.
const early = overlayAt(location.hash);
if (early) {
  location.replace("#");
  showOverlay(early);
}
