// Takes back this tab's own changes, the latest first, and never somebody else's.
import { moveTo } from "./actions.js";
import { confirmBulk } from "./bulk.js";
import { discard, enter, isSubmitted } from "./editing.js";
import { sameMark } from "./marks.js";
import { currentRecord, keyOf, latestMark, nameOfRecord, state } from "./state.js";
import { inWords } from "./words.js";

// A step without changes stops one undo, so that it does not reach past the rubric unnoticed.
export const noteRubricEdit = () => state.undoSteps.push({ run: null, changes: [] });

export function undo() {
  const record = currentRecord();
  if (record?.draft && !isSubmitted(record)) return discard(record);
  const step = state.undoSteps.at(-1);
  if (!step) return;
  // Its queue is opened first, which also fetches the marks as they are now.
  if (step.changes.length) return moveTo(step.changes[0].before, () => takeBack(step));
  forget(step);
  state.notes.push("Not undone: a change to the rubric is taken back where it was made.");
}

function forget(step) {
  state.undoSteps = state.undoSteps.filter((other) => other !== step);
}

function takeBack(step) {
  const changes = [];
  for (const { before, after } of step.changes) {
    const record = state.records.get(keyOf(before));
    if (record && record.problem?.kind !== "conflict" && sameMark(latestMark(record), after)) {
      changes.push({ record, mark: withoutRemovedItems(before, record.stored) });
    } else if (record && !sameMark(latestMark(record), before)) {
      state.notes.push(`Not undone: the mark of ${nameOfRecord(record)} has changed since.`);
    }
  }
  if (changes.length && step.changes.length > 1) return confirmBulk("Undo the change to these", changes, { onDone: () => forget(step) });
  forget(step);
  for (const { record, mark } of changes) {
    state.undone = { place: state.place, mark, text: `Undone. It was: ${inWords(latestMark(record))}.` };
    enter(record, mark);
  }
}

// An item that has been removed cannot be ticked again.
function withoutRemovedItems(mark, stored) {
  const removed = state.queue.items.filter((item) => item.removed && !stored.items.includes(item.key));
  return { ...mark, items: mark.items.filter((key) => !removed.some((item) => item.key === key)) };
}
