// One keeper in the fault test: the table's real queue, over a network that fails on command.
async () => {
  const base = document.querySelector("script[src$='/js/site.js']").src;
  const load = (path) => import(new URL(path, base));
  const { Sync } = await load("table/sync.js");
  const { gameOf, handSlots, isFinished, nextHandSlot } = await load("scoring/state.js");
  const { scoreGame } = await load("scoring/sheet.js");

  const realFetch = fetch.bind(window);
  const delayed = [];
  const answers = {};
  let [fault, sync, seen, sending] = ["none", null, 0, null];

  // The test decides when anything is sent, so that a seed replays the same run.
  window.setTimeout = () => 0;
  window.fetch = async (url, { signal, ...request }) => {
    const send = async () => {
      const response = await realFetch(url, request);
      const body = response.status === 304 ? null : await response.clone().json();
      for (const { id, verdict } of body?.answers ?? []) {
        if ((answers[id] ?? verdict) !== verdict) reportError(new Error(`${id}: a second answer`));
        answers[id] = verdict;
      }
      return response;
    };
    if (url.endsWith("/token") || fault === "none") return send();
    if (fault === "repeated") return (await Promise.all([send(), send()]))[1];
    if (fault === "reply lost") await send();
    if (fault === "delayed") delayed.push(send);
    throw new TypeError(fault);
  };

  const finished = () => gameOf(sync.state).hands.length;

  function open(data) {
    sync = new Sync({ token: "", ...data }, () => {});
  }

  function enter(hand) {
    const { state } = sync;
    const slot = handSlots(state).find((each) => !isFinished(state.slots[each]));
    const place = slot ?? nextHandSlot(state);
    if (!slot) sync.put(place, { bids: hand.bids });
    sync.put(place, hand);
    return place;
  }

  const actions = {
    async join({ id, key }) {
      await realFetch(`/join/${key}`, { redirect: "manual" });
      open({ id, snapshot: await (await realFetch(`/api/v1/games/${id}/changes`)).json() });
      seen = 0;
    },
    reload: () => open(sync.data),
    // Enters the hands that this phone lacks. One that it has had is never entered again.
    keep(hands) {
      if (finished() < seen) throw new Error(`hand ${seen} was lost`);
      for (const hand of hands.slice(finished())) enter(hand);
      seen = finished();
    },
    correctLast: (hand) => sync.put(handSlots(sync.state).at(-1), hand),
    enter,
    undo() {
      const step = sync.state.undo.at(-1);
      sync.put(step.slot, step.was, { undoes: step.id });
    },
    choose(hands) {
      const { conflicts, order } = sync.state;
      for (const { id, slot } of conflicts) {
        sync.put(slot, hands[order.indexOf(slot)], { settles: id });
      }
      return conflicts.map(({ slot }) => order.indexOf(slot));
    },
    async send(how) {
      // After any trouble a phone first looks, and then sends. The fault is kept for the sending.
      for (fault of sync.heardAt ? [how] : ["none", how]) {
        await sync.tick();
        // Every keeper here enters every hand, so hands that differ are a slip, not other hands.
        while (sync.question) sync.answer("same");
      }
      return sync.kept.contents.waiting.length > 0 || sync.trouble !== null;
    },
    startSending() {
      sending = actions.send("none");
    },
    finishSending: () => sending,
    async deliverLate(chance) {
      await delayed.splice(Math.floor(chance * delayed.length), 1)[0]?.();
      return delayed.length;
    },
    view: () => ({ state: sync.state, scores: scoreGame(gameOf(sync.state)).position.scores }),
    answers: () => answers,
  };

  return async (steps) => {
    let result;
    for (const [action, value] of JSON.parse(steps)) result = await actions[action](value);
    return JSON.stringify(result ?? null);
  };
};
