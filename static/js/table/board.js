/** The scores and the sheet. `templates/table/board.html` draws the same without scripts. */
/** @import {Hand, Row} from "../scoring/types.js" */
/** @import {Table} from "./table.js" */
import { h } from "../dom.js";
import { bidsText, count, each, range, sum } from "../scoring/bids.js";
import { numberText, signed } from "../scoring/words.js";
import { explainHand } from "./hand-dialogs.js";
import { outlook } from "./outlook.js";
import { bidsOf } from "./questions.js";

const MOST_PIPS = 12;

/** @param {Table} table */
export function scores({ known: { game, rules, sheet, names, playing }, timeLeft }) {
  const { position } = sheet;
  const hand = { ...game.in_play, time_up: timeLeft === 0 };
  const limit = game.final ? null : rules.bag_limit;
  const many = names.sides.length > 2;
  return h(
    "div.scores",
    { class: many && "many" },
    names.sides.map((name, side) => {
      const bids = bidsOf(hand, rules)[side];
      const bags = position.bags[side];
      const { need = "", warning = "" } = playing ? outlook(side, position, hand, rules) : {};
      return h(
        "div.score.card",
        { class: `side${side} ${sheet.outcome.winner === side ? "winner" : ""}` },
        h("h2.clip", {}, name),
        h(
          "p.figures",
          {},
          h(
            "span.total",
            { class: numberText(position.scores[side]).length > 4 && "long" },
            game.final && !game.final.scores ? "–" : numberText(position.scores[side]),
          ),
          " ",
          playing &&
            !bids.includes(null) &&
            h("span.contract", {}, bidsText(bids, rules).replace(/^\d+$/, "Bid $&")),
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
  if (!game.hands.length && !game.start)
    return h(
      "p.blank",
      {},
      playing ? "Each hand will be written here." : "No hands were recorded.",
    );
  /** @param {string} text */
  const remark = (text) => h("tr", {}, h("td.remark", { colspan: names.sides.length + 1 }, text));
  /** @param {number} number @param {(side: number) => Node} cell */
  const line = (number, cell) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, number),
      names.sides.map((_, side) => h("td", {}, cell(side))),
    );
  const { start } = game;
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
        names.sides.map((name, side) => h("th.clip", { scope: "col", class: `side${side}` }, name)),
      ),
    ),
    h(
      "tbody",
      {},
      start &&
        line(0, (side) =>
          h(
            "div.cell",
            {},
            h("small", {}, "Carried on"),
            h("b", {}, numberText(start.scores[side])),
          ),
        ),
      game.hands.map((hand, index) => {
        const row = sheet.rows[index];
        return [
          index === sheet.rows.length && remark("After the end: kept, but not scored"),
          line(index + 1, (side) =>
            h(
              "button.cell",
              { disabled: !!table.draft, onclick: () => explainHand(table, finishedSlots[index]) },
              story(table, hand, row, side),
              " ",
              h("b", {}, row ? numberText(row.position.scores[side]) : "–"),
            ),
          ),
          row?.warnings.length > 0 &&
            remark([...new Set(row.warnings.map((warning) => warning.text))].join(". ")),
        ];
      }),
    ),
  );
}

/** @param {Table} table @param {Hand} hand @param {Row | undefined} row @param {number} side */
function story({ known: { rules, names } }, hand, row, side) {
  const score = row?.sides[side];
  const penalized = score?.lines.some((line) => line.reason === "bag_penalty");
  const mark =
    hand.renege === side
      ? "renege"
      : score?.boston
        ? "Boston"
        : score?.isSet
          ? "set"
          : penalized
            ? "bagged"
            : score?.failedNils
              ? "nil failed"
              : "";
  const bid = hand.bids ? bidsText(each(hand.bids[side]), rules) : "No bid";
  const took = sum(each(hand.tricks?.[side] ?? 0));
  const look = { class: mark && !score?.boston && "bad" };
  if (names.sides.length > 2) {
    const brief = /^\d/.test(bid) ? `${took} of ${bid}` : `${bid}: ${took}`;
    return h(
      "small",
      {},
      hand.tricks && h("span", {}, `${brief} `),
      score && h("span", look, signed(score.points)),
    );
  }
  return h(
    "small",
    {},
    hand.tricks && h("span", {}, `${bid.replace(/^\d+$/, "Bid $&")}, took ${took} `),
    score &&
      h(
        "span",
        look,
        `${signed(score.points)} ${mark}`,
        !mark && score.bags > 0 && `· ${count(score.bags, "bag")}`,
      ),
  );
}
