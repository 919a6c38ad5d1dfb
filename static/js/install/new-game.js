/** New game with no signal: what was typed starts a game on this phone. */
import { h } from "../dom.js";
import { ask, pageOf } from "../poll.js";
import { range, seating } from "../scoring/bids.js";
import { rulesOf } from "../scoring/state.js";
import { cleanName, OFFLINE_TABLE, startGame } from "./games.js";

const PATIENCE_MS = 3000;
const form = /** @type {HTMLFormElement} */ (document.querySelector(".editor")?.closest("form"));
let hasSignal = false;

/** Put the table in the browser's cache. On plain http no service worker has done so. */
async function fetchTable() {
  const page = await pageOf(await fetch(OFFLINE_TABLE));
  const parts = [...page.querySelectorAll("script[src], link[rel=stylesheet]")];
  const urls = parts.map((part) => part.getAttribute("src") ?? part.getAttribute("href") ?? "");
  await Promise.all([import("./table.js"), ...urls.map(async (url) => (await fetch(url)).blob())]);
  return true;
}
const tableIsHere = fetchTable().catch(() => false);

/** Only the server can read the rule editor, which it does as each choice is made. */
const rulesAreUnread = () =>
  [...form.querySelectorAll("[name^=rule]")].some((control) =>
    control instanceof HTMLSelectElement
      ? control.selectedIndex !==
        Math.max(
          0,
          [...control.options].findIndex((each) => each.defaultSelected),
        )
      : control instanceof HTMLInputElement &&
        (control.checked !== control.defaultChecked || control.value !== control.defaultValue),
  );

/** @returns {Promise<string | undefined>} Why the game cannot start, if it cannot. */
async function startHere() {
  const typed = new FormData(form);
  if (rulesAreUnread()) return "Changing the rules needs it. Change them back to start now.";
  const rules = rulesOf({ rules: JSON.parse(`${typed.get("rules-json")}`) });
  const { sides, seats } = seating(rules);
  const name = (/** @type {string} */ field) => cleanName(`${typed.get(field) ?? ""}`);
  const [scores, bags] = ["score", "bags"].map((field) =>
    range(sides).map((side) =>
      Number(
        name(field + side)
          .replace("−", "-")
          .replace(",", ""),
      ),
    ),
  );
  const isWhole = [...scores, ...bags].every(
    (each) => Number.isInteger(each) && Math.abs(each) <= 1e5,
  );
  const isBadlyTyped = [...form.querySelectorAll("input")].some((input) => input.validity.badInput);
  if (!isWhole || isBadlyTyped || bags.some((each) => each < 0 || each >= (rules.bag_limit ?? 1)))
    return "Check the scores and bags from paper.";
  const named = range(sides).map((side) => {
    const players = range(seats / sides).map((place) => name(`seat${side + place * sides}`));
    return { name: name(`team${side}`), players: players.some(Boolean) ? players : [] };
  });
  const start = [...scores, ...bags].some(Boolean) ? { scores, bags } : undefined;
  const setup = { rules, sides: named, first_dealer: Number(typed.get("dealer")), start };
  const page = (await Promise.race([tableIsHere, false])) && startGame(setup, "");
  if (!page) return "This phone can’t start a game without it. Try again in a moment.";
  location.assign(page);
}

form.addEventListener("submit", async (event) => {
  if (hasSignal) return;
  event.preventDefault();
  const button = /** @type {HTMLButtonElement} */ (form.querySelector(".finish"));
  // A proxy's own error page is no answer from the site.
  hasSignal = await ask("/api/v1/token", {}, PATIENCE_MS).then(
    ({ ok }) => ok,
    () => false,
  );
  if (hasSignal) {
    button.click();
    hasSignal = false;
    return;
  }
  const problem = await startHere();
  form.querySelector("#no-signal")?.remove();
  if (problem)
    button.before(
      h("p.notice.warning", { id: "no-signal", role: "alert" }, `No signal. ${problem}`),
    );
});
