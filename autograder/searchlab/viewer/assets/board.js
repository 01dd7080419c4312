// A style of board makes the element for each `cell`. It may fix the number of `columns`, say that
// its rows and columns are `labelled`, and `finish` the cells. Any other style is shown as text.
const PIECES = Object.fromEntries([..."KQRBNPkqrbnp"].map((letter, at) => [letter, String.fromCharCode(0x2654 + at, 0xfe0e)]));
const orEmpty = (draw) => (cell) => (cell === "." ? html("div") : draw(cell));
const BOARDS = {
  __proto__: null,
  marks: { cell: orEmpty((cell) => html("div", {}, cell)) },
  chess: { labelled: true, cell: orEmpty((cell) => html("div", { title: cell }, PIECES[cell] || cell)) },
  discs: { labelled: true, cell: orEmpty((cell) => html("div", {}, html("span", { class: /[XB]/.test(cell) ? "disc dark" : "disc" }, cell))) },
};

// Whichever board the code is holding, above the case as text.
SCENES.board = function ({ text }) {
  const root = html("div");
  let before = [];

  function drawBoard({ board, chosen, stuck, wrong = [] }) {
    const [style, ...lines] = board.split("\n");
    const look = BOARDS[style];
    if (!look) return html("pre", {}, lines.join("\n"));
    const turn = /to move$/.test(lines.at(-1)) ? lines.pop() : "";
    const rows = lines.map((line) => line.trim().split(/\s+/));
    const columns = look.columns ?? Math.max(...rows.map((row) => row.length));
    // A row of column names is one short when the other rows start with their number.
    const cells = rows.flatMap((row) => (row.length === columns - 1 ? ["", ...row] : row));
    const isHeading = (row) => /^(abc|123)/.test(row.join(""));
    const isLabel = (cell, at) => look.labelled && (/\d/.test(cell) || isHeading(rows[Math.floor(at / columns)]));
    const drawn = cells.map((cell, at) => (isLabel(cell, at) ? html("div", { class: "label" }, cell) : look.cell(cell)));
    const changed = drawn.filter((_, at) => before.length === cells.length && cells[at] !== before[at] && cells[at][0] !== ".");
    for (const cell of drawn[chosen] ? [drawn[chosen]] : changed.length <= 12 ? changed : []) cell.classList.add("changed");
    for (const at of wrong) drawn[at].classList.add("faulty");
    look.finish?.(drawn);
    before = cells;
    const grid = html("div", { class: `board ${style}${stuck ? " dead-end" : ""}`, style: `--columns:${columns}` }, ...drawn);
    return html("div", {}, grid, turn && html("p", { class: "about" }, turn));
  }

  return {
    root,
    legend: [],
    element: () => null,
    update(name, state) {
      if (name === VIEW) root.replaceChildren(state.board ? drawBoard(state) : "", state.caption ? html("p", { class: "about" }, state.caption) : "");
    },
    extra: () => (text ? [html("h2", {}, "The case"), html("pre", {}, text)] : []),
  };
};
