"use strict";
PLAYGROUNDS.sudoku = function ({ problem, changed }) {
  const EXAMPLES = {
    Gentle: ".91...268.34..9....6..273.9..5.6..7..43..1.26..62.581335.4....2....3..8.6..5...3.",
    "Needs guesses": ".9....268.34..9....6..2.3....5.6..7..4...1..6...2.5.1....4....2.......8.6..5.....",
    Hard: "....45..61......39..8...1...3.9......5.......7....14.2..2...6.......3..498...2...",
    Empty: ".".repeat(81),
  };
  problem ??= EXAMPLES["Needs guesses"];
  let selected = 0;
  const views = [], text = html("input", { type: "text", class: "grows", spellcheck: "false", value: problem });
  const complaint = html("span", { class: "quiet", role: "status" });

  function edit(puzzle) {
    problem = text.value = puzzle;
    complaint.textContent = "";
    changed();
  }

  const write = (clue) => edit(problem.slice(0, selected) + clue + problem.slice(selected + 1));

  // A puzzle may be pasted as it is printed, with spaces and rules between its squares.
  text.oninput = () => {
    const squares = text.value.replace(/[\s|+,/\u2500-\u257F]|-{2,}/g, "").replace(/[0_*-]/g, ".");
    if (/^[.1-9]{81}$/.test(squares)) edit(squares);
    else complaint.textContent = `A puzzle is 81 squares, each 1 to 9, or . or 0 for a blank. This has ${squares.length}.`;
  };

  function view() {
    const root = html("div", { class: "sudoku", role: "group", "aria-label": "The Sudoku" });
    const cells = range(81).map((square) => {
      const cell = button("", () => cell.focus());
      cell.addEventListener("focus", () => {
        selected = square;
        for (const each of views) each.forEach((other, at) => other.toggleAttribute("data-selected", at === square));
      });
      cell.addEventListener("keydown", (event) => {
        if (event.ctrlKey || event.metaKey || !/^([0-9. ]|Backspace|Delete)$/.test(event.key)) return;
        event.preventDefault();
        write(/[1-9]/.test(event.key) ? event.key : ".");
      });
      return cell;
    });
    views.push(cells);
    cells[selected].toggleAttribute("data-selected");
    roving(root, range(9).map((row) => cells.slice(9 * row, 9 * row + 9)));
    root.append(...cells);

    function show(drawing, step) {
      const marks = drawing?.boards[step].split(" ") ?? [...problem], isLast = step === drawing?.boards.length - 1;
      cells.forEach((cell, square) => {
        const mark = marks[square] ?? ".", isOpen = mark[0] === ".", isClue = problem[square] !== ".";
        const kinds = [isClue && "clue", drawing?.chosen[step].includes(square) && "chosen", drawing && (mark === "." || (isLast && drawing.wrong.includes(square))) && "wrong"];
        cell.className = kinds.filter(Boolean).join(" ");
        if (cell.dataset.mark === mark) return;
        cell.dataset.mark = mark;
        cell.setAttribute("aria-label", `Row ${Math.floor(square / 9)}, column ${square % 9}: ${isOpen ? `open ${mark.slice(1)}` : mark}`);
        put(cell, isOpen ? html("small", {}, ...range(9).map((at) => html("i", {}, mark.includes(at + 1) && at + 1))) : html("span", {}, mark));
      });
      if (drawing?.dead) return { Boards: step.toLocaleString("en"), "Dead ends": drawing.dead.slice(0, step).filter(Boolean).length };
    }
    return { root, show };
  }

  const pad = html("div", { class: "segments", role: "group", "aria-label": "Write a clue" }, ...[..."123456789."].map((clue) => button(clue === "." ? "Blank" : clue, () => write(clue))));
  const tools = toolbar(menu("Examples", Object.keys(EXAMPLES), (name) => edit(EXAMPLES[name])), pad, field("Paste", text), complaint);
  const legend = ["Bold digits are clues.", "Small ones are the values left.", "A ring marks the entry that your code chose."].map((words) => html("li", {}, words));
  return { tools, legend, view, problem: () => problem };
};
