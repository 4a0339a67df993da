// A whole queue's marks are held here, so keys act at once. Saves follow one at a time, in order.
const $ = (id) => document.getElementById(id);
const token = new URLSearchParams(location.search).get("token");
let kind, target, queue, position = 0;
let saving = Promise.resolve(), unsaved = 0;

const entry = () => queue.entries[position];
const isSet = ({ mark }) => mark.items.length > 0 || mark.points !== null;
const hasChanged = (item) => isSet(item) && item.mark.fingerprint !== item.fingerprint;
const isOpen = (item) => hasChanged(item) || (item.needed && !isSet(item));
const nameAt = (at) => ($("anonymous").checked ? `Submission ${at + 1}` : queue.entries[at].mark.submission);

async function ask(path, query, body) {
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(`${path}?${new URLSearchParams({ ...query, token })}`, options);
  if (response.ok) return response.json();
  const { error } = await response.json().catch(() => ({ error: response.statusText }));
  throw Object.assign(new Error(error), { status: response.status });
}

function report(text, style = "soft") {
  Object.assign($("status"), { textContent: text, className: style });
}

function inTurn(action) {
  unsaved += 1;
  report("Saving…");
  saving = saving.then(async () => {
    try {
      await action();
      if (unsaved === 1 && $("status").className !== "failed") report("Saved", "passed");
    } catch (error) {
      // Show what is really stored, so that nothing looks saved that is not.
      queue.stale = true;
      await load().catch(() => {});
      const reason = error.status ? error.message : "the server is not running";
      report(`Not saved: ${reason}.`, "failed");
    }
    unsaved -= 1;
  });
}

function save(items) {
  const from = queue, marks = items.map((item) => ({ ...item.mark }));
  inTurn(async () => {
    if (from.stale) return;
    marks.forEach((mark, at) => (mark.revision = items[at].mark.revision));
    (await ask("marks", {}, marks)).forEach((saved, at) => (items[at].mark.revision = saved.revision));
  });
}

function change(fields) {
  if (!queue || !entry()) return;
  if (queue.stale) return report("Not saved. Start `grader review` again, and open its address.", "failed");
  const { mark, fingerprint } = entry();
  const needsReason = ["part", "adjustment"].includes(kind) && (fields.points ?? mark.points) !== null;
  if (needsReason && fields.points !== null && !(fields.comment ?? mark.comment).trim()) {
    return report("Not saved yet: give a reason.", "warn");
  }
  // A comment alone does not say that an old mark still holds.
  const onlyComment = Object.keys(fields).join() === "comment" && isSet(entry());
  Object.assign(mark, fields, onlyComment ? {} : { fingerprint });
  save([entry()]);
  showMark();
}

function toggle(index) {
  if (index >= queue.rubric.length) return;
  const [item] = queue.rubric[index], { items } = entry().mark;
  change({ items: items.includes(item) ? items.filter((other) => other !== item) : [...items, item], points: null });
}

function score({ mark }) {
  const values = new Map(queue.rubric);
  const sum = mark.items.reduce((total, item) => total + (values.get(item) ?? 0), 0);
  return mark.points ?? Number(Math.min(Math.max(sum, 0), queue.most).toFixed(4));
}

function showMark() {
  const item = entry(), open = queue.entries.filter(isOpen).length;
  const withoutPoints = { members: "set", accept: "accepted" }[kind];
  $("score").textContent = isSet(item) ? (withoutPoints ?? `${score(item)} of ${queue.most}`) : "unmarked";
  $("changed").hidden = !hasChanged(item);
  $("progress").textContent = `${position + 1} of ${queue.entries.length} · ${open} to do`;
  $("rubric").querySelectorAll("[type=checkbox]").forEach((box, at) => {
    box.checked = item.mark.items.includes(queue.rubric[at][0]);
  });
  const fields = { points: item.mark.points ?? "", comment: item.mark.comment, members: item.mark.items.join(" ") };
  for (const [id, value] of Object.entries(fields)) if (document.activeElement !== $(id)) $(id).value = value;
  const members = [...new Set([...item.members, item.mark.member])].filter(Boolean);
  $("member").replaceChildren(new Option("the whole submission", ""), ...members.map((netid) => new Option(netid)));
  $("member").value = item.mark.member;
  $("adjusted").hidden = $("anonymous").checked || (members.length < 2 && !item.mark.member);
  const blanks = queue.entries.filter((other) => other.blank && !isSet(other)).length;
  Object.assign($("blanks"), { hidden: !blanks, textContent: `Give 0 to the ${blanks} who wrote nothing at all` });
}

async function go(to) {
  if (!queue?.entries.length) return;
  document.activeElement.blur();
  position = $("student").selectedIndex = (to + queue.entries.length) % queue.entries.length;
  $("who").textContent = nameAt(position);
  $("work").replaceChildren();
  showMark();
  const shown = entry();
  const work = await ask("work", { kind, target, id: shown.mark.submission }).catch(() => null);
  if (shown !== entry()) return;
  if (work === null) $("work").textContent = "This work could not be loaded.";
  else $("work").innerHTML = work; // escaped by the server; the page's policy runs no other script
}

