// The dialog in which a rubric's items are added, reworded, revalued and removed.
import { Refusal, ask } from "./api.js";
import { $, element, setText } from "./dom.js";
import { isSet, readNumber, rounded, writtenScore } from "./marks.js";
import { changed, latestMark, nameOfRecord, recordOf, state } from "./state.js";
import { refreshed, tellOtherTabs } from "./syncing.js";
import { noteRubricEdit } from "./undo.js";
import { historyLines } from "./words.js";

let rows = []; // each has the item `before` as it was shown, if any, and its three fields

// Empty if they do.
export function whyItemsDoNotAddUp(items, most) {
  const earnable = items.filter((item) => !item.removed && item.source !== "retired" && item.points > 0);
  const sum = rounded(earnable.reduce((total, item) => total + item.points, 0));
  return earnable.length && sum !== most ? `The items add up to ${sum}, but the part is worth ${most}.` : "";
}

export function openRubricEditor() {
  const { items, target } = state.queue;
  rows = [];
  $("rubric-rows").replaceChildren();
  items.forEach(addRow);
  addRow(null);
  setText($("rubric-error"), "");
  showEffects();
  state.isEditingRubric = true;
  $("rubric-editor").showModal();
  rows.at(-1).wording.focus();
  $("rubric-history").replaceChildren();
  ask("history", { kind: "rubric", target }).then(
    (changes) => $("rubric-history").replaceChildren(...historyLines(changes)),
    () => $("rubric-history").append("It could not be loaded."),
  );
}

function addRow(before) {
  const name = before ? `item ${rows.length + 1}` : "a new item";
  const text = (label, value, placeholder) => element("input", { type: "text", ariaLabel: label, value, placeholder, autocomplete: "off" });
  const row = {
    before,
    wording: text(`Wording of ${name}`, before?.wording ?? "", "A new item"),
    value: text(`Value of ${name}, for everyone`, before?.points ?? "", ""),
    removed: element("input", { type: "checkbox", ariaLabel: `Remove ${name}`, checked: Boolean(before?.removed), hidden: !before }),
  };
  rows.push(row);
  $("rubric-rows").append(element("tr", {}, ...[row.wording, row.value, row.removed].map((field) => element("td", {}, field))));
}

const isFilled = (row) => row.before || row.wording.value.trim() || row.value.value.trim();

function itemOf({ before, wording, value, removed }) {
  const typed = wording.value.trim();
  return { key: typed, source: "added", ...before, wording: typed, points: readNumber(value.value) ?? NaN, removed: removed.checked };
}

function edits() {
  const differs = ({ before, after }) => !before || ["wording", "points", "removed"].some((field) => before[field] !== after[field]);
  return rows.filter(isFilled).map((row) => ({ part: state.queue.target, before: row.before, after: itemOf(row) })).filter(differs);
}

function showEffects() {
  const { entries, items, most } = state.queue;
  const edited = rows.filter(isFilled).map(itemOf).filter((item) => !Number.isNaN(item.points));
  const marked = entries.map(recordOf).filter((record) => isSet(latestMark(record)));
  const changes = marked.flatMap((record) => {
    const [was, becomes] = [items, edited].map((rubric) => writtenScore(latestMark(record), rubric, most));
    return was === becomes ? [] : [`${nameOfRecord(record)} (${was} → ${becomes})`];
  });
  setText($("rubric-sum"), whyItemsDoNotAddUp(edited, most));
  const scores = changes.length ? `This changes the score of ${changes.join(", ")}.` : "This changes nobody's score.";
  const short = marked.filter((record) => writtenScore(latestMark(record), edited, most) < most);
  const isAdding = short.length && rows.some((row) => !row.before && itemOf(row).points > 0);
  const missed = isAdding ? ` Look again at ${short.map(nameOfRecord).join(", ")}, who may be told that they missed a new item.` : "";
  setText($("rubric-effects"), scores + missed);
}

async function save() {
  const wanted = edits();
  const withoutValue = wanted.find(({ after }) => Number.isNaN(after.points));
  if (withoutValue) return setText($("rubric-error"), `Not saved: “${withoutValue.after.wording}” needs a number as its value.`);
  // Until the dialog closes, what is typed would be neither saved nor kept.
  const fields = [...$("rubric-rows").querySelectorAll("input")];
  for (const field of fields) field.readOnly = true;
  try {
    if (wanted.length) {
      await ask("rubric/items", {}, wanted);
      noteRubricEdit();
    }
    tellOtherTabs();
    await refreshed();
    $("rubric-editor").close();
  } catch (error) {
    setText($("rubric-error"), `Not saved: ${explain(error)}`);
  }
  for (const field of fields) field.readOnly = false;
}

function explain(error) {
  if (!(error instanceof Refusal)) return error.message;
  if (!error.stored) return `${error.message}.`;
  const { key, wording, points, removed } = error.stored;
  rows.find((row) => row.before?.key === key).before = error.stored;
  const now = removed ? "removed" : `“${wording}”, worth ${points}`;
  return `${error.message}, and is now ${now}. Save again to replace that, or cancel.`;
}

$("rubric-form").oninput = () => {
  if (isFilled(rows.at(-1))) addRow(null);
  showEffects();
};
$("rubric-form").onsubmit = async (event) => {
  event.preventDefault();
  if (state.isSavingRubric) return;
  state.isSavingRubric = true;
  await save();
  state.isSavingRubric = false;
};
$("rubric-editor").addEventListener("close", () => {
  state.isEditingRubric = $("rubric-editor").open; // this event comes late, and it may be open again
  changed();
});
