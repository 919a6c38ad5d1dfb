/** A stored game's slots, and undo: `log/state.py`. Only the server judges conflicts. */
/** @import {Change, Game, Hand, Rules, State} from "./types.js" */
import { STANDARD } from "./standard.js";

const UNDO_DEPTH = 150;

/**
 * The one way to read a stored setup's rules. Those stored by an earlier release lack the options
 * added since, which take their defaults.
 * @param {{rules?: Partial<Rules>}} setup @returns {Rules}
 */
export const rulesOf = (setup) => ({ ...STANDARD, ...setup.rules });

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The options on which two setups differ. @param {{rules?: object}[]} setups */
export function differingRules(...setups) {
  /** @type {Record<string, unknown>[]} */
  const [one, other] = setups.map(rulesOf);
  return Object.keys(one).filter((key) => !same(one[key], other[key]));
}

/** @param {any} setup */
const readSetup = (setup) => ({ ...setup, rules: rulesOf(setup) });

/** @param {Hand} hand */
export const isFinished = ({ points, bids = [], tricks }) =>
  !!points || (!!tricks && ![...bids, ...tricks].flat().includes(null));

/** @param {State} state */
export const handSlots = (state) => state.order.filter((slot) => state.slots[slot]);

/** Every phone works out the same name, so a hand entered twice meets itself. @param {State} state */
export function nextHandSlot(state) {
  const soFar = state.order.slice(0, state.order.indexOf(handSlots(state).pop() ?? "") + 1);
  const numbers = soFar.map((slot) => Number(/^hand:h([1-9]\d{0,8})$/.exec(slot)?.[1] ?? 0));
  return `hand:h${Math.max(0, ...numbers) + 1}`;
}

/** The game, as its game file would hold it. @param {State} state @returns {Game} */
export function gameOf(state) {
  const all = handSlots(state).map((slot) => state.slots[slot]);
  const in_play = all.find((hand) => !isFinished(hand));
  const { setup, ended } = state.slots;
  return { ...readSetup(setup), hands: all.filter(isFinished), in_play, ended };
}

/** The state after some changes. @param {State} before @param {Change[]} changes */
export function applied(before, changes) {
  /** @type {State} */
  const state = JSON.parse(JSON.stringify(before));
  for (const { id, slot, value, ahead_of, undoes, settles } of changes) {
    const { slots, order, undo, redo } = state;
    if (slot.startsWith("hand:") && !(slot in slots)) {
      const place = order.indexOf(ahead_of ?? "");
      order.splice(place < 0 ? order.length : place, 0, slot);
    }
    const step = { id, slot, was: slots[slot] ?? null };
    const [was, now] = [step.was, value].map((each) => (slot === "setup" ? readSetup(each) : each));
    if (slot !== "clock" && !same(was, now)) {
      if (undoes && undo[undo.length - 1]?.id === undoes) {
        undo.pop();
        redo.push(step);
      } else {
        state.redo = undoes && redo[redo.length - 1]?.id === undoes ? redo.slice(0, -1) : [];
        state.undo = [...undo, step].slice(-UNDO_DEPTH);
      }
    }
    slots[slot] = value;
    state.revisions[slot] = id;
    state.conflicts = state.conflicts.filter((conflict) => conflict.id !== settles);
  }
  return state;
}
