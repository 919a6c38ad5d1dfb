/** One game on the screen: what is known of it, what is being entered, and the changes it sends. */
/** @import {Hand, Snapshot} from "../scoring/types.js" */
/** @import {Cell} from "./questions.js" */
import { each } from "../scoring/bids.js";
import { opening, scoreGame } from "../scoring/sheet.js";
import { differingRules, gameOf, handSlots, isFinished, nextHandSlot } from "../scoring/state.js";
import { names } from "../scoring/words.js";
import { newId, Sync } from "./sync.js";

/**
 * @typedef {object} TableData
 * @property {string} id
 * @property {boolean} keeper
 * @property {string} token
 * @property {Snapshot} snapshot
 * @property {string} rulesLine
 * @property {string} [renegeRule]
 * @property {{url: string, label: string} | null} [home] The league or the practice table.
 * @property {string} [reviewUrl]
 * @property {string} [shareUrl]
 */
/** A past hand being corrected or inserted; nothing is sent until it is saved. @typedef {{slot: string, hand: Hand, base: string | null, ahead_of?: string}} Draft */

/** Small things that outlive a reload. @param {string} name @param {unknown} [value] */
function remembered(name, value) {
  try {
    const key = `spades:1:${name}`;
    if (value === null) localStorage.removeItem(key);
    else if (value) localStorage.setItem(key, JSON.stringify(value));
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return value ?? null;
  }
}

export class Table {
  /** @param {TableData} data @param {() => void} draw */
  constructor(data, draw) {
    this.data = data;
    this.draw = draw;
    this.sync = new Sync(data, () => {
      this.known = this.read();
      this.dropStaleDraft();
      draw();
    });
    this.known = this.read();
    /** @type {Draft | null} */
    this.draft = data.keeper ? remembered(`draft:${data.id}`) : null;
    this.dropStaleDraft();
    /** A bid that is being changed, and a blind bid or a team's nil under way. @type {{cell?: Cell, blind?: boolean}} */
    this.pad = {};
    /** @type {{game?: string, byTeam?: boolean, byPlayer?: boolean}} */
    this.habits = remembered("habits") ?? {};
  }

  read() {
    const replay = (state = this.sync.state) => {
      const game = gameOf(state);
      return { state, game, sheet: scoreGame(game), names: names(game) };
    };
    let replayed;
    try {
      replayed = replay();
    } catch {
      // A waiting hand no longer fits the form of the game; the server will say so.
      replayed = replay(this.sync.kept.contents.snapshot.state);
    }
    const { state, game, sheet } = replayed;
    const slots = handSlots(state);
    return {
      ...replayed,
      rules: game.rules,
      playing: sheet.outcome.status === "playing",
      finishedSlots: slots.filter((slot) => isFinished(state.slots[slot])),
      slotInPlay: slots.find((slot) => !isFinished(state.slots[slot])) ?? nextHandSlot(state),
    };
  }

  /** The rules' wording comes with the page, so it is dropped if they have changed since. */
  get wording() {
    const loaded = this.data.snapshot.state.slots.setup;
    return differingRules(this.known.game, loaded).length ? null : this.data;
  }

  /** The hand that the pad is working on, and where it stands in the game. */
  get entry() {
    const { game, sheet, finishedSlots } = this.known;
    const found = this.draft ? finishedSlots.indexOf(this.draft.ahead_of ?? this.draft.slot) : -1;
    // The hand in play is nearly always the last, but another phone may have gone on past it.
    const waiting = handSlots(this.known.state).indexOf(this.known.slotInPlay);
    const index = found >= 0 ? found : waiting >= 0 ? waiting : finishedSlots.length;
    const hand = this.draft?.hand ?? game.in_play ?? {};
    const before = index ? (sheet.rows[index - 1] ?? sheet).position : opening(game);
    return {
      hand,
      index,
      before,
      dealer: hand.dealer ?? sheet.rows[index]?.dealer ?? sheet.nextDealer,
    };
  }

