/** The form for a new tournament: tick a whole list at once, and start on this phone's own day. */

import { localTime } from "../clock.js";

for (const button of document.querySelectorAll("button[data-tick-all]")) {
  const boxes = [...(button.parentElement?.querySelectorAll("input") ?? [])];
  button.removeAttribute("hidden");
  button.addEventListener("click", () => {
    const tick = boxes.some((box) => !box.checked);
    for (const box of boxes) box.checked = tick;
    button.textContent = tick ? "Tick nobody" : "Tick everyone";
  });
}

const day = document.getElementById("first_day");
if (day instanceof HTMLInputElement && !document.querySelector("[role=alert]")) {
  day.value = localTime().slice(0, 10);
}
