// The one loop that sends marks and fetches them. Its requests never overlap, so none is outrun.
import { Refusal, ask, token, useToken } from "./api.js";
import { learn, markAsRefused, markAsSaved } from "./editing.js";
import { sameMark } from "./marks.js";
import { CLASS_NAME, changed, queueId, remember, state } from "./state.js";
import { putInOrder } from "./steps.js";

const POLL_MS = 1000;

const otherTabs = new BroadcastChannel(CLASS_NAME);
let version = "";
let refreshesAskedFor = 0;
let onArrival = null;
let wake = () => {};

export const syncSoon = () => wake();

export function refreshSoon() {
  refreshesAskedFor += 1;
  state.isStale = true;
  wake();
}

export function tellOtherTabs() {
  otherTabs.postMessage(token());
  refreshSoon();
}

// `then` runs once that place is on screen, unless the TA has chosen another by then.
export function openPlace(place, then = null) {
  const isLoaded = state.queue && queueId(place) === queueId(state.queue);
  state.place = { kind: place.kind, target: place.target, submission: place.submission };
  if (isLoaded) return then?.();
  state.queue = null; // no key may act on the queue that is being left
  onArrival = then;
  refreshSoon();
}

export async function keepInSync() {
  otherTabs.postMessage(token()); // a tab that has lost its server can then save again
  otherTabs.onmessage = ({ data: theirToken }) => {
    useToken(theirToken);
    refreshSoon();
    changed();
  };
  for (;;) {
    const due = waiting().find((record) => record.dueAt <= Date.now());
    try {
      await (due ? send(due) : refresh());
      state.trouble = "";
    } catch (error) {
      state.trouble = error.message;
    }
    changed();
    await pause();
  }
}

const waiting = () => [...state.records.values()].filter((record) => record.outgoing);

function pause() {
  const untilDue = waiting().map((record) => record.dueAt - Date.now());
  const delay = state.trouble ? POLL_MS : Math.min(state.isStale ? 0 : POLL_MS, ...untilDue);
  if (delay <= 0) return null; // a hidden tab's timers are slowed down
  return new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, delay);
  });
}

async function send(record) {
  const mark = record.outgoing;
  if (sameMark(mark, record.stored) && !record.unanswered.length) return markAsSaved(record, mark);
  if (!record.unanswered.includes(mark)) record.unanswered.push(mark);
  remember();
  const { revision } = record.stored;
  try {
    const [saved] = await ask("marks", {}, [{ ...mark, revision }]);
    Object.assign(record, { stored: saved, unanswered: [] });
    markAsSaved(record, mark);
    tellOtherTabs();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // It may conflict with an earlier try of our own, whose answer was lost.
    if (error.isConflict && error.stored && error.stored.revision !== revision) learn(error.stored);
    else markAsRefused(record, mark, error.message);
    refreshSoon();
  }
}

async function refresh() {
  const { kind, target } = state.place;
  const asked = refreshesAskedFor;
  const news = await ask("state", { kind, target, since: state.queue ? version : "" });
  const isStillWanted = queueId({ kind, target }) === queueId(state.place);
  if (news && isStillWanted) takeIn(news);
  state.isStale = asked !== refreshesAskedFor;
}

function takeIn({ queue, overview, version: latest }) {
  const before = state.queue;
  queue.entries.forEach((entry, at) => (learn(entry.mark).number = entry.number = at + 1));
  putInOrder(queue);
  const isSameQueue = before && queueId(before) === queueId(queue);
  if (isSameQueue && rubricOf(before) !== rubricOf(queue)) noteRubricChange(queue);
  Object.assign(state, { queue, overview });
  version = latest;

  // A TA who is looking at one student is never moved to another.
  const submissions = queue.entries.map((entry) => entry.mark.submission);
  const isAsAsked = queueId(state.place) === queueId(queue) && submissions.includes(state.place.submission);
  const fallback = before ? "" : (submissions[0] ?? "");
  if (!isAsAsked) state.place = { kind: queue.kind, target: queue.target, submission: fallback };
  const then = onArrival;
  onArrival = null;
  if (isAsAsked) then?.();
}

const rubricOf = (queue) => JSON.stringify(queue.items.filter((item) => item.source !== "retired"));

function noteRubricChange({ target }) {
  const note = `The rubric of ${target} was changed in another tab. Look at its items and their keys.`;
  if (!state.isSavingRubric && !state.notes.includes(note)) state.notes.push(note);
}

// Resolves once the page holds all that the server held when this was called.
export async function refreshed() {
  refreshSoon();
  while (state.isStale && !state.trouble) await new Promise((resolve) => setTimeout(resolve, 20));
}
