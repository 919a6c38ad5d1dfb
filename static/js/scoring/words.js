/** Names, numbers and outcomes in the table's words: `game.py` and `verdict.py`. */
/** @import {Game, Sheet} from "./types.js" */
import { isDead, range, seating } from "./bids.js";

const SEATS = ["North", "East", "South", "West"];

/** @param {number} number */
export const numberText = (number) => (number || 0).toLocaleString("en-US").replace("-", "−");

/** @param {number} points */
export const signed = (points) => (points > 0 ? "+" : "") + numberText(points);

/** @param {Game} game */
export function names(game) {
  const { sides, seats, partners } = seating(game.rules);
  const given = range(seats).map((seat) => {
    const player = game.sides?.[seat % sides].players[Math.floor(seat / sides)] ?? "";
    return typeof player === "string" ? player : player.name;
  });
  /** A partner whose name was left blank still shares the team. @param {number} side */
  const together = (side) => {
    const own = range(game.sides?.[side].players.length ?? 0).map((at) => side + at * sides);
    const live = own.filter((seat) => given[seat] || !isDead(seat, game.rules));
    return (
      own.some((seat) => given[seat]) && live.map((seat) => given[seat] || SEATS[seat]).join(" & ")
    );
  };
  const sideNames = range(sides).map(
    (side) =>
      game.sides?.[side].name ||
      together(side) ||
      (partners ? ["We", "They"][side] : `Player ${side + 1}`),
  );
  const unnamed = partners ? SEATS : sideNames;
  const players = given.map(
    (name, seat) => name || (isDead(seat, game.rules) ? "Dead hand" : unnamed[seat]),
  );
  return { sides: sideNames, players };
}

/** The headline, and the reason. @param {Game} game @param {Sheet} sheet */
export function verdict(game, { outcome, position, rows }) {
  const { rules, ended } = game;
  const { sides } = names(game);
  const target = rules.target ?? 0;
  const several = position.scores.filter((score) => score >= target).length > 1;
  const gaveUp = `${sides[ended?.side ?? -1] ?? "Both sides"} ${outcome.reason}.`;
  /** @param {(side: number) => boolean} meets */
  const losers = (meets) =>
    sides.filter((_, side) => meets(side) && side !== outcome.winner).join(" and ");
  /** @param {number[]} sets @param {number | null} limit */
  const setTooOften = (sets, limit) =>
    `${losers((side) => sets[side] >= (limit ?? 0))} got set ${{ 1: "once", 2: "twice" }[limit ?? 0] ?? `${limit} times`}`;
  const loses = ", which loses the game.";
  /** @type {Record<string, string>} */
  const words = {
    playing: "In play",
    drawn: "A tie",
    void: "No result",
    won: `${sides[outcome.winner ?? 0]} won`,
    target: several
      ? `${sides.length === 2 ? "Both sides" : "More than one"} reached ${numberText(target)}, and the higher score wins.`
      : `First to ${numberText(target)}.`,
    floor: `${losers((side) => position.scores[side] <= (rules.floor ?? 0))} fell to ${numberText(rules.floor ?? 0)}${loses}`,
    max_sets: `${setTooOften(position.sets, rules.max_sets)}${loses}`,
    max_sets_in_a_row: `${setTooOften(position.setsInARow, rules.max_sets_in_a_row)} in a row${loses}`,
    max_hands: `Ahead after hand ${rows.length}, the last.`,
    conceded: gaveUp,
    forfeited: gaveUp,
    minutes: "Ahead when time ran out.",
    boston: "Boston: they took every book.",
    renege: `${losers((side) => position.reneged.includes(side))} reneged${loses}`,
    stopped: "Ended as it stood.",
    abandoned: "The game was abandoned.",
    final: "Only the result was recorded.",
  };
  return [words[outcome.status], words[outcome.reason ?? ""] ?? ""];
}
