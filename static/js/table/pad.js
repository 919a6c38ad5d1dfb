/** The pad under the thumb: who has bid what, the question, and its keys. */
/** @import {Bid, Hand, Rules} from "../scoring/types.js" */
/** @import {Cell} from "./questions.js" */
/** @import {Table} from "./table.js" */
import { h } from "../dom.js";
import { breaches, spadesInDeck } from "../scoring/bid-limits.js";
import {
  BLIND_NIL,
  bidsItself,
  contractOf,
  count,
  each,
  NIL,
  nilBidders,
  range,
  seating,
  sum,
} from "../scoring/bids.js";
import { scoreHand } from "../scoring/hand-score.js";
import { isFinished } from "../scoring/state.js";
import { signed } from "../scoring/words.js";
import { lengthClass } from "./board.js";
import { askAboutHand, choice } from "./dialog.js";
import { bidAt, bidders, bidsOf, booksQuestion, withBid, withBooks } from "./questions.js";

/** @param {Rules} rules */
const spadesDecide = ({ bidding }) => bidding === "whiz" || bidding === "mirror";

/** @param {Bid} bid */
const bidLabel = (bid) => String(bid).replace(/^./, (first) => first.toUpperCase());

/** @param {Table} table @param {Cell} cell */
const nameOf = ({ known: { names } }, { side, player }) =>
  player === null ? names.sides[side] : names.players[side + 2 * player];

/** @param {Table} table */
export function pad(table) {
  const { game, rules, names } = table.known;
  const { hand, dealer, index } = table.entry;
  const { keeper, home } = table.data;
  const unbidden = !hand.bids && bidsItself(game, index);
  const cells = unbidden ? [] : bidders(hand, dealer, table.ways.byTeam, rules);
  const asked = table.pad.cell ?? cells.find((cell) => bidAt(hand, cell, rules) === null);
  const total = sum(bidsOf(hand, rules).map(contractOf));
  const unbid = seating(rules).tricks - total;
  const spadesLeft =
    asked &&
    spadesDecide(rules) &&
    spadesInDeck(rules) >= total &&
    `${count(spadesInDeck(rules) - total, "spade")} left`;
  const facts = [
    `${names.players[dealer]} deals`,
    unbidden
      ? "the hand bids itself"
      : spadesLeft || (unbid < 0 ? `${-unbid} overbid` : `${unbid} unbid`),
    ...(hand.renege == null ? [] : [`${names.sides[hand.renege]} reneged`]),
    ...(hand.adjust && !isFinished(hand) ? ["adjusted"] : []),
  ];
  const question = !keeper
    ? {
        who: asked && nameOf(table, asked),
        title: asked ? " to bid" : "The hand is being played",
        keys: home ? h("a.button", { href: home.url }, home.label) : undefined,
      }
    : asked
      ? bidKeys(table, asked)
      : isFinished(hand)
        ? draftSummary(table)
        : booksKeys(table);
  /** @type {{who?: string, title: string, side?: number, way?: Node | false, keys?: Node}} */
  const { who = "", title, side, way, keys } = question;
  const asking = who + title;
  return [
    h(
      "div.seats",
      { hidden: unbidden },
      cells.map((cell) => {
        const bid = bidAt(hand, cell, rules);
        const current = cell.side === asked?.side && cell.player === asked.player;
        return h(
          "button.seat",
          {
            class: `side${cell.side}`,
            disabled: !keeper,
            "aria-current": current && "true",
            onclick: () => table.setPad(current ? {} : { cell }),
          },
          h("span.name", {}, nameOf(table, cell)),
          " ",
          h("b", {}, bid === null ? "–" : bidLabel(bid)),
        );
      }),
    ),
    h(
      "div.ask",
      { class: side != null && `side${side}` },
      h(
        "div",
        {},
        h("h2", { id: "question", tabindex: -1, class: lengthClass(asking.length, 24) }, asking),
        h("p.soft", {}, facts.join(" · ")),
      ),
      way,
    ),
    keys,
  ];
}

/** @param {string} label @param {() => void} onclick */
const wayButton = (label, onclick) => h("button.quiet", { onclick }, label);

/** A fourth row that any question needs is there for all, so that no key moves. @param {Rules} rules */
const needsFourRows = (rules) =>
  seating(rules).tricks +
    Number(rules.blind_nil_points !== null) +
    Number(rules.nil_points !== null && rules.zero_bid === "plain") +
    Number(!!rules.blind_team_bid) >
  14;

/** @param {Rules} rules @param {Node[]} keys @param {string} look */
const keyGrid = (rules, keys, look = "") =>
  h(
    "div.keys",
    {
      class: `${look} ${needsFourRows(rules) ? "tall" : ""}`,
      role: "group",
      "aria-labelledby": "question",
    },
    keys,
  );

