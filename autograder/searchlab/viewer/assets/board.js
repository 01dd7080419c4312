// Whichever board the code is holding, above the case as text.
SCENES.board = function ({ text }) {
  const root = html("div");
  const PIECES = Object.fromEntries([..."KQRBNPkqrbnp"].map((letter, at) => [letter, String.fromCharCode(0x2654 + at, 0xfe0e)]));
  let before = [];

  function styleOf(kind) {
    if (/Sudoku/.test(kind)) return "sudoku";
    if (/Tiles/.test(kind)) return "tiles";
    if (/Chess/.test(kind)) return "chess";
    if (/TicTacToe/.test(kind)) return "marks";
    return /ConnectFour|Othello/.test(kind) ? "discs" : "text";
  }

  function sudokuCell(cell) {
    if (cell === ".!") return html("div", { class: "stuck", title: "no candidates" }, "\u2717");
    if (cell[0] !== ".") return html("div", {}, cell);
    const digits = [..."123456789"].map((digit) => html("span", {}, cell.includes(digit) ? digit : ""));
    return html("div", { class: "candidates" }, ...digits);
  }

  function drawCell(style, cell) {
    if (style === "sudoku") return sudokuCell(cell);
    if (style === "tiles") return cell === "0" ? html("div", { class: "blank" }) : html("div", {}, cell);
    if (cell === ".") return html("div");
    if (style === "chess") return html("div", { title: cell }, PIECES[cell] || cell);
    if (style !== "discs") return html("div", {}, cell);
    return html("div", {}, html("span", { class: /[XB]/.test(cell) ? "disc dark" : "disc" }, cell));
  }

  function drawBoard({ board, chosen, wrong = [] }) {
    const [kind, ...lines] = board.split("\n");
    const style = styleOf(kind);
    if (style === "text") return html("pre", {}, lines.join("\n"));
    const turn = /to move$/.test(lines.at(-1)) ? lines.pop() : "";
    const rows = lines.map((line) => line.trim().split(/\s+/));
    const columns = style === "sudoku" ? 9 : Math.max(...rows.map((row) => row.length));
    // A row of column names is one short when the other rows start with their number.
    const cells = rows.flatMap((row) => (row.length === columns - 1 ? ["", ...row] : row));
    const isHeading = (row) => /^(abc|123)/.test(row.join(""));
    const isLabel = (cell, at) => /discs|chess/.test(style) && (/\d/.test(cell) || isHeading(rows[Math.floor(at / columns)]));
    const drawn = cells.map((cell, at) => (isLabel(cell, at) ? html("div", { class: "label" }, cell) : drawCell(style, cell)));
    const changed = drawn.filter((_, at) => before.length === cells.length && cells[at] !== before[at] && cells[at][0] !== ".");
    for (const cell of drawn[chosen] ? [drawn[chosen]] : changed.length <= 12 ? changed : []) cell.classList.add("changed");
    for (const at of wrong) drawn[at].classList.add("faulty");
    for (let at = 0; style === "sudoku" && at < 9; at++) {
      drawn[at].dataset.column = drawn[9 * at].dataset.row = at;
    }
    before = cells;
    const grid = html("div", { class: `board ${style}`, style: `--columns:${columns}` }, ...drawn);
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
