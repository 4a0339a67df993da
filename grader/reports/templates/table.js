// Rows are sorted and filtered as data, and only the first few hundred are laid out unless asked.
const table = document.getElementById("students");
const filter = document.getElementById("filter");
const more = document.getElementById("more");
const collator = new Intl.Collator(undefined, { numeric: true });
const FIRST_NUMERIC_COLUMN = 3;
// Letters whose accents Unicode does not take apart.
const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
const gradedNames = Array.from(document.getElementById("graded-names").options, (option) => option.value.toLowerCase());
let limit = 300;
const rows = Array.from(table.tBodies[0].rows, (element) => {
  const cells = Array.from(element.cells, (cell) => cell.textContent.trim());
  const words = [...cells.slice(0, FIRST_NUMERIC_COLUMN), element.dataset.more, element.dataset.failing].join(" ");
  return { element, cells, text: searchable(words), failing: element.dataset.failing.toLowerCase().split(" ") };
});

function searchable(text) {
  const unaccented = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  return unaccented.replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter).replaceAll("_", " ");
}

// A function's whole name finds those who fail it, and not also `split_losses` for `split_loss`.
function matcher(word) {
  if (gradedNames.includes(word)) return (row) => row.failing.includes(word);
  const text = searchable(word);
  return (row) => row.text.includes(text);
}

function show() {
  const matchers = filter.value.toLowerCase().split(/\s+/).map(matcher);
  const matching = rows.filter((row) => matchers.every((matches) => matches(row)));
  table.tBodies[0].replaceChildren(...matching.slice(0, limit).map((row) => row.element));
  more.hidden = matching.length <= limit;
  document.getElementById("shown").textContent = `${matching.length} of ${rows.length}`;
}

function sortBy(heading) {
  const column = heading.cellIndex;
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of table.tHead.rows[0].cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const number = (text) => (Number.isNaN(Number(text)) ? -1e9 : Number(text));
  const compare = column < FIRST_NUMERIC_COLUMN ? collator.compare : (a, b) => number(a) - number(b);
  rows.sort((a, b) => sign * compare(a.cells[column], b.cells[column]));
  show();
}

function showAll() {
  limit = Infinity;
  show();
}

for (const heading of table.tHead.rows[0].cells) heading.onclick = () => sortBy(heading);
filter.oninput = show;
more.onclick = showAll;
// After Back, the browser refills the box only once the page has loaded, and sends no event.
window.onpageshow = () => setTimeout(show);
window.onbeforeprint = showAll;
show();
