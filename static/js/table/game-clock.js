/** A timed game's clock: `log/clock.py`. No DOM. */
/** @import {Rules, State} from "../scoring/types.js" */

/** @typedef {{elapsed: number, since: number | null, last?: string, shared?: boolean}} Clock */

/** @param {Clock | undefined} clock @param {number} now */
export const elapsed = (clock, now) =>
  clock ? clock.elapsed + (clock.since === null ? 0 : Math.max(0, now - clock.since)) : 0;

/** @param {Clock | undefined} clock */
export const isRunning = (clock) => clock?.since != null;

/** @param {Clock | undefined} clock @param {number} now @returns {Clock} */
export const toggled = (clock, now) => ({
  ...clock,
  elapsed: elapsed(clock, now),
  since: isRunning(clock) ? null : now,
});

/** @param {Clock | undefined} clock @param {Rules} rules @param {number} now */
export const timeLeft = (clock, { minutes }, now) =>
  minutes && Math.max(0, minutes * 60_000 - elapsed(clock, now));

/**
 * The clock as it should be with that hand in play, or with none once the game is over.
 * @param {Clock | undefined} clock @param {Rules} rules @param {number} now
 * @param {string | undefined} inPlay @param {boolean} start
 */
export function tended(clock, rules, now, inPlay, start) {
  const runs = !!inPlay && (start || isRunning(clock));
  if (!rules.minutes || !(clock || runs)) return clock;
  if (!clock || (runs !== isRunning(clock) && !clock.shared)) clock = toggled(clock, now);
  const last = timeLeft(clock, rules, now) === 0 ? (clock.last ?? inPlay) : undefined;
  return last === clock.last ? clock : { ...clock, last };
}

/** Whether time ran out in this hand or an earlier one. @param {State} state @param {string} slot */
export function endsTheGame({ slots, order }, slot) {
  const last = slots.clock?.last;
  const place = order.indexOf(last);
  return last === slot || (place >= 0 && !order.slice(0, place).includes(slot));
}
