// What the TA's keys and buttons do. Only a bulk action changes a mark that is not on screen.
import { confirmBulk } from "./bulk.js";
import { discard, edit, isSubmitted, submit } from "./editing.js";
import { NOBODY, isSet } from "./marks.js";
import { currentEntry, currentRecord, isLeft, latestMark, position, queueId, recordOf, shownForm, state, unsettled } from "./state.js";
import { putInOrder, suggestedKeys } from "./steps.js";
import { openPlace } from "./syncing.js";

export const listedItems = () => state.queue.items.filter((item) => !item.removed);

export function moveTo(place, then) {
  const record = currentRecord();
  if (record && !record.problem && !isSubmitted(record)) submit();
  openPlace(place, then);
}

// It opens at its first submission.
export function moveToQueue({ kind, target }) {
  if (queueId({ kind, target }) !== queueId(state.place)) moveTo({ kind, target, submission: "" });
}

export function moveToPosition(at) {
  const { entries } = state.queue;
  if (entries.length) moveTo(entries.at(at % entries.length).mark);
}

export function moveToNextLeft() {
  const { entries } = state.queue;
  const ahead = [...entries.slice(position() + 1), ...entries.slice(0, position() + 1)];
  const next = ahead.find(isLeft);
  if (next) moveTo(next.mark);
}

export function give(fields) {
  edit(fields);
  submit();
}

export function toggleItem(key) {
  const { items } = shownForm(currentRecord());
  give({ items: items.includes(key) ? items.filter((other) => other !== key) : [...items, key], points: "" });
}

// What the TA has ticked stays ticked.
export function acceptSuggestions() {
  const { items } = shownForm(currentRecord());
  give({ items: [...new Set([...items, ...suggestedKeys(currentEntry())])], points: "" });
}

export function orderByState(isByState) {
  state.isByState = isByState;
  localStorage.setItem("by state", isByState ? "yes" : "");
  putInOrder(state.queue);
  moveToPosition(0);
}

export function keepMine(record) {
  const isConfirmed = record.problem.kind === "question";
  record.problem = null;
  submit({ isConfirmed });
}

// Ends the notice of the student on screen, or else a general one, or else goes to the next.
export function acknowledge() {
  const elsewhere = unsettled().find((record) => record.problem);
  if (currentRecord()?.problem) discard(currentRecord());
  else if (state.notes.length) state.notes.shift();
  else if (elsewhere) moveTo(elsewhere.stored);
}

export function unmarkedBlanks() {
  const isUntouched = (record) => !isSet(record.stored) && !record.draft && !record.problem;
  return state.queue.entries.filter((entry) => entry.blank && entry.needed && isUntouched(recordOf(entry)));
}

export function giveBlanksZero() {
  const changes = unmarkedBlanks().map((entry) => changeOf(entry, { points: 0 }));
  confirmBulk("Give 0 to those in whose files no written work was found", changes);
}

// The other submissions that claim one of this one's members.
export function rivalsOf(entry) {
  if (state.queue.kind !== "members") return [];
  return state.queue.entries.filter((other) => other !== entry && other.claimed.some((netid) => entry.claimed.includes(netid)));
}

export function countOnlyThis() {
  const entry = currentEntry();
  const changes = rivalsOf(entry).map((rival) => {
    const rest = rival.claimed.filter((netid) => !entry.claimed.includes(netid));
    return changeOf(rival, { items: rest.length ? rest : [NOBODY] });
  });
  confirmBulk("Let this submission count for its members", [changeOf(entry, { items: entry.claimed }), ...changes]);
}

function changeOf(entry, fields) {
  const record = recordOf(entry);
  return { record, mark: { ...latestMark(record), ...fields, fingerprint: entry.seen } };
}
