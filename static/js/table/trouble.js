/** Hands that wait, entries that were refused, and versions that two phones disagree on. */
/** @import {Change, Hand} from "../scoring/types.js" */
/** @import {Table} from "./table.js" */
import { h } from "../dom.js";
import { count, each } from "../scoring/bids.js";
import { differingRules, handSlots, isFinished, rulesOf } from "../scoring/state.js";
import { names, signed } from "../scoring/words.js";
import { choice, openDialog } from "./dialog.js";
import { download, waitingText } from "./kept.js";
import { newId } from "./sync.js";

/** @param {Table} table */
export function troubleNotices(table) {
  const { kept, trouble, cause, shutOut } = table.sync;
  const { refused } = kept.contents;
  const waits = waitingText(kept.contents);
  const state = waits
    ? `${waits}${kept.safe ? "" : ": keep this page open"}.`
    : shutOut
      ? ""
      : table.data.keeper
        ? "Keep scoring."
        : "This may be out of date.";
  return [
    trouble &&
      h(
        "p.notice.warning",
        {},
        `${cause} ${state}`,
        trouble.code === "passphrase" && h("a.button.quiet", { href: "/games/new" }, "Enter it"),
        waits &&
          !!trouble.status &&
          h("button.quiet", { onclick: () => download(table.data.id, kept.contents) }, "Export"),
      ),
    refused.length > 0 &&
      h(
        "p.notice.error",
        {},
        `Not recorded: ${refused[0].message}.`,
        h("button.quiet", { onclick: () => showRefused(table) }, "See it"),
      ),
  ];
}

/** @param {Table} table */
function showRefused(table) {
  const { kept } = table.sync;
  const latest = new Map(kept.contents.refused.map((change) => [change.slot, change]));
  openDialog(
    "Not recorded",
    [...latest.values()].map(({ slot, value, message }) =>
      h("div.card", {}, h("p.bad", {}, message), describe(table, slot, value)),
    ),
    choice(
      "Forget it",
      () => {
        kept.update((contents) => contents.refused.splice(0));
        table.draw();
      },
      "danger",
    ),
  );
}

/** @param {Table} table @param {Change} rival */
export function chooseVersion(table, { id, slot, value }) {
  const { state } = table.known;
  const standing = state.slots[slot] ?? null;
  const slots = handSlots(state);
  const number = slots.indexOf(slot) + 1;
  const both = number > 0 && value && isFinished(value) && isFinished(standing);
  /** @param {any} version */
  const isPartOfHand = (version) => slot.startsWith("hand:") && !!version && !isFinished(version);
  /** By way of the rival, so that Undo can still reach it. @param {any} version */
  const choose = (version) => {
    table.sync.put(slot, value, { settles: id });
    if (version !== value) table.sync.put(slot, version, { settles: id });
  };
  if (number && !value && state.revisions[slot] === id) {
    return h(
      "div.stack",
      {},
      h("h2", { id: "question" }, `Was hand ${number} entered twice?`),
      h("div.card.versions", {}, describe(table, slot, standing)),
      h("p.small.soft", {}, "Another phone entered a hand just like it."),
      h(
        "div.pair",
        {},
        choice("Keep both", () => choose(standing)),
        choice("Keep one", () => choose(null), "primary"),
      ),
    );
  }
  /** @param {any} version @param {string} label */
  const card = (version, label) =>
    h(
      "div.card.stack",
      {},
      h(
        "div",
        {},
        describe(table, slot, version),
        isPartOfHand(version) && h("p.soft", {}, "Unfinished"),
      ),
      choice(label, () => choose(version), isPartOfHand(version) ? "" : "primary"),
    );
  return h(
    "div.stack",
    {},
    h("h2", { id: "question" }, `Two phones disagree${number ? ` on hand ${number}` : ""}`),
    h("div.pair.versions", {}, card(standing, "Keep this"), card(value, "Use this")),
    both &&
      choice("They are different hands: keep both", () =>
        table.sync.put(`hand:${newId()}`, value, { settles: id, ahead_of: slots[number] }),
      ),
  );
}

/** @param {Table} table @param {string} slot @param {any} value */
function describe({ known }, slot, value) {
  const { sides, players } = known.names;
  /** @type {(string | false)[]} */
  let lines = [slot === "ended" ? "Still playing" : "No such hand"];
  if (slot === "setup") {
    const other = slot in known.state.slots && known.state.conflicts[0]?.value;
    const versus = value === other ? known.game : (other ?? value);
    const differing = differingRules(value, versus).filter((key) => key !== "target");
    const rules = rulesOf(value);
    const named = names({ ...value, rules });
    lines = [
      named.sides.join(" vs. "),
      named.players.join(", "),
      `To ${rules.target ?? "no target"}`,
      differing.length > 0 && `${count(differing.length, "other rule")} set differently`,
      !!value.start && `From ${value.start.scores.join(" to ")}`,
      value.date?.slice(0, 10),
      value.notes,
    ];
  } else if (value && slot === "ended") {
    lines = [`${sides[value.side] ?? "Game"} ${value.how}`];
  } else if (value) {
    /** @type {Hand} */
    const { bids, tricks, points, renege, adjust = [], dealer, time_up } = value;
    /** @param {string} verb @param {unknown} entry */
    const said = (verb, entry) =>
      entry == null
        ? ""
        : ` ${verb} ${each(entry)
            .map((one) => one ?? "–")
            .join(" + ")}`;
    lines = [
      ...sides.map(
        (name, side) =>
          `${name}${[said("bid", bids?.[side]), said("took", tricks?.[side]), said("scored", points?.[side])].filter(Boolean).join(",")}`,
      ),
      renege != null && `${sides[renege]} reneged`,
      dealer != null && `${players[dealer]} dealt`,
      !!time_up && "Time ran out",
      ...adjust.map((one) => `${sides[one.side]} ${signed(one.points)} ${one.reason}`),
    ];
  }
  return lines.filter(Boolean).map((line) => h("p", {}, line));
}
