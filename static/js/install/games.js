/** The games that this phone has kept, and starting one on it alone. */
/** @import {Game} from "../scoring/types.js" */
/** @import {Contents} from "../table/kept.js" */

import { localTime } from "../clock.js";
import { h } from "../dom.js";
import { scoreGame } from "../scoring/sheet.js";
import { applied, gameOf } from "../scoring/state.js";
import { names, numberText } from "../scoring/words.js";
import { Kept } from "../table/kept.js";
import { newId } from "../table/sync.js";

/** @param {string} id */
export const offlineTable = (id) => `/offline/table?game=${id}`;

/** The game with its waiting hands, and its score if they can be scored. @param {Contents} contents */
export function replay({ snapshot, waiting }) {
  const game = gameOf(applied(snapshot.state, waiting));
  try {
    return { game, sheet: scoreGame(game) };
  } catch {
    return { game, sheet: null };
  }
}

/** As `ui.game_summary` draws it. @param {Contents} contents @param {string} note */
export function summary(contents, note) {
  const { game, sheet } = replay(contents);
  return h(
    "div.grow",
    {},
    names(game).sides.map((name, side) =>
      h(
        "div.result",
        { class: `side${side}` },
        h("span.clip", {}, name),
        h(
          "span",
          {},
          sheet?.outcome.winner === side && [h("span.badge.good", {}, "Won"), " "],
          sheet && numberText(sheet.position.scores[side]),
        ),
      ),
    ),
    h("p.small.soft", {}, note),
  );
}

/**
 * Start a game here. It reaches the server under the same id, with the queue behind it.
 * @param {Omit<Game, "hands">} setup @param {string} rulesLine
 * @returns {string | null} Its page, unless the browser refuses to store it.
 */
export function startGame(setup, rulesLine) {
  const id = newId(24);
  const slots = { setup: { ...setup, date: localTime() }, ended: null };
  const state = { slots, order: [], revisions: {}, conflicts: [], undo: [], redo: [] };
  const kept = new Kept(id, { version: 0, now: Date.now(), state });
  kept.update((contents) => Object.assign(contents, { unsent: true, keeper: true, rulesLine }));
  return kept.safe ? offlineTable(id) : null;
}

/** The same table and rules, with the deal passing on: `rematch_of`. @param {Contents} contents */
export function startRematch(contents) {
  const { game, sheet } = replay(contents);
  const sides = game.sides?.map(({ name, players }) => ({
    name,
    players: players.map((player) => (typeof player === "string" ? player : player.name)),
  }));
  const setup = { rules: game.rules, sides, first_dealer: sheet?.nextDealer };
  return startGame(setup, contents.rulesLine ?? "");
}
