/** What another phone has changed, in words, and the taps that it made. No DOM. */
/** @import {Hand} from "../scoring/types.js" */
/** @import {Known} from "./table.js" */
import { each, nilBidders, sum } from "../scoring/bids.js";
import { handSlots, isFinished } from "../scoring/state.js";
import { isSameHand, within } from "./compare.js";
import { bidAt, bidders, bidsOf } from "./questions.js";

const MOST_NAMED = 4;

/** Null if a tap means what it meant before. @param {Known} before @param {Known} after */
export function whatChanged(before, after) {
  const [was, now] = [before.state.slots, after.state.slots];
  const slots = [...new Set([...before.state.order, ...after.state.order])].filter(
    (slot) => !isSameHand(was[slot], now[slot]),
  );
  /** @param {Known} known */
  const game = ({ names, rules, playing, sheet }) =>
    JSON.stringify([names, rules, playing, sheet.nextDealer]);
  if (before.trouble !== after.trouble) return { text: "", taps: [] };
  if (!slots.length && game(before) === game(after)) return null;

  const added = slots.flatMap((slot) => {
    if (!now[slot] || !within(was[slot], now[slot])) return [];
    const had = answers(was[slot] ?? {}, before).map(([asked]) => asked);
    return answers(now[slot], before).filter(([asked]) => !had.includes(asked));
  });
  const last = slots[slots.length - 1];
  const number = Math.max(...[before, after].map(({ state }) => handSlots(state).indexOf(last)));
  const what = !added.length
    ? `changed ${last ? `hand ${number + 1}` : "the game"}`
    : added.length > MOST_NAMED
      ? `entered hand ${number + 1}`
      : `entered: ${added.map((answer) => answer.join(" ")).join(", ")}`;
  const taps = slots.length > 2 ? [] : added.map(([, answer]) => `${answer}`);
  return { text: `Another phone ${what}.`, taps };
}

/**
 * Each question that a hand answers, as "Bo bid", with its answer.
 * @param {Hand} hand @param {Known} known @returns {[string, number | string][]}
 */
function answers(hand, { rules, names, sheet }) {
  /** @type {[string, number | string | null | undefined][]} */
  const all = [];
  /** @param {number} side @param {number | null} player */
  const who = (side, player) =>
    player === null ? names.sides[side] : names.players[side + 2 * player];
  for (const cell of bidders(hand, sheet.nextDealer, false, rules))
    all.push([`${who(cell.side, cell.player)} bid`, bidAt(hand, cell, rules)]);
  const tricks = hand.tricks?.map((books) => each(books)) ?? [];
  tricks.forEach((books, side) => {
    for (const player of books.length > 1 ? nilBidders(bidsOf(hand, rules)[side], rules) : [])
      all.push([`${who(side, player)} took`, books[player]]);
  });
  // The last side's books are never asked for.
  tricks.slice(0, isFinished(hand) ? -1 : undefined).forEach((books, side) => {
    if (!books.includes(null)) all.push([`${who(side, null)} took`, sum(books)]);
  });
  return /** @type {[string, number | string][]} */ (all.filter(([, answer]) => answer != null));
}
