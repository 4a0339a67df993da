// Binds keys and buttons to actions, and starts the page.
import * as actions from "./actions.js";
import { $, focusWork } from "./dom.js";
import { finishField, focusField, moveOnFromPoints, restoreCursor } from "./fields.js";
import { canInsist } from "./notices.js";
import { openRubricEditor } from "./rubric.js";
import { changed, currentRecord, onChange, position, recall, state, unsettled } from "./state.js";
import { keepInSync, openPlace, refreshSoon, syncSoon } from "./syncing.js";
import { undo } from "./undo.js";
import { draw } from "./view.js";

const inQueue = (action) => () => state.queue && action();
const onMark = (action) => () => currentRecord() && action();

const BUTTONS = {
  previous: inQueue(() => actions.moveToPosition(Math.max(position(), 0) - 1)),
  next: inQueue(() => actions.moveToPosition(position() + 1)),
  unmarked: inQueue(actions.moveToNextLeft),
  undo: inQueue(undo),
  blanks: inQueue(actions.giveBlanksZero),
  "edit-rubric": inQueue(openRubricEditor),
  confirm: onMark(() => actions.give({})),
  suggested: onMark(actions.acceptSuggestions),
  "by-state": inQueue(() => actions.orderByState($("by-state").checked)),
  nothing: onMark(() => actions.give({ items: [], points: "0" })),
  full: onMark(() => actions.give({ items: [], points: String(state.queue.most) })),
  accept: onMark(() => actions.give({ items: ["yes"] })),
  clear: onMark(() => actions.give({ items: [], points: "", members: null })),
  "only-this": onMark(actions.countOnlyThis),
};
const BUTTON_KEYS = {
  k: "previous", ArrowLeft: "previous", j: "next", ArrowRight: "next", n: "unmarked",
  0: "nothing", f: "full", a: "accept", u: "clear", y: "confirm", z: "undo",
  b: "blanks", r: "edit-rubric", t: "only-this", h: "anonymous", s: "suggested", v: "by-state",
};
const FIELD_KEYS = { p: "points", c: "comment", m: "members" };
const OTHER_KEYS = {
  q: () => $("queue").focus(),
  x: actions.acknowledge,
  o: () => canInsist(currentRecord()) && actions.keepMine(currentRecord()),
};

// Gives whether the key is a shortcut.
function runShortcut(key) {
  if (/^[1-9]$/.test(key)) {
    const item = currentRecord() && actions.listedItems()[key - 1];
    if (item) actions.toggleItem(item.key);
  } else if (key in FIELD_KEYS) focusField(FIELD_KEYS[key]);
  else if (key in OTHER_KEYS) OTHER_KEYS[key]();
  else if (key in BUTTON_KEYS) $(BUTTON_KEYS[key]).offsetParent && $(BUTTON_KEYS[key]).click();
  else return false;
  return true;
}

function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || document.querySelector("dialog[open]")) return;
  if (target.matches("textarea, select, input[type=text]")) {
    if (key === "Enter" && target.matches("input")) finishField(target);
    else if (key === "Escape" || (key === "Enter" && target.matches("select"))) focusWork();
    else return;
  } else {
    const isMove = ["previous", "next"].includes(BUTTON_KEYS[key]);
    if ((event.repeat && !isMove) || !runShortcut(key)) return;
  }
  event.preventDefault();
  changed();
}

// A button that kept the focus would be pressed again by Space.
function afterClick({ target, detail }) {
  const control = target.closest("button, input[type=checkbox]");
  if (!control) return;
  const isByMouse = detail > 0 || control.matches("input");
  if (["full", "nothing"].includes(control.id)) moveOnFromPoints();
  else if (isByMouse && !document.querySelector("dialog[open]")) focusWork();
  changed();
}

// Typing a name goes on after each letter has changed the choice, so only the mouse leaves a list.
function onChoice(list, choose) {
  let isByMouse = false;
  list.onpointerdown = () => (isByMouse = true);
  list.onkeydown = () => void (isByMouse = false);
  list.onchange = () => {
    choose(list.value);
    if (isByMouse || document.activeElement !== list) focusWork();
    changed();
  };
}

for (const [id, action] of Object.entries(BUTTONS)) $(id).addEventListener("click", action);
for (const dialog of document.querySelectorAll("dialog")) dialog.querySelector(".cancel").onclick = () => dialog.close();
onChoice($("queue"), (id) => {
  const [kind, ...target] = id.split(":");
  actions.moveToQueue({ kind, target: target.join(":") });
});
onChoice($("student"), inQueue(() => actions.moveToPosition($("student").selectedIndex)));
onChoice($("member"), (member) => currentRecord() && actions.give({ member }));
$("anonymous").onclick = () => {
  state.isAnonymous = $("anonymous").checked;
  localStorage.setItem("anonymous", state.isAnonymous ? "yes" : "");
};
document.addEventListener("keydown", onKey);
document.addEventListener("click", afterClick);
window.addEventListener("focus", refreshSoon);
window.addEventListener("beforeunload", (event) => {
  if (unsettled().some((record) => record.draft) || state.isEditingRubric) event.preventDefault();
});

recall();
const { cursor } = state;
onChange(draw);
onChange(() => unsettled().some((record) => record.outgoing) && !state.trouble && syncSoon());
openPlace(state.place, () => {
  draw();
  restoreCursor(cursor);
});
focusWork();
keepInSync();
