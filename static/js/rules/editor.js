/** Keeps the rule editor's examples and refusals in step with what is chosen. */
import { remember, restore, valuesOf } from "./back.js";
import { fetchPart, patchKeepingFolds } from "./redraw.js";

const TYPING_PAUSE_MS = 250;
const editor = /** @type {HTMLElement} */ (document.querySelector(".editor"));
const form = /** @type {HTMLFormElement} */ (editor.closest("form"));
const choice = /** @type {HTMLSelectElement} */ (editor.querySelector("#rules"));
let latest = 0;

/** @param {number} turn */
async function redraw(turn, values = valuesOf(form)) {
  if (turn !== latest) return;
  const fresh = await fetchPart(editor.dataset.redraw ?? "", values);
  if (turn !== latest) return;
  editor.removeAttribute("aria-busy");
  if (!fresh) return;
  patchKeepingFolds(editor, fresh);
  editor.querySelectorAll("input, select").forEach(showAsDrawn);
}

/** A control that was edited ignores new attributes. @param {Element} control */
function showAsDrawn(control) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = Math.max(
      0,
      [...control.options].findIndex((option) => option.defaultSelected),
    );
  } else if (control instanceof HTMLInputElement) {
    control.checked = control.defaultChecked;
    if (control.value !== control.defaultValue) control.value = control.defaultValue;
  }
}

editor.addEventListener("input", (event) => {
  const typing = event instanceof InputEvent && event.inputType;
  editor.setAttribute("aria-busy", "true");
  setTimeout(redraw, typing ? TYPING_PAUSE_MS : 0, ++latest);
});

// A tap on "Other" opens the keyboard. Arrow keys also click, with a `detail` of 0, and do not.
editor.addEventListener("click", (event) => {
  const pick = /** @type {Element} */ (event.target).closest(".chips > .pick");
  const box = pick?.nextElementSibling?.querySelector(".opened input");
  if (event.detail && box instanceof HTMLElement) box.focus();
});

addEventListener("pagehide", () => remember(form));

addEventListener("pageshow", (event) => {
  const values = event.persisted ? null : restore(form);
  if (values) {
    editor.setAttribute("aria-busy", "true");
    redraw(++latest, values);
    return;
  }
  // After a reload, some browsers restore choices that the examples were not drawn for.
  const touched = [...editor.querySelectorAll("input")].some(
    (input) => input.checked !== input.defaultChecked || input.value !== input.defaultValue,
  );
  if (touched || !choice.selectedOptions[0]?.defaultSelected) redraw(++latest);
});
