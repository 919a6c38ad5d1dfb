/** A tap on an earlier player's name seats them, and the list of dealers follows the seats. */

addEventListener("click", (event) => {
  const name = /** @type {Element} */ (event.target).closest(".names button");
  if (!(name instanceof HTMLButtonElement)) return;
  const seats = [...(name.closest(".seats")?.querySelectorAll("input") ?? [])];
  const seat = seats.find((each) => !each.value.trim());
  if (!seat || seats.some((each) => each.value === name.value)) return;
  seat.value = name.value;
  seat.dispatchEvent(new Event("input", { bubbles: true }));
});

addEventListener("input", () => {
  const seated = [...document.querySelectorAll(".seats input")].map((seat) =>
    /** @type {HTMLInputElement} */ (seat).value.trim(),
  );
  for (const option of document.querySelectorAll("#dealer option")) {
    const seat = document.getElementById(`seat${option.getAttribute("value")}`);
    if (seat instanceof HTMLInputElement) {
      option.textContent = seat.value.trim() || (seat.labels?.[0]?.textContent ?? "");
    }
  }
  for (const name of document.querySelectorAll(".names button")) {
    name.setAttribute("aria-disabled", String(seated.includes(name.textContent ?? "")));
  }
});
