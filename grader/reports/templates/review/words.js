// Marks, queues and changes, as the page says them.
import { element } from "./dom.js";
import { isSet, signed, writtenScore } from "./marks.js";
import { queueId, state } from "./state.js";

export const labelOf = (place) => state.overview.find((queue) => queueId(queue) === queueId(place))?.label ?? queueId(place);

export function scoreInWords(mark) {
  if (!isSet(mark)) return "unmarked";
  if (mark.kind === "accept") return "accepted";
  if (mark.kind === "members") return `counts for ${mark.items.join(", ")}`;
  if (mark.kind === "adjustment") return signed(mark.points);
  if (!state.queue || queueId(mark) !== queueId(state.queue)) return "marked";
  return `${mark.points ?? writtenScore(mark, state.queue.items, state.queue.most)} of ${state.queue.most}`;
}

export const inWords = (mark) => scoreInWords(mark) + (mark.comment ? `, “${mark.comment.slice(0, 300)}”` : "");

// The latest first.
export function historyLines(changes) {
  return changes.toReversed().map(({ at, marker, before, after }) => {
    const when = element("span", { className: "soft" }, `${new Date(at).toLocaleString()}, ${marker}: `);
    return element("li", {}, when, `${before} → ${after}`);
  });
}
