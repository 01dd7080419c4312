"use strict";
const rounded = (value) => (typeof value === "number" ? String(Math.round(value * 100) / 100) : "");
const heat = (value, values) => `--heat:${Math.round((45 * Math.max(0, value ?? 0)) / Math.max(1, ...values))}%`;

PLAYGROUNDS.tiles = function ({ problem, changed }) {
  const GOAL = [1, 2, 3, 4, 5, 6, 7, 8, 0], MOST_MOVES = 200;
  const movable = (state) => range(9).filter((at, _, __, blank = state.indexOf(0)) => Math.abs((at % 3) - (blank % 3)) + Math.abs(Math.floor(at / 3) - Math.floor(blank / 3)) === 1);
  const slid = (state, at) => state.map((tile, square) => (square === at ? 0 : tile || state[at]));
  const placeIn = (walk, state) => walk.findIndex((other) => String(other) === String(state));

  function shuffled(moves) {
    const walk = [GOAL];
    while (walk.length <= moves) {
      const next = pick(movable(walk[0]).map((at) => slid(walk[0], at)).filter((state) => placeIn(walk, state) < 0));
      if (!next) break;
      walk.unshift(next);
    }
    return walk;
  }

  problem ??= shuffled(20);
  const edit = (walk) => walk.length <= MOST_MOVES && ((problem = walk), changed());

  function chart({ values, flawed }, step) {
    const moves = values.length - 1, top = Math.max(moves, ...values, 1);
    const x = (at) => 26 + (264 * at) / Math.max(moves, 1), y = (value) => 130 - (118 * Math.max(0, value)) / top;
    return [
      svg("path", { class: "axes", d: "M26 8V130H294" }),
      svg("text", { x: 12, y: 16 }, rounded(top)),
      svg("text", { x: 12, y: 133 }, "0"),
      svg("text", { x: 160, y: 145 }, "steps back to the goal"),
      svg("path", { class: "now", d: `M${x(step)} 8V130` }),
      svg("path", { class: "bound", d: `M${x(0)} ${y(moves)}L${x(moves)} ${y(0)}` }),
      svg("polyline", { class: "estimates", points: values.map((value, at) => [x(at), y(value)]).join(" ") }),
      ...flawed.map((at) => svg("text", { class: "flaw", x: x(at), y: y(values[at]) + 5 }, "\u2717")),
    ];
  }

  function view() {
    const board = html("div", { class: "tiles", role: "group", "aria-label": "The puzzle" });
    const plot = svg("svg", { class: "chart", viewBox: "0 0 300 150", role: "img", "aria-label": "Your estimates along the walk" });
    function show(drawing, step) {
      const walk = problem.slice(step), state = walk[0];
      // A move onto the walk shortens it.
      const slide = (at, next = slid(state, at)) => movable(state).includes(at) && edit(placeIn(walk, next) < 0 ? [next, ...walk] : walk.slice(placeIn(walk, next)));
      const tiles = state.map((tile, at) => button(tile || "", () => slide(at), { class: !tile ? "blank" : tile === GOAL[at] ? "home" : "", "aria-label": tile ? `Tile ${tile}` : "The blank" }));
      roving(board, range(3).map((row) => tiles.slice(3 * row, 3 * row + 3)));
      redraw(board, ...tiles);
      put(plot, ...(drawing ? chart(drawing, step) : []));
      return { ...(drawing && { h: rounded(drawing.values[step]) }), "Moves to go": walk.length - 1 };
    }
    return { root: html("div", { class: "tiles-view" }, board, plot), show };
  }

  const line = (words, kind) => legendItem(words, svg("g", { class: "chart" }, svg("path", { class: kind, d: "M-10 0H10" })));
  const legend = [line("your estimate", "estimates"), line("moves to go on this walk: the true cost is at most that", "bound")];
  const tools = toolbar(button("Shuffle", () => edit(shuffled(20))), button("Shuffle well", () => edit(shuffled(50))), button("Back to the goal", () => edit([GOAL])));
  return { tools, legend, view, restsAtStart: true, problem: () => problem };
};

PLAYGROUNDS.distances = function ({ settings: { width, height }, problem = [6, 2], changed }) {
  function view() {
    const root = html("div", { class: "heat", style: `--columns:${width}`, role: "group", "aria-label": "The grid" });
    function show(drawing) {
      const cell = (x, y, at = y * width + x) => {
        const value = drawing?.values[at], isGoal = String(problem) === String([x, y]);
        const words = `${drawing?.flawed.includes(at) ? "\u2717" : ""}${rounded(value)}`;
        return button(words, () => ((problem = [x, y]), changed()), { class: isGoal ? "goal" : "", style: heat(value, drawing?.values ?? []), "aria-label": `${x}, ${y}: ${words}${isGoal ? ", the goal" : ""}` });
      };
      const rows = range(height).map((y) => range(width).map((x) => cell(x, y)));
      roving(root, rows);
      redraw(root, ...rows.flat());
    }
    return { root, show };
  }
  const legend = ["The ringed cell is the goal.", "A straight move costs 1, and a diagonal one \u221A2.", "\u2717 marks a cell from which it falls too fast."].map((words) => html("li", {}, words));
  return { legend, view, still: true, problem: () => problem };
};

PLAYGROUNDS.banks = function ({ problem = 2, changed }) {
  function view() {
    const root = html("div", { class: "banks" });
    function table(caption, values, all) {
      const row = (foxes) => html("tr", {}, html("th", {}, counted(foxes, "fox", "foxes")), ...values.slice(4 * foxes, 4 * foxes + 4).map((value) => html("td", { style: heat(value, all) }, rounded(value))));
      return html("table", {}, html("caption", {}, caption), html("tr", {}, ...["chickens:", "0", "1", "2", "3"].map((words) => html("th", {}, words))), ...range(4).map(row));
    }
    function show(drawing) {
      const values = drawing?.values ?? Array(32).fill(null);
      put(root, table("The boat is on the starting bank", values.slice(0, 16), values), table("The boat is on the far bank", values.slice(16), values));
    }
    return { root, show };
  }
  const tools = toolbar(field("Seats", numberBox(problem, 2, 6, (seats) => ((problem = seats), changed()))));
  return { tools, view, still: true, problem: () => problem };
};
