// Small helpers for the page's elements.
export const $ = (id) => document.getElementById(id);

export const isTyping = () => document.activeElement.matches("textarea, input[type=text]");

// The work then has the keys: shortcuts run, and Space scrolls it.
export const focusWork = () => $("work").focus({ preventScroll: true });

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const keyHint = (key) => element("kbd", {}, key);

const drawnFrom = new WeakMap();

// Rebuilds only when `facts` differ, so that focus and a click under way are not lost.
export function fill(container, facts, makeChildren) {
  const signature = JSON.stringify(facts);
  if (drawnFrom.get(container) === signature) return;
  drawnFrom.set(container, signature);
  container.replaceChildren(...makeChildren());
}

// Setting even the same value would move the cursor.
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

// Also tells a screen reader only of what is new.
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}
