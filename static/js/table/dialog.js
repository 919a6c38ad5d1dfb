/** The panel that rises over the table, and the buttons that go in it. */
/** @import {Child} from "../dom.js" */
import { byId, h } from "../dom.js";
import { openOverlay, showOverlay } from "../overlay.js";

export const closeDialog = () => showOverlay(null);

let aboutHandInPlay = false;
let isStale = () => false;

/** A question that makes no sense once the hand is over. @type {typeof openDialog} */
export const askAboutHand = (title, ...children) => {
  openDialog(title, ...children);
  aboutHandInPlay = true;
};

/** The menu goes too: its buttons would now act on another hand. */
export const handIsOver = () => (aboutHandInPlay || openOverlay()?.id === "menu") && closeDialog();

/**
 * Close the open dialog when another phone changes what it is about. That phone is likely to have
 * just done what this one is about to do.
 * @param {() => unknown} read
 */
export function dependOn(read) {
  const seen = JSON.stringify(read());
  isStale = () => JSON.stringify(read()) !== seen;
}

export const closeIfStale = () => openOverlay()?.id === "dialog" && isStale() && closeDialog();

/** @param {string} title @param {...Child} children */
export function openDialog(title, ...children) {
  aboutHandInPlay = false;
  isStale = () => false;
  const heading = h("div", {}, h("h2", { id: "dialog-title" }, title));
  byId("dialog").replaceChildren(
    h(
      "div.stack",
      {},
      h("div.ask", {}, heading, h("button.quiet", { onclick: closeDialog }, "Close")),
      ...children,
    ),
  );
  showOverlay(byId("dialog"));
}

/** A button that closes the dialog and acts. @param {string} label @param {() => void} act */
export function choice(label, act, look = "") {
  const onclick = () => {
    closeDialog();
    act();
  };
  return h("button", { class: look, onclick }, label);
}
