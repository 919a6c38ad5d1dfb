/** What the pad asks next, and what an answer does to the hand. No DOM. */
/** @import {Bid, Hand, Rules} from "../scoring/types.js" */
import { each, nilBidders, range, seating, sum } from "../scoring/bids.js";
import { isFinished } from "../scoring/state.js";

/** A player's place within a side, or the side as a whole. @typedef {{side: number, player: number | null}} Cell */
/** `already` is a nil's books, when the team's count is asked for. @typedef {Cell & {most: number, least: number, already: number | null, nil: boolean}} BooksQuestion */

/** @param {Hand} hand @param {Rules} rules @returns {Bid[][]} */
export const bidsOf = (hand, rules) =>
  range(seating(rules).sides).map((side) => each(hand.bids?.[side] ?? null));

/** @param {Hand} hand @param {Cell} cell @param {Rules} rules */
export const bidAt = (hand, { side, player }, rules) =>
  bidsOf(hand, rules)[side][player ?? 0] ?? null;

/**
 * Everyone who bids, from the dealer's left.
 * @param {Hand} hand @param {number} dealer @param {boolean} byTeam @param {Rules} rules @returns {Cell[]}
 */
export function bidders(hand, dealer, byTeam, rules) {
  const { seats, sides, partners } = seating(rules);
  return range(seats).flatMap((turn) => {
    const seat = (dealer + 1 + turn) % seats;
    const side = seat % sides;
    const entry = hand.bids?.[side];
    const split = entry == null ? partners && !byTeam : Array.isArray(entry);
    // Partners who bid as a team answer together, even when one of them goes nil.
    if (split && byTeam) return turn < sides ? [0, 1].map((player) => ({ side, player })) : [];
    return split || turn < sides ? [{ side, player: split ? Math.floor(seat / sides) : null }] : [];
  });
}

/** @param {Hand} hand @param {Cell} cell @param {Bid} bid @param {Rules} rules @returns {Hand} */
export function withBid(hand, { side, player }, bid, rules) {
  const bids = range(seating(rules).sides).map((at) => hand.bids?.[at] ?? null);
  const entry = bids[side];
  bids[side] =
    player === null
      ? bid
      : [0, 1].map((at) => (at === player ? bid : Array.isArray(entry) ? entry[at] : null));
  const own = each(bids[side]);
  const { tricks, ...rest } = hand;
  const booksStillFit =
    isFinished(hand) &&
    (each(tricks?.[side]).length >= own.length || !nilBidders(own, rules).length);
  return booksStillFit ? { ...hand, bids } : { ...rest, bids };
}

/** @param {Hand} hand @param {boolean} byPlayer @param {Rules} rules */
function blanks(hand, byPlayer, rules) {
  const { partners, tricks: all } = seating(rules);
  const nils = bidsOf(hand, rules).map((bids) => nilBidders(bids, rules));
  const tricks = nils.map((own, side) => [
    ...each(hand.tricks?.[side] ?? (partners && (byPlayer || own.length) ? [null, null] : null)),
  ]);
  const unknown = tricks
    .flatMap((counts, side) =>
      range(counts.length)
        .filter((at) => counts[at] === null)
        .map((at) => ({ side, at, nil: nils[side].includes(at) })),
    )
    .sort((a, b) => Number(b.nil) - Number(a.nil) || (byPlayer ? a.at - b.at : 0));
  return { tricks, unknown, left: all - sum(tricks.flat()) };
}

/** Nil bidders first; then sides, or players. @param {Hand} hand @param {boolean} byPlayer @param {Rules} rules @returns {BooksQuestion} */
export function booksQuestion(hand, byPlayer, rules) {
  const { tricks, unknown, left } = blanks(hand, byPlayer, rules);
  const [{ side, at, nil }] = unknown;
  const split = tricks[side].length > 1;
  const already = split && !nil && !byPlayer ? tricks[side][1 - at] : null;
  const most = left + (already ?? 0);
  return {
    side,
    player: split ? at : null,
    nil,
    already,
    most,
    least: unknown.length > 1 ? (already ?? 0) : most,
  };
}

/** The answer, and whatever follows from it. @param {Hand} hand @param {number} books @param {boolean} byPlayer @param {Rules} rules @returns {Hand} */
export function withBooks(hand, books, byPlayer, rules) {
  const own = books - (booksQuestion(hand, byPlayer, rules).already ?? 0);
  const {
    tricks,
    unknown: [first, ...rest],
    left,
  } = blanks(hand, byPlayer, rules);
  tricks[first.side][first.at] = own;
  if (rest.length === 1 || own === left)
    for (const { side, at } of rest) tricks[side][at] = left - own;
  return {
    ...hand,
    tricks: tricks.map((counts) =>
      counts.length > 1 && sum(counts.map((n) => Number(n !== null))) ? counts : counts[0],
    ),
  };
}
