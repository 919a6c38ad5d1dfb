/**
 * Hands scored out of touch, lined up with those that other phones scored meanwhile. No DOM.
 *
 * Every phone calls its next hand by the next number, so one that missed a hand has the wrong
 * names for all that follow. Its waiting changes keep their ids, and are given the right slots.
 */
/** @import {Change, Hand, State} from "../scoring/types.js" */
import { applied, handSlots, isFinished, nextHandSlot } from "../scoring/state.js";
import { isOneHand } from "./compare.js";
import { newId } from "./kept.js";

/** Where this phone's hands go beside others that they do not match. @typedef {"first" | "after" | "same"} Order */

/**
 * @param {State} old The server's state when the changes were made.
 * @param {Change[]} waiting
 * @param {State} fresh The server's state now.
 * @param {Order[]} answers The table's answers so far.
 * @returns {Change[] | {mine: Hand[], theirs: Hand[]}} The changes to send, or the next question.
 */
export function lineUp(old, waiting, fresh, answers) {
  const local = applied(old, waiting);
  /** @param {string} slot */
  const isTheirs = (slot) =>
    fresh.revisions[slot] !== old.revisions[slot] &&
    !waiting.some(({ id }) => id === fresh.revisions[slot]);
  const mine = newHands(local, old).filter((slot) => waiting.some((each) => each.slot === slot));
  const theirs = newHands(fresh, old).filter((slot) => isTheirs(slot) || mine.includes(slot));
  // A bid that was tapped and taken back says nothing against what others have entered there.
  const changes = waiting.filter(
    ({ slot }) => !isTheirs(slot) || old.slots[slot] || local.slots[slot],
  );
  if (!theirs.some(isTheirs)) return changes;

  /** Each of my slots: one of theirs, or a new one ahead of that. @type {Map<string, {slot?: string, ahead_of?: string}>} */
  const places = new Map();
  /** @type {string[]} */
  let unmatched = [];
  let [passed, asked] = [0, 0];

  /** Place my unmatched hands among theirs, up to the next match. @param {number} until */
  function placeUnmatched(until) {
    const others = theirs.slice(passed, until);
    const last = unmatched[unmatched.length - 1];
    // My hand in play is their latest, or else the server will say that the two disagree.
    if (others.length && last && !isFinished(local.slots[last])) {
      if (unmatched.length === 1 || !isFinished(fresh.slots[others[others.length - 1]]))
        places.set(unmatched.splice(-1)[0], { slot: others.pop() });
    }
    const pairs = unmatched.length * others.length;
    const order = pairs > 1 ? answers[asked++] : "same";
    if (!order) {
      return {
        mine: unmatched.map((slot) => local.slots[slot]),
        theirs: others.map((slot) => fresh.slots[slot]),
      };
    }
    unmatched.forEach((slot, at) => {
      const ahead_of = theirs[order === "first" ? passed : passed + others.length];
      places.set(slot, order === "same" && others[at] ? { slot: others[at] } : { ahead_of });
    });
    unmatched = [];
  }

  for (const slot of mine) {
    const hand = local.slots[slot];
    const matches = theirs.slice(passed).filter((other) => {
      const theirHand = fresh.slots[other];
      if (other === slot) return !isTheirs(slot) || isOneHand(hand, theirHand);
      // A bid or two would match by chance.
      return hasAllBids(hand) && hasAllBids(theirHand) && isOneHand(hand, theirHand);
    });
    if (!matches.length) unmatched.push(slot);
    else {
      const match = matches.includes(slot) ? slot : matches[0];
      const question = placeUnmatched(theirs.indexOf(match));
      if (question) return question;
      places.set(slot, { slot: match });
      passed = theirs.indexOf(match) + 1;
    }
  }
  const question = placeUnmatched(theirs.length);
  if (question) return question;

  let state = fresh;
  const moves = new Map(
    mine.map((from) => {
      const { slot: theirSlot, ahead_of } = places.get(from) ?? {};
      const slot = theirSlot ?? (ahead_of ? `hand:${newId()}` : nextHandSlot(state));
      const base = theirSlot ? null : state.revisions[slot];
      state = applied(state, [{ id: "", slot, value: local.slots[from], ahead_of }]);
      return [from, { slot, ahead_of, base }];
    }),
  );
  return changes.map((change) => {
    const move = moves.get(change.slot);
    if (!move || move.slot === change.slot) return change;
    const followsMine = changes.some(({ id }) => id === change.base);
    return { ...change, ...move, base: followsMine ? change.base : move.base };
  });
}

/** The hands after the last that `old` had finished. @param {State} state @param {State} old */
function newHands(state, old) {
  const slots = handSlots(state);
  const known = slots.filter((slot) => old.slots[slot] && isFinished(old.slots[slot])).pop();
  return slots.slice(slots.indexOf(known ?? "") + 1);
}

/** @param {Hand} hand */
const hasAllBids = (hand) => (hand.bids ? !hand.bids.flat().includes(null) : isFinished(hand));
