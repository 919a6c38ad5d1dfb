/** Asking the server to draw part of a form again. */
import { patch } from "../dom.js";

/**
 * Nothing if the server is out of reach: the form still works as it does without scripts.
 * @param {string} url
 * @param {URLSearchParams} body
 */
export async function fetchPart(url, body) {
  try {
    const response = await fetch(url, { method: "POST", body });
    if (!response.ok) return null;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const unneeded of page.querySelectorAll("noscript")) unneeded.remove();
    return page.body.firstElementChild;
  } catch {
    return null;
  }
}

/** What is folded or unfolded stays so. @param {Element} part @param {Element} fresh */
export function patchKeepingFolds(part, fresh) {
  const folds = part.querySelectorAll("details");
  fresh.querySelectorAll("details").forEach((fold, index) => {
    fold.open ||= folds[index]?.open ?? false;
  });
  patch(part, [...fresh.childNodes]);
}
