// When typed text is saved. A comment is saved as it is typed; a number or a list once it is left.
import { $, focusWork, isTyping } from "./dom.js";
import { edit, submit } from "./editing.js";
import { needsReason } from "./marks.js";
import { changed, currentEntry, currentRecord, keyOf, remember, state } from "./state.js";

const TYPING_PAUSE_MS = 400;
let run = null; // names one stay in a field, which is undone as a whole

function onInput({ target, inputType }) {
  if (!currentRecord()) return;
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
  if (currentRecord()?.problem?.kind !== "refused") submit({ run });
  changed();
}

// The cursor stays where there is something to mend, so that further letters are still text.
export function finishField(field) {
  if (!currentRecord()) return;
  if (field.id === "members") edit({ members: field.value }); // confirms what was filled in
  submit({ run });
  const problem = currentRecord().problem?.kind;
  if (!problem || problem === "incomplete") focusWork();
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
