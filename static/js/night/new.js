/** The form for a new tournament: check a whole list at once, and start on this phone's own day. */

import { localTime } from "../clock.js";

for (const button of document.querySelectorAll("button[data-check-all]")) {
  const boxes = [...(button.parentElement?.querySelectorAll("input") ?? [])];
  button.removeAttribute("hidden");
  button.addEventListener("click", () => {
    const check = boxes.some((box) => !box.checked);
    for (const box of boxes) box.checked = check;
    button.textContent = check ? "Uncheck everyone" : "Check everyone";
  });
}

const day = document.getElementById("first_day");
if (day instanceof HTMLInputElement && !document.querySelector("[role=alert]")) {
  day.value = localTime().slice(0, 10);
}
