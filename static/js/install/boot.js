/** On every page: keep the app for when there is no signal, and send whatever still waits. */

const isTable = !!document.getElementById("sheet");
const install = () => navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
// On a weak signal the game goes first.
addEventListener("load", () => setTimeout(install, isTable ? 3000 : 0));

/** On the home page, and where a game was not found, the server may have lost a kept game. */
const checksAll = location.pathname === "/" || !!document.querySelector("[data-not-found]");

// Kept small for the table's sake: the rest is fetched only when another game needs it.
function anyGameNeedsIt() {
  try {
    return Object.entries(localStorage).some(
      ([key, kept]) =>
        /^spades:1:game:/.test(key) &&
        (checksAll || /"(waiting|refused)":\[\{|"(unsent|onlyHere)":true/.test(kept)) &&
        !(isTable && location.href.includes(key.split(":")[3])),
    );
  } catch {
    return false;
  }
}

function sendWaiting() {
  if (anyGameNeedsIt())
    import("./waiting.js").then((waiting) => waiting.sendAll(checksAll), console.warn);
}

// Also on going Back from a table, when this page is shown again as it was left.
addEventListener("pageshow", sendWaiting);
