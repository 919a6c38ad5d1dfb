/** The scores and the sheet. `templates/table/board.html` draws the same without scripts. */
/** @import {SideStory} from "../scoring/story.js" */
/** @import {Table} from "./table.js" */
import { h } from "../dom.js";
import { bidsText, range } from "../scoring/bids.js";
import { bidPhrase, story } from "../scoring/story.js";
import { numberText } from "../scoring/words.js";
import { explainHand } from "./hand-dialogs.js";
import { outlook } from "./outlook.js";
import { bidsOf } from "./questions.js";

const MOST_PIPS = 12;

/**
 * The class that sets a long text in smaller type: `length_class` in `web/wording.py`.
 * @param {number} length @param {number} fits The most characters at full size.
 */
export const lengthClass = (length, fits) =>
  length > fits * 1.5 ? "longer" : length > fits ? "long" : "";

/** @param {Table} table */
export function scores({ known: { game, rules, sheet, names, playing }, timeLeft }) {
  const { position } = sheet;
  const hand = { ...game.in_play, time_up: timeLeft === 0 };
  const limit = game.final ? null : rules.bag_limit;
  const many = names.sides.length > 2;
  // Every name is set alike, so that the totals stay in line.
  const longestName = Math.max(...names.sides.map((name) => [...name].length));
  return h(
    "div.scores",
    { class: many && "many" },
    names.sides.map((name, side) => {
      const bids = bidsOf(hand, rules)[side];
      const bags = position.bags[side];
      const total = game.final && !game.final.scores ? "–" : numberText(position.scores[side]);
      const { need = "", warning = "" } = playing ? outlook(side, position, hand, rules) : {};
      return h(
        "div.score.card",
        { class: `side${side} ${sheet.outcome.winner === side ? "winner" : ""}` },
        h("h2.name", { class: lengthClass(longestName * names.sides.length, 26) }, name),
        h(
          "p.figures",
          {},
          h("span.total", { class: lengthClass(total.length, 4) }, total),
          " ",
          playing &&
            !bids.includes(null) &&
            h("span.contract", {}, bidPhrase(bidsText(bids, rules))),
        ),
        limit &&
          h(
            "p.bags",
            {},
            `${bags}/${limit} bags`,
            limit <= MOST_PIPS &&
              h(
                "span.pips",
                {},
                range(limit).map((pip) => h("i", { class: pip < bags && "on" })),
              ),
          ),
        rules.max_sets && h("p.soft", {}, `${position.sets[side]}/${rules.max_sets} sets`),
        rules.max_sets_in_a_row &&
          (!many || position.setsInARow[side] > 0) &&
          h("p.soft", {}, `${position.setsInARow[side]}/${rules.max_sets_in_a_row} sets in a row`),
        need && h("p.hint", {}, need),
        warning && !(many && need) && h("p.hint.warning", {}, warning),
      );
    }),
  );
}

/** @param {Table} table */
export function sheet(table) {
  const { game, sheet, names, playing, finishedSlots } = table.known;
  const rows = story(game, sheet);
  if (!rows.length)
    return h(
      "p.blank",
      {},
      playing ? "Each hand will be written here." : "No hands were recorded.",
    );
  /** @param {string} text */
  const remark = (text, look = "") =>
    h("tr", {}, h("td.remark", { class: look, colspan: names.sides.length + 1 }, text));
  return h(
    "table",
    { class: names.sides.length > 2 && "many" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "col" }, "#"),
        names.sides.map((name, side) =>
          h("th", { scope: "col", class: `side${side}` }, h("span.name", {}, name)),
        ),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(([number, sides, note]) => {
        const slot = finishedSlots[number - 1];
        const opens = { disabled: !!table.draft, onclick: () => explainHand(table, slot) };
        return [
          slot &&
            number === sheet.rows.length + 1 &&
            remark("After the end: kept, but not scored", "warning"),
          h(
            "tr.hand",
            {},
            h("th", { scope: "row" }, number),
            sides.map((side) =>
              h(
                "td",
                {},
                slot ? h("button.cell", opens, cell(side)) : h("div.cell", {}, cell(side)),
              ),
            ),
          ),
          note && remark(note),
        ];
      }),
    ),
  );
}

/** @param {SideStory} side */
const cell = ([play, points, isSet, marks, total]) => [
  h("small", {}, h("span", {}, play), " ", h("span", { class: isSet && "bad" }, points)),
  " ",
  marks.length > 0 &&
    h(
      "span.events",
      {},
      marks.map(([text, bad]) => [h("span", { class: bad && "bad" }, text), " "]),
    ),
  h("b", { class: lengthClass(total.length, 4) }, total),
];
