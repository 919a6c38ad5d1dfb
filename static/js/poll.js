/** Asking the server something again and again. */

const TIMEOUT_MS = 8000;

/**
 * A `fetch` that is never cached, and gives up when one bar of signal would leave it hanging.
 * @param {string} url @param {RequestInit} [options]
 */
export function ask(url, options, timeout = TIMEOUT_MS) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), timeout);
  return fetch(url, { cache: "no-store", signal: controller.signal, ...options });
}

/** @param {Response} response */
export const pageOf = async (response) =>
  new DOMParser().parseFromString(await response.text(), "text/html");

/**
 * Run `step` now and then every `pause` milliseconds, while the page is on view. It also runs as
 * soon as the page or the signal comes back. A step may return another pause, or false to stop.
 * @param {() => Promise<unknown>} step
 * @param {number} pause
 * @param {() => boolean} [isUrgent] Whether to go on while the page is hidden.
 * @returns {() => void} Runs the next step at once.
 */
export function poll(step, pause, isUrgent) {
  let [timer, round, stopped] = [0, 0, false];
  async function run() {
    clearTimeout(timer);
    if (stopped || (document.hidden && !isUrgent?.())) return;
    const mine = ++round;
    const next = await step().catch(console.warn);
    stopped ||= next === false;
    if (mine === round) timer = setTimeout(run, typeof next === "number" ? next : pause);
  }
  for (const event of ["online", "visibilitychange"]) addEventListener(event, run);
  run();
  return run;
}
