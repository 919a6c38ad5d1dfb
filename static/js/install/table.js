/** The table when there is no signal, drawn from what this phone has kept. */
/** @import {Contents} from "../table/kept.js" */
/** @import {openTable as OpenTable} from "../table/screen.js" */
import { byId } from "../dom.js";
import { download, keptGames } from "../table/kept.js";
import { startRematch } from "./games.js";

const id = new URLSearchParams(location.search).get("game") ?? location.pathname.split("/")[2];
const page = `/games/${id}`;

/** @param {typeof OpenTable} openTable @param {Contents} contents */
function reopen(openTable, { snapshot, keeper = true, rulesLine = "", home, renegeRule }) {
  const table = openTable({ id, snapshot, keeper, rulesLine, home, renegeRule, token: "" });
  const { sync } = table;
  document.title = `${table.known.names.sides.join(" vs. ")} · Spades Scorekeeper`;
  byId("export").onclick = () => download(id, sync.kept.contents);
  byId("rematch").onsubmit = (event) => {
    event.preventDefault();
    location.assign(startRematch(sync.kept.contents) ?? page);
  };
  // Once the server has the game, a reload should bring the whole page.
  const onChange = sync.onChange;
  sync.onChange = () => {
    if (sync.heardFromServer && !table.data.shareUrl) {
      history.replaceState(null, "", page);
      table.data.shareUrl = `${page}/share`;
      Object.assign(byId("whole-page"), { href: `${page}?wait`, hidden: false });
    }
    onChange();
  };
}

/** @param {typeof OpenTable} openTable */
export function openKeptTable(openTable) {
  const kept = keptGames().find(([each]) => each === id);
  if (kept) reopen(openTable, kept[1]);
  // The server may only have been slow, so it gets one unhurried try.
  else location.replace(location.search ? "/offline" : `${page}?wait`);
}
