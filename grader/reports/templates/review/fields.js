// When typed text is saved. A comment is saved as it is typed; a number or a list once it is left.
import { $, focusWork, isTyping } from "./dom.js";
import { edit, submit } from "./editing.js";
import { needsReason } from "./marks.js";
import { changed, currentEntry, currentRecord, keyOf, remember, shownForm, state } from "./state.js";

const TYPING_PAUSE_MS = 400;
let run = null; // names one stay in a field, which is undone as a whole
let reasonTypedAt = null; // the place, which is a new object at each visit

export function focusField(id) {
  const field = $(id);
  if (!field.offsetParent) return focusWork();
  field.focus();
  if (id === "points") field.select();
  else field.setSelectionRange(field.value.length, field.value.length);
}

// Where points need a reason, that is what a TA types next, and it must not run as shortcuts.
export function moveOnFromPoints() {
  const isReasonNext = currentRecord() && needsReason(state.place.kind) && shownForm(currentRecord()).points;
  const hasJustGivenOne = reasonTypedAt === state.place && $("comment").value.trim();
  if (isReasonNext && !hasJustGivenOne) focusField("comment");
  else focusWork();
}

function onInput({ target, inputType }) {
  if (!currentRecord()) return;
  if (target.id === "comment") {
    reasonTypedAt = state.place;
    // The field's own key, pressed from habit when the cursor was already there.
    if (needsReason(state.place.kind) && /^c\p{Lu}$/u.test(target.value)) target.value = target.value.slice(1);
  }
  edit({ [target.id]: target.value });
  // What is left of a reason that is being deleted is no reason.
  const isDeletingReason = needsReason(state.place.kind) && inputType?.startsWith("delete");
  if (target.id === "comment" && !isDeletingReason) submit({ delay: TYPING_PAUSE_MS, run });
  noteCursor();
  changed();
}

function onBlur({ target }) {
  if (document.activeElement === target) return; // only the window was left
  state.cursor = null;
  const record = currentRecord();
  // Whether to try a refused mark again is the TA's choice, unless a new try is already under way.
  const isAwaitingChoice = record?.problem?.kind === "refused" && !record.outgoing;
  if (!isAwaitingChoice) submit({ run });
  changed();
}

// The cursor stays where there is something to mend, so that further letters are still text.
export function finishField(field) {
  if (!currentRecord()) return;
  if (field.id === "members") edit({ members: field.value }); // confirms what was filled in
  submit({ run });
  const problem = currentRecord().problem?.kind;
  if (!problem || problem === "incomplete") moveOnFromPoints();
}

function noteCursor() {
  const { id, selectionStart, selectionEnd } = document.activeElement;
  if (isTyping() && id && currentEntry()) state.cursor = { id, selectionStart, selectionEnd, place: keyOf(state.place) };
}

// After a reload.
export function restoreCursor(cursor) {
  if (cursor?.place !== keyOf(state.place)) return focusWork();
  $(cursor.id).focus();
  $(cursor.id).setSelectionRange(cursor.selectionStart, cursor.selectionEnd);
}

for (const id of ["points", "comment", "members"]) {
  $(id).oninput = onInput;
  $(id).onblur = onBlur;
  $(id).onfocus = () => (run = crypto.randomUUID());
}
window.addEventListener("pagehide", () => {
  noteCursor();
  remember();
});
