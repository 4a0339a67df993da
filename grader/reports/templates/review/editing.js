// Every way in which a record changes: by the TA's hand, or by what the server says.
import { isTyping } from "./dom.js";
import { formOf, isSet, readForm, sameMark } from "./marks.js";
import { currentEntry, currentRecord, keyOf, latestMark, shownForm, state } from "./state.js";

const MAX_UNDO_STEPS = 200;

// Changes the form on screen. Nothing is saved until it is submitted.
export function edit(fields) {
  const record = currentRecord();
  // A comment alone does not say that an old mark still holds.
  const isOnlyComment = Object.keys(fields).join() === "comment" && isSet(latestMark(record));
  const seen = isOnlyComment ? {} : { fingerprint: currentEntry().seen };
  record.draft = { ...shownForm(record), ...fields, ...seen };
}

// Saves the form on screen, or says why not. Submits with the same `run` are undone together.
export function submit({ delay = 0, run = null, isConfirmed = false } = {}) {
  const record = currentRecord();
  if (!record?.draft || record.problem?.kind === "conflict") return;
  const { mark, problem } = readForm(record.draft, latestMark(record), state.queue, currentEntry());
  if (problem && !(mark && isConfirmed)) {
    record.problem = problem;
    return;
  }
  if (!sameMark(mark, latestMark(record))) noteForUndo([{ record, mark }], run);
  enter(record, mark, delay);
}

// Saves a mark that needs no checking.
export function enter(record, mark, delay = 0) {
  Object.assign(record, { draft: formOf(mark), outgoing: mark, dueAt: Date.now() + delay });
  if (record.problem?.kind !== "refused") record.problem = null; // only the server ends its refusal
}

// Each change is a record and the mark that it is about to get.
export function noteForUndo(changes, run = null) {
  const last = state.undoSteps.at(-1);
  if (run !== null && last?.run === run) {
    last.changes[0].after = changes[0].mark;
    return;
  }
  const step = { run, changes: changes.map(({ record, mark }) => ({ before: latestMark(record), after: mark })) };
  state.undoSteps = [...state.undoSteps, step].slice(-MAX_UNDO_STEPS);
}

export function isSubmitted(record) {
  return Boolean(record.outgoing) && JSON.stringify(record.draft) === JSON.stringify(formOf(record.outgoing));
}

// Gives up whatever has not been submitted, and so ends its notice.
export function discard(record) {
  Object.assign(record, { problem: null, draft: record.outgoing && formOf(record.outgoing) });
}

// The server holds `mark`, which was the record's outgoing one.
export function markAsSaved(record, mark) {
  if (record.outgoing !== mark) return;
  if (isSubmitted(record)) record.draft = null;
  if (!record.draft || record.problem?.kind === "refused") record.problem = null;
  record.outgoing = null;
}

export function markAsRefused(record, mark, message) {
  if (record.outgoing === mark) Object.assign(record, { outgoing: null, problem: { kind: "refused", message } });
}

// Takes in what the server holds. Somebody else's change is a conflict if the TA could miss it.
export function learn(stored) {
  const key = keyOf(stored);
  if (!state.records.has(key)) state.records.set(key, { stored, draft: null, outgoing: null, unanswered: [], problem: null });
  const record = state.records.get(key);
  const before = record.stored;
  record.stored = stored;
  if (stored.revision === before.revision) return record;

  const expected = [before, ...record.unanswered];
  record.unanswered = [];
  if (expected.some((mark) => sameMark(mark, stored))) return record;
  const isAgreed = isSubmitted(record) && sameMark(record.outgoing, stored);
  const isOnScreen = record === currentRecord();
  if (!isAgreed && (record.draft || isOnScreen)) {
    if (isOnScreen && isTyping()) record.draft ??= formOf(before);
    Object.assign(record, { outgoing: null, problem: { kind: "conflict", message: "this mark was changed in another tab" } });
  }
  return record;
}
