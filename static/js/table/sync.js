/** Keeps one game in step with the server: sends the queue in order, and polls when it is empty. */
/** @import {Change, Snapshot} from "../scoring/types.js" */
/** @import {TableData} from "./table.js" */
import { applied, differingRules } from "../scoring/state.js";
import { isSettled, Kept, prune } from "./kept.js";

const [POLL_MS, SHUT_OUT_MS, TIMEOUT_MS, BATCH, GAMES_KEPT] = [1000, 4000, 8000, 200, 20];

/** `crypto.randomUUID` needs HTTPS, which a phone on home Wi-Fi lacks. */
export const newId = (length = 12) =>
  [...crypto.getRandomValues(new Uint8Array(length))]
    .map((byte) => (byte % 32).toString(32))
    .join("");

export class Sync {
  /** @param {Pick<TableData, "id" | "token" | "snapshot"> & Partial<TableData>} data @param {() => void} onChange */
  constructor(data, onChange) {
    this.data = data;
    this.token = data.token;
    this.onChange = onChange;
    this.kept = new Kept(data.id, data.snapshot);
    /** False for a game that is not on the screen: its queue is sent, and that is all. */
    this.polls = true;
    /** Why the last request failed; status 0 is no answer. @type {{status: number, detail?: string, code?: string} | null} */
    this.trouble = null;
    this.clockOffset = 0;
    this.heardFromServer = false;
    this.sending = false;
    this.round = 0;
    this.timer = 0;
  }

  start() {
    for (const event of ["online", "visibilitychange"]) addEventListener(event, () => this.tick());
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      // Back from another page, which may have sent or added to the queue meanwhile.
      this.kept.reload();
      this.onChange();
      this.tick();
    });
    addEventListener("storage", ({ key }) => {
      if (key !== this.kept.key) return;
      this.kept.reload();
      this.onChange();
    });
    // The page came with the game. Only a timed one asks for it again, to learn the server's time.
    const { snapshot } = this.kept.contents;
    if (this.token && !snapshot.state.slots.setup.rules.minutes) this.accept(snapshot, []);
    this.tick();
  }

  /** The server's state, with the waiting changes on top. */
  get state() {
    return applied(this.kept.contents.snapshot.state, this.kept.contents.waiting);
  }

  /** Whether the server has said no, so that waiting will not help. */
  get shutOut() {
    return Math.floor((this.trouble?.status ?? 0) / 100) === 4;
  }

  /** The trouble, in words. */
  get cause() {
    if (!this.trouble) return null;
    const { status, detail, code } = this.trouble;
    if (status === 404) return "This link no longer works.";
    if (code === "passphrase") return "This site needs its passphrase.";
    return this.shutOut ? detail : status ? "Not saved yet: trying again." : "No signal.";
  }

  /** The time by the server's clock, so that every phone's game clock agrees. */
  now() {
    return Date.now() + this.clockOffset;
  }

  /** @param {string} slot @param {any} value @param {Partial<Change>} [more] */
  put(slot, value, more) {
    const change = { id: newId(), slot, value, base: this.state.revisions[slot] ?? null, ...more };
    this.kept.update(({ waiting }) => waiting.push(change));
    this.onChange();
    this.tick();
  }

  async tick() {
    if (this.sending) return;
    clearTimeout(this.timer);
    const { waiting, unsent } = this.kept.contents;
    const changes = waiting.slice(0, BATCH);
    this.sending = changes.length > 0 || !!unsent;
    if (!this.sending && (document.hidden || !this.polls)) return;
    const round = ++this.round;
    const { status, body } = await this.exchange(changes);
    // A poll that was overtaken may be older than what has been sent since.
    if (round !== this.round) return;
    this.sending = false;
    const before = JSON.stringify(this.trouble);
    const fine = status === 200 || status === 304;
    this.trouble = fine ? null : { status, detail: body?.detail, code: body?.code };
    if (status === 200) this.accept(body, changes);
    if (status === 404 || status === 410) {
      this.kept.reload();
      if (isSettled(this.kept.contents)) this.kept.forget();
    }
    const pause = this.shutOut ? SHUT_OUT_MS : POLL_MS;
    this.timer = setTimeout(
      () => this.tick(),
      fine && this.kept.contents.waiting.length ? 0 : pause,
    );
    if (status === 200 || before !== JSON.stringify(this.trouble)) this.onChange();
  }

  /** Send these changes, or with none, ask what is new. @param {Change[]} changes */
  async exchange(changes) {
    const { id } = this.data;
    const { snapshot, unsent } = this.kept.contents;
    if (unsent) {
      const game = { ...snapshot.state.slots.setup, id, hands: [] };
      const reply = await this.ask("offline-games", game);
      if (reply.status !== 200) return reply;
    }
    return this.ask(`games/${id}/changes`, changes.length ? { changes } : null);
  }

  /** @param {string} path @param {object | null} sent @returns {Promise<{status: number, body?: any}>} */
  async ask(path, sent, retried = false) {
    const version = this.heardFromServer ? this.kept.contents.snapshot.version : "";
    /** @type {RequestInit} */
    const options = { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) };
    try {
      if (sent) this.token ||= (await (await fetch("/api/v1/token", options)).json()).token;
      /** @type {RequestInit} */
      const request = sent
        ? {
            method: "POST",
            body: JSON.stringify(sent),
            headers: { "Content-Type": "application/json", "X-CSRFToken": this.token },
          }
        : { headers: { "If-None-Match": `"${version}"` } };
      const response = await fetch(`/api/v1/${path}`, { ...options, ...request });
      const body = response.status === 304 ? null : await response.json();
      if (body?.code !== "csrf" || retried) return { status: response.status, body };
      this.token = "";
      return await this.ask(path, sent, true);
    } catch {
      return { status: 0 };
    }
  }

  /** @param {Snapshot & {answers?: {id: string, verdict: string, message: string}[]}} reply @param {Change[]} sent */
  accept({ answers = [], ...snapshot }, sent) {
    if (!this.heardFromServer) prune(GAMES_KEPT);
    this.heardFromServer = true;
    this.clockOffset = snapshot.now - Date.now();
    const { keeper, rulesLine, home, renegeRule, snapshot: loaded } = this.data;
    const changed = differingRules(snapshot.state.slots.setup, loaded.state.slots.setup).length;
    this.kept.update((contents) => {
      Object.assign(
        contents,
        { snapshot, unsent: false },
        this.polls && { keeper, rulesLine, home, renegeRule },
      );
      if (changed) Object.assign(contents, { rulesLine: "", renegeRule: undefined });
      answers.forEach(({ id, verdict, message }, index) => {
        const waits = contents.waiting.some((change) => change.id === id);
        if (waits && verdict === "refused") contents.refused.push({ ...sent[index], message });
        contents.waiting = contents.waiting.filter((change) => change.id !== id);
      });
    });
  }
}
