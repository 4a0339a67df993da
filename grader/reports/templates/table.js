// Rows are sorted and filtered as data, and only the first few hundred are laid out unless asked.
const table = document.getElementById("students");
const filter = document.getElementById("filter");
const more = document.getElementById("more");
const collator = new Intl.Collator(undefined, { numeric: true });
const FIRST_NUMERIC_COLUMN = 3;
let limit = 300;
const rows = Array.from(table.tBodies[0].rows, (element) => {
  const cells = Array.from(element.cells, (cell) => cell.textContent.trim());
  const words = [...cells.slice(0, FIRST_NUMERIC_COLUMN), element.dataset.more].join(" ");
  return { element, cells, text: searchable(words) };
});

function searchable(text) {
  return text.toLowerCase().replaceAll("_", " ");
}

function show() {
  const words = searchable(filter.value).split(/\s+/);
  const matching = rows.filter((row) => words.every((word) => row.text.includes(word)));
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
window.onbeforeprint = showAll;
show();
