/**
 * After Back, a browser may fetch a form again, with a new `once`. Putting the old one back lets
 * the server see that this page has already saved something.
 */

const field = document.querySelector("[name=drawn]")?.closest("form")?.elements.namedItem("once");
// Optional PerformanceNavigationTiming, type: before iOS 15.1, Back counts as a new visit.
const [visit] = performance.getEntriesByType("navigation");
if (field instanceof HTMLInputElement) {
  const wentBack = /** @type {PerformanceNavigationTiming} */ (visit)?.type === "back_forward";
  if (wentBack && history.state?.once) field.value = history.state.once;
  else history.replaceState({ once: field.value }, "");
}
