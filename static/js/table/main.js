import "../site.js";
import "../install/boot.js";
import { embedded } from "../dom.js";
import { openTable } from "./screen.js";

// If the script fails, the plain form still keeps score.
addEventListener("error", ({ filename }) => {
  if (filename.includes("/static/")) document.getElementById("fallback")?.removeAttribute("hidden");
});

// The page that opens with no signal holds no game. It shares this script, so it is fetched once.
if (document.getElementById("table-data")) openTable(embedded("table-data"));
else import("../install/table.js").then(({ openKeptTable }) => openKeptTable(openTable));
