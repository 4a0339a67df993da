// The save status, and the notices that stay until the TA has dealt with them.
import { keepMine, moveTo } from "./actions.js";
import { $, element, fill, keyHint, setText } from "./dom.js";
import { discard, isSubmitted } from "./editing.js";
import { currentRecord, keyOf, nameOfRecord, state, unsettled } from "./state.js";
import { inWords, labelOf } from "./words.js";

const INSISTING = { conflict: "overwrite it with mine", question: "save it as typed", refused: "try again" };

export const canInsist = (record) => Boolean(record?.draft && INSISTING[record.problem?.kind]);

const isBeingCompleted = (record) => record === currentRecord() && record.problem.kind === "incomplete";
const asClause = (message) => message.replace(/\.$/, "");

function status() {
  const open = unsettled();
  const blocked = open.filter((record) => record.problem);
  const failed = blocked.find((record) => !isBeingCompleted(record));
  if (failed) return [`${failed.draft ? "Not saved: " : ""}${nameOfRecord(failed)}: ${asClause(failed.problem.message)}.`, "failed"];
  if (state.trouble) return [open.length ? "Not saved: waiting for the server." : "Waiting for the server.", "failed"];
  if (blocked.length) return [`Not saved yet: ${blocked[0].problem.message}.`, "warn"];
  if (state.isEditingRubric) return ["The rubric is being edited.", "warn"];
  if (open.some((record) => !isSubmitted(record))) return ["Not saved yet: leave the field to save it.", "warn"];
  if (open.length) return ["Saving…", "soft"];
  return state.isStale ? ["Updating…", "soft"] : ["Saved", "passed"];
}

function noticeOf(record) {
  const { problem, draft, stored } = record;
  const isOnScreen = record === currentRecord();
  const now = problem.kind === "conflict" ? ` It is now: ${inWords(stored)}.` : "";
  const text = `${nameOfRecord(record)}, ${labelOf(stored)}: ${draft ? "not saved: " : ""}${asClause(problem.message)}.${now}`;
  const buttons = [{ key: isOnScreen ? "x" : "", label: draft ? "discard mine" : "OK", act: () => discard(record) }];
  if (!isOnScreen) buttons.unshift({ key: "", label: "show", act: () => moveTo(stored) });
  else if (canInsist(record)) buttons.push({ key: "o", label: INSISTING[problem.kind], act: () => keepMine(record) });
  return { about: keyOf(stored), text, buttons };
}

function notices() {
  const open = unsettled();
  const listed = open.filter((record) => record.problem && !isBeingCompleted(record)).map(noticeOf);
  for (const note of state.notes) {
    const act = () => (state.notes = state.notes.filter((other) => other !== note));
    listed.push({ text: note, buttons: [{ key: "x", label: "OK", act }] });
  }
  if (state.trouble) {
    const waiting = open.filter((record) => record.outgoing).map((record) => `${nameOfRecord(record)}, ${labelOf(record.stored)}: ${inWords(record.outgoing)}`);
    const unsaved = waiting.length ? ` Not saved: ${waiting.join("; ")}. Keep this tab open, and it will save them.` : "";
    listed.push({ text: `${asClause(state.trouble)}.${unsaved}`, buttons: [] });
  }
  return listed;
}

export function drawNotices() {
  const [text, style] = status();
  setText($("status"), text);
  $("status").className = style;
  const button = ({ key, label, act }) => element("button", { onclick: act }, ...(key ? [keyHint(key), " "] : []), label);
  const listed = notices();
  fill($("notices"), listed, () => listed.map(({ text, buttons }) => element("p", {}, element("span", {}, text), ...buttons.map(button))));
}
