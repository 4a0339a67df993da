// What the step checker says of a written answer: the ticks that it suggests, and an order to mark in.
import { state } from "./state.js";

const listedKeys = (queue) => queue.items.filter((item) => !item.removed).map((item) => item.key);

export const suggestedKeys = (entry, queue = state.queue) => listedKeys(queue).filter((key) => entry?.steps?.suggested.includes(key));

// Those with no false step come first, the most items first; then false ones; then those with no step.
function rankOf(entry, queue) {
  if (!entry.steps?.count) return [2, 0];
  return [entry.steps.has_false ? 1 : 0, -suggestedKeys(entry, queue).length];
}

export const hasSteps = (queue) => queue.entries.some((entry) => entry.steps);

// In place. Each entry's `number` is its place in the class's own order.
export function putInOrder(queue) {
  const keyOf = (entry) => [...(state.isByState ? rankOf(entry, queue) : []), entry.number];
  const difference = (one, other) => one.map((value, at) => value - other[at]).find(Boolean) ?? 0;
  queue.entries.sort((one, other) => difference(keyOf(one), keyOf(other)));
}
