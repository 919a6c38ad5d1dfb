/** What a phone holds that the server has lost, as it does when a backup is restored. No DOM. */
/** @import {Change, State} from "../scoring/types.js" */
import { handSlots } from "../scoring/state.js";
import { isSameHand, within } from "./compare.js";
import { changeIds, newId } from "./kept.js";

/**
 * The changes that would bring the server back to what this phone has, and the part of the
 * server's state that they build on: all but the hands that others have entered since the loss.
 * @param {State} held @param {State} server
 */
export function toPutBack(held, server) {
  const known = changeIds(held);
  /** @param {string} slot */
  const isOlder = (slot) => !server.revisions[slot] || known.includes(server.revisions[slot]);
  const base = { ...server, slots: { ...server.slots }, revisions: { ...server.revisions } };
  for (const slot of handSlots(server).reverse()) {
    if (isOlder(slot) || isSameHand(held.slots[slot], server.slots[slot])) break;
    base.slots[slot] = null;
    delete base.revisions[slot];
  }
  const inPlace = handSlots(base);
  /** @type {Change[]} */
  const changes = [];
  for (const slot of ["setup", ...held.order, "ended"]) {
    const [value = null, standing] = [held.slots[slot], server.slots[slot]];
    const covers = isOlder(slot) ? isSameHand : within;
    if (held.revisions[slot] === server.revisions[slot] || covers(value, standing)) continue;
    const later = held.order.slice(held.order.indexOf(slot) + 1);
    changes.push({
      id: newId(),
      slot,
      value,
      base: isOlder(slot) ? server.revisions[slot] : null,
      ahead_of: later.find((each) => inPlace.includes(each)),
    });
  }
  return { base, changes };
}
