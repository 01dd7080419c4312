BOARDS.sudoku = {
  columns: 9,
  cell(cell) {
    if (cell === ".!") return html("div", { class: "stuck", title: "no candidates" }, "\u2717");
    if (cell[0] !== ".") return html("div", {}, cell);
    const digits = [..."123456789"].map((digit) => html("span", {}, cell.includes(digit) ? digit : ""));
    return html("div", { class: "candidates" }, ...digits);
  },
  finish(cells) {
    for (let at = 0; at < 9; at++) cells[at].dataset.column = cells[9 * at].dataset.row = at;
  },
};
