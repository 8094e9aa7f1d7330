"use strict";

/**
 * @typedef {{name: string, heading: string, input: string, answer: string}} Case
 * @typedef {[verdict: number, output: number, note: number, milliseconds: number | null]} Cell
 * @typedef {{name: string, id: string, solution: string, tool: string, passed: number, total: number,
 *   score: number | null, earned: (number | null)[], slowest: number | null, memory: number | null,
 *   firstFailure: string, hint: string, cause: string, cells: Cell[]}} Line
 * @typedef {{isClass: boolean, groups: string[], cases: Case[], lines: Line[], texts: string[], words: Record<string, string>, labels: Record<string, string>}} Book
 * @typedef {{heading: string, key: (line: Line) => string | number | null, shown?: (line: Line) => string}} Column
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Book} */
const book = JSON.parse(byId("book").textContent ?? "");
const { words } = book;
/** The verdicts of a case that was tried and failed. */
const FAILURES = ["WA", "TLE", "MLE", "OLE", "RE", "differ", "missing"];
const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * Strings become text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {() => void} onClick
 */
function button(text, onClick) {
  const made = element("button", "", text);
  made.addEventListener("click", onClick);
  return made;
}

/**
 * @param {Line} line
 * @param {number} index
 */
const verdict = (line, index) => (line.cells[index] ? book.texts[line.cells[index][0]] : "");

/** @param {string} name */
const label = (name) => book.labels[name] ?? name;

/** @type {HTMLElement | null} Where the focus was when the panel opened. */
let openedFrom = null;

function closeDetails() {
  if (byId("details").hidden) return;
  byId("details").hidden = true;
  openedFrom?.focus();
}

/**
 * Makes the rows one tab stop, in which the arrow keys move.
 * @param {HTMLElement} grid
 * @param {string} rowSelector
 * @param {string} cellSelector
 */
function withArrowKeys(grid, rowSelector, cellSelector) {
  /** @param {Element} row */
  const stopsOf = (row) => Array.from(row.querySelectorAll(cellSelector), (cell) => /** @type {HTMLElement} */ (cell.querySelector("button") ?? cell));
  const rows = () => Array.from(grid.querySelectorAll(rowSelector));
  const stops = rows().flatMap(stopsOf);
  stops.forEach((stop, index) => (stop.tabIndex = index === 0 ? 0 : -1));
  let [current] = stops;
  grid.addEventListener("focusin", ({ target }) => {
    current.tabIndex = -1;
    current = /** @type {HTMLElement} */ (target);
    current.tabIndex = 0;
  });
  grid.addEventListener("keydown", (event) => {
    const far = event.ctrlKey ? Infinity : 0;
    /** @type {Record<string, [number, number]>} */
    const moves = {
      ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1],
      PageUp: [-10, 0], PageDown: [10, 0], Home: [-far, -Infinity], End: [far, Infinity],
    };
    const [move, row] = [moves[event.key], current.closest(rowSelector)];
    if (!move || !row || event.altKey) return;
    event.preventDefault();
    /** @type {<T>(all: T[], from: T, by: number) => T} */
    const step = (all, from, by) => all[Math.max(0, Math.min(all.length - 1, all.indexOf(from) + by))];
    const [column, next] = [stopsOf(row).indexOf(current), stopsOf(step(rows(), row, move[0]))];
    step(next, next[Math.min(column, next.length - 1)], move[1]).focus();
  });
}

/**
 * Shows a student's hint, with one case if there is one, in the panel at the bottom.
 * @param {Line} line
 * @param {number} index
 */
function showDetails(line, index = line.cells.findIndex((_, at) => FAILURES.includes(verdict(line, at)))) {
  const [cell, chosen] = [line.cells[index], book.cases[index]];
  /** @type {[string, string, string][]} */
  const parts = [[words.hint, line.hint, "wrapped"]];
  if (cell) {
    parts.push([words.input, chosen.input, ""], [words.answer, chosen.answer, ""], [words.output, book.texts[cell[1]], "wrapped"]);
    if (book.texts[cell[2]] !== line.hint) parts.push([words.note, book.texts[cell[2]], "wrapped"]);
  }
  const time = cell && cell[3] !== null ? `, ${cell[3]} ms` : "";
  const boxes = parts
    .filter(([heading, text]) => text || heading === words.output)
    .map(([heading, text, look]) => element("div", "", element("h3", "", heading), element("pre", look, text || words.nothing)));
  const panel = byId("details");
  openedFrom = /** @type {HTMLElement | null} */ (document.activeElement);
  panel.replaceChildren(
    button(words.close, closeDetails),
    element("h2", "", cell ? `${line.name}: ${label(verdict(line, index))}, ${chosen.name}${time}` : line.name),
    element("div", "case", ...boxes),
    element("p", "faint wrapped", line.solution),
  );
  panel.hidden = false;
  panel.scrollTop = 0;
  panel.focus();
}

/**
 * Fills a table whose rows can be sorted by any column. Empty values always come last.
 * @param {HTMLElement} table
 * @param {Column[]} columns
 * @param {(line: Line) => HTMLElement[]} cellsAfterName
 */
