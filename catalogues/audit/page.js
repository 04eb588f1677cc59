"use strict";

// The page is whole without this: it adds only the search, the filter and the opening of rows.
const rows = [...document.querySelectorAll("#rows details")];
const form = document.getElementById("filters");
const search = document.getElementById("search");
const verdict = document.getElementById("verdict");
const shown = document.getElementById("shown");
let texts = null;

// Cells are joined with spaces, so that no match spans two of them.
function textOf(row) {
  return [...row.querySelectorAll("summary > *, dd, td")].map((cell) => cell.textContent).join(" ").toLowerCase();
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const wanted = verdict.value;
  if (words.length > 0 && texts === null) texts = rows.map(textOf);
  let count = 0;
  rows.forEach((row, index) => {
    const isWanted = wanted === "" || (wanted === "weak" ? "weak" in row.dataset : row.dataset.verdict === wanted);
    const fits = isWanted && words.every((word) => texts[index].includes(word));
    if (row.hidden === fits) row.hidden = !fits;
    if (fits) count += 1;
  });
  shown.value = `${count} of ${rows.length} rows`;
}

function showAll() {
  search.value = "";
  verdict.value = "";
  filter();
}

function openLinkedRow() {
  const row = document.getElementById(location.hash.slice(1));
  if (!rows.includes(row)) return;
  if (row.hidden) showAll();
  row.open = true;
  row.scrollIntoView();
}

form.hidden = false;
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", openLinkedRow);
// A printed copy must not leave out the rows that a filter hides.
addEventListener("beforeprint", showAll);
filter();
openLinkedRow();
