// Draws the page from the state. It never moves the focus.
import { listedItems, moveToQueue, rivalsOf, toggleItem, unmarkedBlanks } from "./actions.js";
import { $, element, fill, keyHint, setText, setValue } from "./dom.js";
import { isSet, needsReason, rounded, sameMark } from "./marks.js";
import { drawNotices } from "./notices.js";
import { whyItemsDoNotAddUp } from "./rubric.js";
import { currentEntry, currentRecord, isLeft, isOutdated, latestMark, nameOfRecord, position, queueId, recordOf, shownForm, state } from "./state.js";
import { hasSteps, suggestedKeys } from "./steps.js";
import { scoreInWords } from "./words.js";
import { drawWork } from "./work.js";

export function draw() {
  document.body.classList.toggle("anonymous", state.isAnonymous);
  $("anonymous").checked = state.isAnonymous;
  $("by-state").checked = state.isByState;
  $("ordering").hidden = !(state.queue && hasSteps(state.queue));
  drawOverview();
  drawPlace();
  if (state.queue) drawQueue(state.queue);
  drawMark(currentEntry(), currentRecord());
  drawSuggestions(currentEntry());
  drawWork();
  drawNotices();
}

function drawOverview() {
  const queues = state.overview;
  if (!queues.length) return;
  const labels = queues.map((queue) => queue.label);
  fill($("queue"), labels, () => queues.map((queue) => new Option(queue.label, queueId(queue))));
  setValue($("queue"), queueId(state.place));
  const listed = queues.filter((queue) => queue.left || queue.kind === "written");
  const chip = (queue) => {
    const count = element("b", { className: queue.left ? "warn" : "passed" }, queue.left ? `${queue.left} left` : "done");
    const ariaCurrent = String(queueId(queue) === queueId(state.place));
    return element("button", { ariaCurrent, onclick: () => moveToQueue(queue) }, `${queue.label} `, count);
  };
  fill($("overview"), [listed, queueId(state.place)], () => listed.map(chip));
}

function drawPlace() {
  const { queue } = state;
  const entries = queue?.entries ?? [];
  const names = entries.map((entry) => nameOfRecord(recordOf(entry)));
  fill($("student"), names, () => names.map((name) => new Option(name)));
  if ($("student").selectedIndex !== position()) $("student").selectedIndex = position();
  setText($("who"), names[position()] ?? (queue ? "Choose a submission" : "Loading…"));
  setText($("progress"), queue ? `${position() + 1} of ${entries.length} · ${entries.filter(isLeft).length} to do` : "");
  document.body.dataset.queue = queue ? queueId(queue) : "";
}

function drawQueue({ kind, most, items, prompt, model }) {
  const hasPoints = !["members", "accept"].includes(kind);
  const isJudged = hasPoints && kind !== "adjustment";
  const visible = {
    guide: kind === "written",
    "edit-rubric": kind === "written",
    scoring: hasPoints,
    nothing: isJudged,
    full: isJudged,
    accept: kind === "accept",
    membership: kind === "members",
  };
  for (const [id, isVisible] of Object.entries(visible)) $(id).hidden = !isVisible;
  const ranges = { written: `of ${most}, in place of the items`, adjustment: "added to the total; may be negative" };
  setText($("range"), ranges[kind] ?? `of ${most}`);
  setText($("comment-label"), needsReason(kind) ? "Reason" : "Comment");
  setText($("sum"), whyItemsDoNotAddUp(items, most));
  fill($("prompt"), prompt, () => [element("div", { innerHTML: prompt })]);
  fill($("model"), model, () => [element("div", { innerHTML: model })]);
  fill($("rubric"), items, () => listedItems().map(itemRow));
  const blanks = unmarkedBlanks().length;
  $("blanks").hidden = !blanks;
  setText($("blanks-label"), `Give 0 to the ${blanks} who wrote nothing at all…`);
}

function itemRow(item, at) {
  const box = element("input", { type: "checkbox", value: item.key, onclick: () => currentRecord() && toggleItem(item.key) });
  const worth = element("span", { className: "soft worth" }, `${item.points} pt`);
  return element("label", { className: "item" }, box, at < 9 ? keyHint(String(at + 1)) : "", element("span", {}, item.wording), worth);
}

function drawMark(entry, record) {
  const form = record ? shownForm(record) : { items: [], points: "", comment: "", member: "" };
  for (const box of $("rubric").querySelectorAll("input")) box.checked = form.items.includes(box.value);
  const values = { points: form.points, comment: form.comment, members: form.members ?? entry?.claimed.join(", ") ?? "" };
  for (const [id, value] of Object.entries(values)) {
    setValue($(id), value);
    $(id).readOnly = !record; // disabling it would drop the focus
  }
  const mark = record && latestMark(record);
  const isMembers = mark?.kind === "members" && isSet(mark);
  setText($("score"), isMembers ? "set" : mark ? scoreInWords(mark) : "");
  const isJustUndone = mark && state.undone?.place === state.place && sameMark(state.undone.mark, mark);
  setText($("undone"), isJustUndone ? state.undone.text : "");
  $("changed").hidden = !(entry && isOutdated(entry));
  setText($("changed-why"), entry?.outdated ?? "");
  $("only-this").hidden = !(entry && rivalsOf(entry).length);
  drawMemberChoice(entry?.members ?? [], form.member);
  const [context, isTooHigh] = entry ? contextOf(entry, mark) : ["", false];
  setText($("context"), context);
  $("context").className = isTooHigh ? "failed" : "";
}

function drawSuggestions(entry) {
  const keys = entry ? suggestedKeys(entry) : [];
  for (const box of $("rubric").querySelectorAll("input")) box.parentElement.classList.toggle("suggested", keys.includes(box.value));
  $("suggested").hidden = !keys.length;
  const despite = entry?.steps?.has_false ? ", despite the false step" : "";
  setText($("suggested-label"), `tick the ${keys.length} suggested${despite}`);
}

function drawMemberChoice(members, chosen) {
  const netids = [...new Set([...members, chosen])].filter(Boolean);
  fill($("member"), netids, () => [new Option("the whole submission", ""), ...netids.map((netid) => new Option(netid))]);
  setValue($("member"), chosen);
  const hasChoice = netids.length > 1 || chosen || document.activeElement === $("member");
  $("adjusted").hidden = state.place.kind !== "adjustment" || state.isAnonymous || !hasChoice;
}

// The score that this mark bears on, and whether that is above its maximum.
function contextOf(entry, mark) {
  const { kind, most } = state.queue;
  if (kind === "part") return [`The checks gave ${entry.automatic ?? 0} of ${most}.`, false];
  if (kind !== "adjustment") return ["", false];
  const totals = Object.entries(entry.totals).map(([netid, total]) => {
    const adjustment = ["", netid].includes(mark.member) ? (mark.points ?? 0) : 0;
    return { netid, total: rounded(Math.max(0, total + adjustment)) };
  });
  const owner = (netid) => (totals.length > 1 && !state.isAnonymous ? ` for ${netid}` : "");
  const listed = totals.map(({ netid, total }) => `${total} of ${most}${owner(netid)}`).join(", ");
  const isTooHigh = totals.some(({ total }) => total > most);
  if (!totals.length) return ["This submission counts for nobody.", false];
  return [`Total before any late penalty: ${listed}.${isTooHigh ? " That is above the maximum." : ""}`, isTooHigh];
}