/** @param {Table} table @param {Cell} cell */
function bidKeys(table, cell) {
  const { rules } = table.known;
  const { hand, before } = table.entry;
  const { tricks, partners } = seating(rules);
  const { blind } = table.pad;
  const target = blind ? { ...cell, player: null } : cell;
  const forTeam = partners && target.player === null;
  /** @param {Hand} trial */
  const broken = (trial) => breaches(bidsOf(trial, rules), before.scores, rules);
  const accepted = broken(withBid(hand, target, null, rules)).map(
    (breach) => breach.rule + breach.side,
  );
  /** @param {Hand} trial */
  const warningsOf = (trial) =>
    broken(trial)
      .filter((breach) => !accepted.includes(breach.rule + breach.side))
      .map((breach) => breach.text);

  /** @param {Bid} bid */
  const key = (bid) => {
    const whoseNil = forTeam && (bid === NIL || bid === BLIND_NIL);
    const value = blind ? `blind ${bid}` : bid;
    const next = withBid(hand, whoseNil ? { ...cell, player: 0 } : target, value, rules);
    const warnings = warningsOf(next);

    const impossible =
      (blind && typeof bid !== "number") ||
      (blind && !bid) ||
      (!spadesDecide(rules) && contractOf(bidsOf(next, rules)[cell.side]) > tricks);
    const onclick = () => {
      const caution = warnings.length > 0 && h("p.notice.warning", {}, `${warnings.join(". ")}.`);
      if (whoseNil) {
        const partnersOf = [0, 1].map((player) => ({ ...cell, player }));
        askAboutHand(
          `Who bid ${bid}?`,
          caution,
          h(
            "div.pair",
            {},
            partnersOf.map((who) =>
              choice(nameOf(table, who), () =>
                table.enter(withBid(table.entry.hand, who, bid, rules)),
              ),
            ),
          ),
        );
      } else if (caution) {
        askAboutHand(
          "That breaks a house rule",
          caution,
          choice(
            `Record ${value} anyway`,
            () => table.enter(withBid(table.entry.hand, target, value, rules)),
            "primary",
          ),
        );
      } else table.enter(next);
    };
    const dim = warnings.length > 0 && !impossible;
    return h(
      "button",
      {
        class: `${typeof bid === "string" ? "word" : ""} ${dim ? "dim" : ""}`,
        disabled: impossible,
        title: dim && warnings[0],
        onclick,
      },
      bidLabel(bid),
    );
  };

  const hasNil = rules.nil_points !== null;
  const keys = [
    key(hasNil ? NIL : 0),
    ...range(tricks).map((at) => key(at + 1)),
    ...(rules.blind_nil_points === null ? [] : [key(BLIND_NIL)]),
    ...(hasNil && rules.zero_bid === "plain" ? [key(0)] : []),
  ];
  const partnerHasBid = each(hand.bids?.[cell.side]).some(
    (bid, at) => bid != null && at !== (cell.player ?? 0),
  );
  if (rules.blind_team_bid && !partnerHasBid && !spadesDecide(rules)) {
    const tooClose = Math.max(...before.scores) - before.scores[cell.side] < rules.blind_behind;
    keys.push(
      h(
        "button.word",
        {
          class: blind ? "primary" : tooClose && "dim",
          "aria-pressed": String(!!blind),
          onclick: () => table.setPad({ ...table.pad, blind: !blind }),
        },
        "Blind bid",
      ),
    );
  }
  const { byTeam } = table.ways;
  const partnerIsNil = nilBidders(bidsOf(hand, rules)[cell.side], rules).some(
    (at) => at !== cell.player,
  );
  const suicide = partnerIsNil
    ? "4 or more?"
    : partnerHasBid
      ? "must go nil"
      : "nil, or 4 or more?";
  const ask =
    { whiz: "spades or nil?", mirror: "how many spades?", suicide }[rules.bidding] ?? "bid?";
  const mayChoose = partners && rules.bidding === "free" && hand.bids?.[cell.side] == null;
  return {
    who: nameOf(table, target),
    title: `: ${blind ? "blind bid?" : ask}`,
    side: cell.side,
    way:
      mayChoose &&
      wayButton(byTeam ? "Bid by player" : "Bid by team", () => table.prefer({ byTeam: !byTeam })),
    keys: keyGrid(rules, keys),
  };
}

/** @param {Table} table */
function booksKeys(table) {
  const { rules } = table.known;
  const { hand } = table.entry;
  const { byPlayer } = table.ways;
  const { tricks, partners } = seating(rules);
  const question = booksQuestion(hand, byPlayer, rules);
  const { side, nil, least, most } = question;
  const cell = question.already === null ? question : { side, player: null };
  const bids = bidsOf(hand, rules)[side];
  const helpless = rules.failed_nil_tricks === "help" ? 0 : (question.already ?? 0);
  const promised =
    cell.player === null
      ? contractOf(bids) + helpless
      : bids.length > 1
        ? contractOf([bids[cell.player]])
        : null;
  return {
    who: nameOf(table, cell),
    title: `${nil ? " (nil)" : ""}: books?`,
    side,
    way:
      partners &&
      wayButton(byPlayer ? "Count by team" : "Count by player", () =>
        table.prefer({ byPlayer: !byPlayer }),
      ),
    keys: keyGrid(
      rules,
      range(tricks + 1).map((books) =>
        h(
          "button",
          {
            class: hand.bids && books === promised && "made",
            disabled: books < least || books > most,
            onclick: () => table.enter(withBooks(hand, books, byPlayer, rules)),
          },
          books,
        ),
      ),
      "books",
    ),
  };
}

/** @param {Table} table */
function draftSummary(table) {
  const { rules, names } = table.known;
  const { hand, before } = table.entry;
  const { tricks, ...unplayed } = hand;
  return {
    title: hand.bids ? "Tap a bid to change it" : "This hand has no bids",
    way:
      !hand.bids &&
      wayButton("Add bids", () => table.enter({ ...unplayed, bids: names.sides.map(() => null) })),
    keys: h(
      "div.stack",
      {},
      h(
        "div.pair",
        {},
        scoreHand(hand, before.bags, rules).map((score, side) =>
          h(
            "p.notice.small.took",
            {},
            h("b.name", {}, names.sides[side]),
            ` Took ${each(tricks?.[side]).join(" + ")}: ${signed(score.points)}`,
          ),
        ),
      ),
      h(
        "div.pair",
        {},
        choice("Change books", () => table.enter(unplayed)),
        choice("Save", () => table.saveDraft(), "primary"),
      ),
    ),
  };
}
