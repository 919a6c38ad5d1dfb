/** Notices about hands that wait, and entries that were refused. */
/** @import {Table} from "./table.js" */
import { h } from "../dom.js";
import { choice, openDialog } from "./dialog.js";
import { download, waitingText } from "./kept.js";
import { describe } from "./versions.js";

/** @param {Table} table */
export function troubleNotices(table) {
  const { kept, trouble, cause, shutOut } = table.sync;
  const { refused, onlyHere } = kept.contents;
  const waits = waitingText(kept.contents);
  const advice = table.data.keeper ? "Keep scoring." : "This may be out of date.";
  const state = waits
    ? `${waits}${kept.safe ? "" : ": keep this page open"}.`
    : shutOut
      ? ""
      : advice;
  /** @param {string} label @param {() => void} onclick */
  const button = (label, onclick) => h("button.quiet", { onclick }, label);
  const putBack = () =>
    import("../install/games.js").then((games) => games.putBack(table.sync.kept));
  return [
    trouble &&
      h(
        "p.notice.warning",
        {},
        `${cause} ${state}`,
        trouble.code === "passphrase" && h("a.button.quiet", { href: "/games/new" }, "Enter it"),
        trouble.code === "no-game" && onlyHere && button("Put it back", putBack),
        (waits ? trouble.status > 0 : shutOut) &&
          button("Export", () => download(table.data.id, kept.contents)),
      ),
    refused.length > 0 &&
      h(
        "p.notice.error",
        {},
        `Not recorded: ${refused[0].message.replace(/\.$/, "")}.`,
        button("See it", () => showRefused(table)),
      ),
  ];
}

/** @param {Table} table */
function showRefused(table) {
  const { sync } = table;
  const latest = new Map(sync.kept.contents.refused.map((change) => [change.slot, change]));
  const sendAgain = () =>
    sync.edit(({ waiting, refused }) =>
      waiting.push(...refused.splice(0).map(({ message, ...change }) => change)),
    );
  openDialog(
    "Not recorded",
    [...new Set([...latest.values()].map(({ message }) => message))].map((message) =>
      h("p.bad", {}, message),
    ),
    [...latest.values()].map(({ slot, value }) => h("div.card", {}, describe(table, slot, value))),
    table.data.keeper
      ? choice("Send it again", sendAgain)
      : h("p.soft", {}, "To send it, open a link to keep score."),
    choice("Forget it", () => sync.edit(({ refused }) => refused.splice(0)), "danger"),
  );
}
