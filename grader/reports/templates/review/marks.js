// Marks, and forms: what the fields hold, which may not be a mark yet. Nothing here has state.
export const NOBODY = "nobody";
const MAX_COMMENT = 20_000;
const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/;
const NO_NETID = /^(and|with|or|[^\p{L}\p{N}]*)$/u;

export const needsReason = (kind) => kind === "part" || kind === "adjustment";
export const isSet = (mark) => mark.items.length > 0 || mark.points !== null;
export const rounded = (points) => Number(points.toFixed(4));
export const signed = (points) => (points > 0 ? `+${points}` : String(points));

export function sameMark(one, other) {
  // The server stamps an adjustment itself.
  const judgement = (mark) => [mark.items, mark.points, mark.comment, mark.member, mark.kind === "adjustment" || !isSet(mark) || mark.fingerprint];
  return JSON.stringify(judgement(one)) === JSON.stringify(judgement(other));
}

export function formOf({ kind, items, points, comment, member, fingerprint }) {
  const members = kind === "members" && items.length ? items.join(", ") : null;
  return { items, points: String(points ?? ""), members, comment, member, fingerprint };
}

// NaN if it is no number, and null if it is empty.
export function readNumber(text) {
  const typed = text.trim().replace("−", "-");
  if (!typed) return null;
  return NUMBER.test(typed) ? rounded(Number(typed.replace(",", "."))) : NaN;
}

export function writtenScore(mark, items, most) {
  const counted = items.filter((item) => !item.removed && mark.items.includes(item.key));
  const sum = counted.reduce((total, item) => total + item.points, 0);
  return rounded(Math.min(Math.max(mark.points ?? sum, 0), most));
}

// Gives a `mark`, a `problem`, or both where the TA only has to confirm it.
export function readForm(form, stored, queue, entry) {
  const refused = (message) => ({ problem: { kind: "invalid", message } });
  const incomplete = (message) => ({ problem: { kind: "incomplete", message } });
  const points = readNumber(form.points);
  const least = queue.kind === "adjustment" ? -queue.most : 0;
  if (Number.isNaN(points)) return refused(`“${form.points}” is not a number`);
  if (points < least || points > queue.most) return refused(`the points must lie between ${least} and ${queue.most}`);
  if (form.comment.length > MAX_COMMENT) return refused(`a comment has at most ${MAX_COMMENT} characters`);

  const { items, member, fingerprint } = form;
  const mark = { ...stored, items, points, comment: form.comment.toWellFormed(), member, fingerprint };
  if (needsReason(queue.kind)) {
    const hasReason = Boolean(form.comment.trim());
    if (points !== null && !hasReason) return incomplete("give a reason");
    if (points === null && hasReason && form.comment !== stored.comment) return incomplete("give the points");
  }
  return queue.kind === "members" ? readMembers(mark, form.members ?? "", stored, queue.known, entry.claimed) : { mark };
}

function readMembers(partial, text, stored, known, claimed) {
  const pieces = text.toLowerCase().split(/[,;]/).map((piece) => piece.trim());
  const words = pieces.flatMap((piece) => (known.includes(piece) ? [piece] : piece.split(/\s+/)));
  const netids = [...new Set(words.filter(Boolean))];
  const mark = { ...partial, items: netids };
  if (!netids.length || netids.join() === stored.items.join()) return { mark };

  const unknown = netids.filter((netid) => netid !== NOBODY && !known.includes(netid));
  if (unknown.some((word) => NO_NETID.test(word))) {
    return { problem: { kind: "invalid", message: `“${text}” is no list of NetIDs. Give only NetIDs, with commas between them` } };
  }
  const dropped = netids.includes(NOBODY) ? [] : claimed.filter((netid) => !netids.includes(netid));
  const doubts = [];
  if (unknown.length) doubts.push(`nobody in this class is known as ${unknown.join(" or ")}`);
  if (dropped.length) doubts.push(`it would no longer count for ${dropped.join(", ")}`);
  return doubts.length ? { mark, problem: { kind: "question", message: doubts.join(", and ") } } : { mark };
}