  /** Whether bids go by team, and books by player: as chosen here, else as the table has been doing. */
  get ways() {
    const { game, rules } = this.known;
    const chosen = this.habits.game === this.data.id ? this.habits : {};
    const last = game.hands.at(-1)?.bids?.map((entry) => each(entry));
    const lately = last?.some((bids) => bids.length < 2 && typeof bids[0] === "number");
    const usual = rules.bids_by === "team" || (last ? lately : this.habits.byTeam);
    return {
      byTeam: rules.bidding === "free" && !!(chosen.byTeam ?? usual),
      byPlayer: !!this.habits.byPlayer,
    };
  }

  /** @param {{byTeam?: boolean, byPlayer?: boolean}} way */
  prefer(way) {
    this.habits = remembered("habits", { ...this.ways, ...way, game: this.data.id });
    this.setPad({});
  }

  /** @param {Table["pad"]} pad */
  setPad(pad) {
    this.pad = pad;
    this.draw();
  }

  /** The pad's hand has changed. @param {Hand} hand */
  enter(hand) {
    this.pad = {};
    if (this.draft) return this.setDraft({ ...this.draft, hand });
    const { state, rules, slotInPlay } = this.known;
    if (rules.minutes && !state.slots.clock) this.toggleClock();
    if (!isFinished(hand)) return this.sync.put(slotInPlay, hand);
    this.sync.put(slotInPlay, this.timeLeft === 0 ? { ...hand, time_up: true } : hand, {
      novel: this.isNovel(hand),
    });
  }

  /** Whether a new hand differs from those that it will stand between. @param {Hand} hand */
  isNovel(hand) {
    const { index } = this.entry;
    const played = (/** @type {Hand} */ { bids, tricks }) => JSON.stringify([bids, tricks]);
    return !this.known.game.hands
      .slice(Math.max(0, index - 1), index + 1)
      .map(played)
      .includes(played(hand));
  }

  /** @param {number} seat */
  setDealer(seat) {
    const { state, game, slotInPlay } = this.known;
    if (game.hands.length || game.in_play?.dealer != null) this.amend(slotInPlay, { dealer: seat });
    else this.sync.put("setup", { ...state.slots.setup, first_dealer: seat });
  }

  /** Set or clear some of a hand's details. @param {string} slot @param {Hand} details */
  amend(slot, details) {
    const hand = JSON.parse(JSON.stringify({ ...this.known.state.slots[slot], ...details }));
    this.sync.put(slot, Object.keys(hand).length ? hand : null);
  }

  /** A correction has no meaning once its hand has left the sheet. */
  dropStaleDraft() {
    if (this.draft && !this.known.finishedSlots.includes(this.draft.ahead_of ?? this.draft.slot)) {
      this.draft = remembered(`draft:${this.data.id}`, null);
    }
  }

  /** @param {Draft | null} draft */
  setDraft(draft) {
    this.draft = draft;
    remembered(`draft:${this.data.id}`, draft);
    this.setPad({});
  }

  /** @param {string} slot */
  correct(slot) {
    const { slots, revisions } = this.known.state;
    this.setDraft({ slot, hand: slots[slot], base: revisions[slot] ?? null });
  }

  /** @param {string} slot */
  insertBefore(slot) {
    this.setDraft({ slot: `hand:${newId()}`, hand: {}, base: null, ahead_of: slot });
  }

  saveDraft() {
    if (!this.draft) return;
    const { slot, hand, ...place } = this.draft;
    this.sync.put(slot, hand, { ...place, novel: !!place.ahead_of && this.isNovel(hand) });
    this.setDraft(null);
  }

  /** @param {"undo" | "redo"} direction */
  step(direction) {
    const step = this.known.state[direction].at(-1);
    this.pad = {};
    if (step) this.sync.put(step.slot, step.was, { undoes: step.id });
  }

  get elapsed() {
    const { elapsed = 0, since = null } = this.known.state.slots.clock ?? {};
    return elapsed + (since === null ? 0 : Math.max(0, this.sync.now() - since));
  }

  get clockRuns() {
    return this.known.state.slots.clock?.since != null;
  }

  get timeLeft() {
    const { minutes } = this.known.rules;
    return minutes && Math.max(0, minutes * 60_000 - this.elapsed);
  }

  toggleClock() {
    this.sync.put("clock", {
      elapsed: this.elapsed,
      since: this.clockRuns ? null : this.sync.now(),
    });
  }
}