function sortableTable(table, columns, cellsAfterName) {
  const rows = book.lines.map((line) => ({
    line,
    row: element("tr", "", element("th", "", button(line.name, () => showDetails(line))), ...cellsAfterName(line)),
  }));
  const body = element("tbody", "", ...rows.map(({ row }) => row));
  const headings = columns.map(({ heading, key }) => {
    const cell = element("th", "", button(heading, () => {
      const sign = cell.ariaSort === "ascending" ? -1 : 1;
      headings.forEach((other) => other.removeAttribute("aria-sort"));
      cell.ariaSort = sign > 0 ? "ascending" : "descending";
      rows.sort((first, second) => {
        const [a, b] = [key(first.line) ?? "", key(second.line) ?? ""];
        if (a === "" || b === "") return Number(a === "") - Number(b === "");
        return sign * (typeof a === "number" && typeof b === "number" ? a - b : collator.compare(`${a}`, `${b}`));
      });
      body.append(...rows.map(({ row }) => row));
    }));
    return cell;
  });
  table.append(element("thead", "", element("tr", "", ...headings)), body);
}

/** @type {Column} */
const nameColumn = { heading: book.isClass ? words.student : words.solution, key: (line) => line.name };

function drawMarks() {
  /** @type {Column[]} */
  const columns = [
    { heading: words.score, key: (line) => line.score, shown: (line) => line.score?.toFixed(1) ?? "" },
    ...book.groups.map((heading, index) => ({
      heading,
      key: (/** @type {Line} */ { earned }) => (earned[index] === null ? null : Math.round(earned[index] * 100) / 100),
    })),
    { heading: words.passed, key: (line) => line.passed, shown: (line) => `${line.passed}/${line.total}` },
    { heading: words.cause, key: (line) => line.cause },
    { heading: words["first-failure"], key: (line) => line.firstFailure },
    { heading: `${words.slowest} (ms)`, key: (line) => line.slowest },
    { heading: `${words.memory} (MB)`, key: (line) => line.memory },
    { heading: words.tool, key: (line) => line.tool },
  ];
  if (book.lines.some((line) => line.id)) columns.unshift({ heading: words.id, key: (line) => line.id });
  sortableTable(byId("marks"), [nameColumn, ...columns], (line) =>
    columns.map(({ key, shown }) => element("td", typeof key(line) === "number" ? "number" : "", shown?.(line) ?? `${key(line) ?? ""}`)),
  );
  withArrowKeys(byId("marks"), "tr", "th, td");
}

function drawCases() {
  const table = byId("cases");
  /** @type {Column[]} */
  const columns = book.cases.map(({ heading }, index) => ({ heading, key: (line) => verdict(line, index) }));
  /** @type {WeakMap<EventTarget, Line>} */
  const owners = new WeakMap();
  sortableTable(table, [nameColumn, ...columns], (line) =>
    book.cases.map((_, index) => {
      const cell = element("td", "", label(verdict(line, index)));
      cell.dataset.verdict = verdict(line, index);
      owners.set(cell, line);
      return cell;
    }),
  );
  table.style.setProperty("--row-width", `calc(min(13rem, 36vw) + ${book.cases.length} * 3.1rem)`);
  const failures = book.cases.map((_, index) => book.lines.filter((line) => FAILURES.includes(verdict(line, index))).length);
  table.firstElementChild?.append(element("tr", "failures", ...[words.failures, ...failures].map((text) => element("th", "", `${text}`))));
  const most = failures.reduce((first, second) => Math.max(first, second), 1);
  const hardest = [...failures.keys()].filter((index) => failures[index] === most);
  for (const row of Array.from(table.querySelectorAll("thead tr"))) hardest.forEach((index) => row.children[index + 1].classList.add("most"));
  const names = hardest.slice(0, 5).map((index) => book.cases[index].heading).join(", ");
  if (names) byId("most").append(`${words["most-failed"]} ${names}${hardest.length > 5 ? ", …" : ""} (${most})`);
  withArrowKeys(table, "tr", "th, td");

  /** @param {Event} event */
  const choose = (event) => {
    const { target } = event;
    const line = target && owners.get(target);
    if (!line || !(target instanceof HTMLTableCellElement)) return;
    event.preventDefault();
    table.querySelector(".chosen")?.classList.remove("chosen");
    target.classList.add("chosen");
    showDetails(line, target.cellIndex - 1);
  };
  table.addEventListener("click", choose);
  table.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && choose(event));
}

function drawSpread() {
  const scores = book.lines.map(({ score }) => score);
  /** @type {[string, number][]} */
  const bands = [["100", scores.filter((score) => score === 100).length]];
  for (let least = 90; least >= 0; least -= 10) {
    bands.push([`${least}–${least + 9}`, scores.filter((score) => score !== null && score >= least && score < least + 10).length]);
  }
  bands.push([words["no-score"], scores.filter((score) => score === null).length]);
  const most = Math.max(1, ...bands.map(([, count]) => count));
  for (const [label, count] of bands) {
    const bar = element("i", "");
    bar.style.width = `${(100 * count) / most}%`;
    byId("spread").append(element("span", "number", label), bar, element("span", "count", `${count}`));
  }
}

function drawCauses() {
  const causes = [...new Set(book.lines.map(({ cause }) => cause))].filter(Boolean);
  const groups = causes.map((cause) => book.lines.filter((line) => line.cause === cause));
  for (const lines of groups.sort((a, b) => b.length - a.length)) {
    const names = lines.flatMap((line) => [" ", button(line.name, () => showDetails(line))]);
    byId("causes").append(element("p", "", element("b", "", `${lines[0].cause} (${lines.length}):`), ...names));
  }
  if (groups.length === 0) byId("causes").append(words["nobody-failed"]);
  else withArrowKeys(byId("causes"), "p", "button");
}

drawSpread();
drawCauses();
drawMarks();
drawCases();
document.addEventListener("keydown", (event) => event.key === "Escape" && closeDetails());
