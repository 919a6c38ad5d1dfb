/** Whether two versions of a hand agree. No DOM. */
/** @import {Hand} from "../scoring/types.js" */
import { sum } from "../scoring/bids.js";

/**
 * Whether `whole` says everything that `part` does: `within` in `log/judge.py`, either way, so a
 * team's 7 and its players' 3 and 4 say the same.
 * @param {any} part @param {any} whole @returns {boolean}
 */
export function within(part, whole) {
  if (part == null || part === whole) return true;
  if (whole == null) return false;
  const [list, total] = Array.isArray(part) ? [part, whole] : [whole, part];
  if (Array.isArray(list) && typeof total === "number") {
    if (list.some((entry) => typeof entry === "string")) return false;
    return list.includes(null) ? list === part && sum(list) <= total : sum(list) === total;
  }
  if (typeof part !== "object" || typeof whole !== "object") return false;
  return Object.keys(part).every((key) => within(part[key], whole[key]));
}

/** @param {Hand | null} one @param {Hand | null} other */
export const isSameHand = (one, other) => within(one, other) && within(other, one);

/** A hand without its notes, adjustments and the like. @param {Hand} hand */
export const asPlayed = ({ bids, tricks, points }) => ({ bids, tricks, points });

/** Whether they can be one hand's bids and books, whatever else was noted. @param {Hand[]} hands */
export function isOneHand(...hands) {
  const [one, other] = hands.map(asPlayed);
  return within(one, other) || within(other, one);
}

/** All that two versions of one hand say, or null if they contradict. @param {Hand} one @param {Hand} other @returns {Hand | null} */
export function joined(one, other) {
  const [less, more] = within(asPlayed(one), asPlayed(other)) ? [one, other] : [other, one];
  const both = { ...less, ...more };
  // A new deal's bids are not the old deal's.
  return within(less, both) && less.misdeals === more.misdeals ? both : null;
}
