// Fetches and shows the work and the history of the student on screen.
import { ask } from "./api.js";
import { $, element } from "./dom.js";
import { currentEntry, currentRecord, keyOf, state } from "./state.js";
import { historyLines } from "./words.js";

const RETRY_MS = 2000;
const shown = new Map(); // for each pane, what it shows or is fetching

// `subject` is whose it is, and `version` changes when it must be fetched again.
async function load(pane, path, subject, version, draw) {
  const before = shown.get(pane);
  if (before && before.subject === subject && before.version === version) return;
  const wanted = { subject, version };
  shown.set(pane, wanted);
  if (before?.subject !== subject) pane.replaceChildren();
  if (!subject) return;
  const { kind, target, submission } = state.place;
  const answer = await ask(path, { kind, target, id: submission }).catch(() => null);
  if (shown.get(pane) !== wanted) return;
  if (answer !== null) return draw(answer);
  pane.replaceChildren(element("p", { className: "failed" }, "This could not be loaded."));
  setTimeout(() => (wanted.version = null), RETRY_MS);
}

export function drawWork() {
  const entry = currentEntry();
  const subject = entry && keyOf(entry.mark);
  // In these queues the work quotes the marks.
  const quotesMarks = ["members", "adjustment"].includes(state.place.kind);
  const version = entry && JSON.stringify(quotesMarks ? entry : entry.version);
  // The server has escaped it, and the page's policy runs no other script.
  load($("work"), "work", subject, version, (html) => ($("work").innerHTML = html));
  load($("history"), "history", subject, currentRecord()?.stored.revision, (changes) => {
    $("history").replaceChildren(...(changes.length ? historyLines(changes) : ["No change is recorded."]));
  });
}

function replaceBrokenPicture({ target }) {
  if (!target.matches("img")) return;
  const link = element("a", { href: target.src.replace("/picture?", "/file?"), download: "" }, "Download it.");
  target.replaceWith(element("span", { className: "warn" }, "A picture here cannot be drawn. ", link));
}

$("work").addEventListener("error", replaceBrokenPicture, true);
$("work").addEventListener("click", ({ target }) => target.matches("img") && target.classList.toggle("enlarged"));
