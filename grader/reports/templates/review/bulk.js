// Names every student whom an action would change, before it does.
import { $, element } from "./dom.js";
import { enter, noteForUndo } from "./editing.js";
import { changed, nameOfRecord, state } from "./state.js";
import { inWords } from "./words.js";

// Each change is a record and its new mark. With `onDone`, it adds no step to undo.
export function confirmBulk(title, changes, { onDone } = {}) {
  const proposed = changes.map((change) => ({ ...change, revision: change.record.stored.revision }));
  $("bulk-title").textContent = `${title}?`;
  $("bulk-list").replaceChildren(...proposed.map(({ record, mark }) => element("li", {}, `${nameOfRecord(record)}: ${inWords(mark)}`)));
  $("bulk-confirm").onclick = () => {
    const isAsListed = ({ record, revision }) => record.stored.revision === revision && record.problem?.kind !== "conflict";
    const overtaken = proposed.filter((change) => !isAsListed(change)).map(({ record }) => nameOfRecord(record));
    if (overtaken.length) state.notes.push(`Nothing was done, since this changed meanwhile: ${overtaken.join(", ")}.`);
    else apply(proposed, onDone);
    $("bulk").close();
    changed();
  };
  $("bulk").showModal();
}

function apply(changes, onDone) {
  if (onDone) onDone();
  else noteForUndo(changes);
  for (const { record, mark } of changes) enter(record, mark);
}
