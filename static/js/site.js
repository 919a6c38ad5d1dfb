/** What every page does. */

import "./overlay.js";
import { localTime } from "./clock.js";

addEventListener("submit", (event) => {
  const field = /** @type {HTMLFormElement} */ (event.target).elements.namedItem("local_time");
  if (field instanceof HTMLInputElement) field.value = localTime();
});
