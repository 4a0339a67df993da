// All that the page knows. The screen is drawn from this, and nothing is read back from it.
//
// Each mark has a record:
//   stored      the mark as the server last gave it
//   draft       the form, while it may differ from `stored`
//   outgoing    the mark that is to be sent, once `dueAt` has come
//   unanswered  marks that were sent, and may or may not have arrived
//   problem     why the draft is not being saved
// A failure only ever sets `problem`. It never takes away the draft, the focus or the place.
import { formOf, isSet } from "./marks.js";

export const CLASS_NAME = `marking ${document.getElementById("class").dataset.id}`;

export const state = {
  place: { kind: "written", target: "", submission: "" },
  queue: null, // the place's, once it is loaded
  overview: [],
  records: new Map(),
  undoSteps: [],
  undone: null, // the last step that was taken back
  notes: [], // notices that are about no single mark
  cursor: null, // where typing was, for after a reload
  isStale: true, // the server may hold something newer
  trouble: "", // why the server cannot be used
  isEditingRubric: false,
  isSavingRubric: false,
  isAnonymous: Boolean(localStorage.getItem("anonymous")),
  isByState: Boolean(localStorage.getItem("by state")), // the order of written answers
};

export const keyOf = ({ kind, target, submission }) => JSON.stringify([kind, target, submission]);
export const queueId = ({ kind, target }) => `${kind}:${target}`;
export const recordOf = (entry) => state.records.get(keyOf(entry.mark));
export const position = () => state.queue?.entries.findIndex((entry) => entry.mark.submission === state.place.submission) ?? -1;
export const currentEntry = () => state.queue?.entries[position()];
export const currentRecord = () => currentEntry() && recordOf(currentEntry());
export const shownForm = (record) => record.draft ?? formOf(record.stored);
export const latestMark = (record) => record.outgoing ?? record.stored;
export const unsettled = () => [...state.records.values()].filter((record) => record.draft || record.problem);

export const nameOfRecord = (record) => (state.isAnonymous ? `Submission ${record.number}` : record.stored.submission);

export function isOutdated(entry) {
  const mark = latestMark(recordOf(entry));
  return Boolean(entry.outdated) && isSet(mark) && mark.fingerprint === entry.mark.fingerprint;
}

export function isLeft(entry) {
  return isSet(latestMark(recordOf(entry))) ? isOutdated(entry) || entry.disputed : entry.needed;
}

const listeners = [];

export const onChange = (listener) => listeners.push(listener);

export function changed() {
  for (const listener of listeners) listener();
  remember();
}

// For this tab only, so that a reload loses neither the typing nor the place.
export function remember() {
  const { place, undoSteps, notes, cursor } = state;
  try {
    sessionStorage.setItem(CLASS_NAME, JSON.stringify({ place, undoSteps, notes, cursor, records: unsettled() }));
  } catch {
    sessionStorage.removeItem(CLASS_NAME); // it is full, and an older copy would mislead
  }
}

export function recall() {
  const { records = [], ...rest } = JSON.parse(sessionStorage.getItem(CLASS_NAME)) ?? {};
  Object.assign(state, rest);
  for (const record of records) state.records.set(keyOf(record.stored), record);
}
