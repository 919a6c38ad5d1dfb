/** Rewrites the dates that web/dates.py marks, in this browser's locale. */

/** @param {string} iso A month, a day, a table's wall time, or a UTC moment ending in Z. */
function localized(iso) {
  const isMoment = iso.endsWith("Z");
  // A wall time is read as UTC and shown as UTC, so that no zone can shift it.
  const when = new Date(isMoment ? iso : `${iso}${"0000-01-01T00:00".slice(iso.length)}Z`);
  const timeZone = isMoment ? undefined : "UTC";
  /** @param {Intl.DateTimeFormatOptions} parts */
  const show = (parts) => when.toLocaleString([], { ...parts, timeZone });
  if (iso.length === "0000-01".length) return show({ month: "long", year: "numeric" });
  if (!iso.includes("T")) return show({ month: "short", day: "numeric", year: "numeric" });
  const isThisYear =
    (isMoment ? when.getFullYear() : when.getUTCFullYear()) === new Date().getFullYear();
  const year = isThisYear ? undefined : "numeric";
  return show({ month: "short", day: "numeric", year, hour: "numeric", minute: "2-digit" });
}

/** Formatting is slow, and some pages change every second. @type {Map<string, string>} */
const known = new Map();

function localizeAll() {
  for (const element of document.querySelectorAll("time[datetime], [data-date]")) {
    const iso = element.getAttribute("datetime") ?? element.getAttribute("data-date") ?? "";
    const text = known.get(iso) ?? localized(iso);
    known.set(iso, text);
    if (element.textContent !== text) element.textContent = text;
  }
}

localizeAll();
new MutationObserver(localizeAll).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
});

export {};