function nextOpen() {
  const count = queue.entries.length;
  for (let step = 1; step <= count; step++) if (isOpen(queue.entries[(position + step) % count])) return go(position + step);
  $("progress").textContent = "Nothing is left to do here.";
}

function listStudents() {
  document.body.classList.toggle("anonymous", $("anonymous").checked);
  localStorage.setItem("anonymous", $("anonymous").checked ? "yes" : "");
  $("student").replaceChildren(...queue.entries.map((_, at) => new Option(nameAt(at))));
  go(position);
}

function rubricRow([item, value], at) {
  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  const box = element("input", { type: "checkbox", onchange: () => toggle(at) });
  const worth = element("input", { type: "number", step: "any", value, title: "Its value, for everyone" });
  worth.onchange = () => {
    if (worth.value === "") return;
    const edit = { part: target, item, points: (queue.rubric[at][1] = Number(worth.value)) };
    inTurn(() => ask("rubric", {}, edit));
    showMark();
  };
  const key = at < 9 ? element("kbd", {}, String(at + 1)) : "";
  return element("div", { className: "item" }, element("label", {}, box, " ", key, " ", item), worth);
}

async function load() {
  const [chosenKind, ...rest] = $("queue").value.split(":");
  const loaded = await ask("queue", { kind: chosenKind, target: rest.join(":") });
  const current = queue && entry()?.mark.submission;
  [kind, target, queue] = [chosenKind, rest.join(":"), loaded];
  position = Math.max(0, queue.entries.findIndex((item) => item.mark.submission === current));
  $("rubric").replaceChildren(...queue.rubric.map(rubricRow));
  $("prompt").innerHTML = queue.prompt;
  $("model").innerHTML = queue.model;
  $("guide").hidden = kind !== "written";
  $("scoring").hidden = ["members", "accept"].includes(kind);
  $("nothing").hidden = $("full").hidden = kind === "accept";
  $("accept").hidden = kind !== "accept";
  $("membership").hidden = kind !== "members";
  $("shortcuts").hidden = ["members", "adjustment"].includes(kind);
  $("range").textContent = { written: "in place of the items", adjustment: "added to the total; may be negative" }[kind] ?? "";
  $("comment-label").textContent = ["part", "adjustment"].includes(kind) ? "Reason" : "Comment";
  listStudents();
  document.body.dataset.queue = $("queue").value;
}

const typedPoints = () => ($("points").value === "" ? null : Number($("points").value));
const buttons = {
  previous: () => go(position - 1),
  next: () => go(position + 1),
  unmarked: nextOpen,
  confirm: () => change({}),
  nothing: () => change({ items: [], points: 0 }),
  full: () => change({ items: [], points: queue.most }),
  accept: () => change({ items: ["yes"] }),
  clear: () => change({ items: [], points: null }),
  blanks: () => {
    const blank = queue.entries.filter((item) => item.blank && !isSet(item));
    for (const { mark, fingerprint } of blank) Object.assign(mark, { points: 0, fingerprint });
    save(blank);
    showMark();
  },
};
const keys = { k: "previous", ArrowLeft: "previous", j: "next", ArrowRight: "next", n: "unmarked", y: "confirm", 0: "nothing", f: "full", a: "accept", u: "clear", h: "anonymous" };

for (const [id, action] of Object.entries(buttons)) $(id).onclick = action;
$("queue").onchange = () => {
  if (queue) queue = { ...queue, entries: [] }; // no key may act on the queue that is being left
  saving = saving.then(load).catch(() => report("The server is not running.", "failed"));
};
$("student").onchange = () => go($("student").selectedIndex);
$("anonymous").onchange = listStudents;
$("points").onchange = () => change({ points: typedPoints(), comment: $("comment").value });
$("comment").oninput = () => {
  const points = typedPoints();
  change({ comment: $("comment").value, ...(points === entry().mark.points ? {} : { points }) });
};
$("member").onchange = () => change({ member: $("member").value });
$("members").onchange = () => change({ items: $("members").value.toLowerCase().split(/[\s,;]+/).filter(Boolean) });
window.onbeforeunload = (event) => void (unsaved && event.preventDefault());
document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !queue?.entries.length) return;
  if (event.target.matches("textarea, select, input:not([type=checkbox])")) {
    if (event.key === "Escape" || (event.key === "Enter" && event.target.matches("input"))) event.target.blur();
    return;
  }
  if (/^[1-9]$/.test(event.key)) toggle(Number(event.key) - 1);
  else if (event.key === "c" || event.key === "p") $(event.key === "c" ? "comment" : "points").focus();
  else if (event.key in keys && $(keys[event.key]).offsetParent) $(keys[event.key]).click();
  else return;
  event.preventDefault();
};

$("anonymous").checked = Boolean(localStorage.getItem("anonymous"));
$("queue").onchange();
