/** Reads questions as JSON lines and answers them with the page's own scorer. */
import { createInterface } from "node:readline";
import { scoreGame } from "../../static/js/scoring/sheet.js";
import { applied, gameOf, nextHandSlot } from "../../static/js/scoring/state.js";
import { story } from "../../static/js/scoring/story.js";
import { names, verdict } from "../../static/js/scoring/words.js";

function scored(game) {
  const sheet = scoreGame(game);
  const hands = sheet.rows.map(({ sides, position, dealer, warnings }) => ({
    points: sides.map((side) => side.points),
    scores: position.scores,
    bags: position.bags,
    dealer,
    lines: sides.map((side) => side.lines.map(({ player, ...line }) => line)),
    warnings,
  }));
  const { scores, bags } = sheet.position;
  const unscored_hands = game.hands.length - hands.length;
  const result = { hands, scores, bags, ...sheet.outcome, unscored_hands };
  const words = { names: names(game), verdict: verdict(game, sheet), story: story(game, sheet) };
  return { result, ...words, dealer: sheet.nextDealer };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { game, state, changes = [], score } = JSON.parse(line);
  const after = applied(state ?? {}, changes);
  const answer =
    game || score ? scored(game ?? gameOf(after)) : { state: after, next: nextHandSlot(after) };
  console.log(JSON.stringify(answer));
}
