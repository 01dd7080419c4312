"use strict";
PLAYGROUNDS.mine = function ({ settings, problem, changed, ask }) {
  const BRUSHES = { "#": "Rock", ".": "Floor", "~": "Rubble", R: "Wick", L: "The lift", "!": "Lamp", "*": "Gem", a: "Key a", A: "Door A", b: "Key b", B: "Door B", c: "Key c", C: "Door C" };
  const DIG = "Dig a new one", CLEAR = "An empty cave";
  problem ??= { rows: Object.values(settings.examples)[0] };
  let brush = "#", stroke = null, cursor = [0, 0], running = [];
  const markAt = ([x, y]) => problem.rows[y][x];
  const text = html("textarea", { rows: 7, spellcheck: "false", "aria-label": "The maze as text" }), complaint = html("p", { role: "status" });
  const boxes = html("span", { class: "toolbar" });

  function load(rows, isTyped) {
    const isResized = rows.length !== problem.rows.length || rows[0].length !== problem.rows[0].length;
    problem.rows = rows;
    if (isResized) showSize();
    if (!isTyped) text.value = rows.join("\n");
    complaint.textContent = "";
    changed();
  }

  // There is one robot and one lift, so painting either moves it. Nothing paints over them.
  function paint(mark, [x, y]) {
    if (markAt([x, y]) === mark || "RL".includes(markAt([x, y]))) return;
    const rows = problem.rows.map((row) => ("RL".includes(mark) ? row.replace(mark, ".") : row));
    rows[y] = rows[y].slice(0, x) + mark + rows[y].slice(x + 1);
    load(rows);
  }
  const strokeFrom = (square) => ("RL".includes(markAt(square)) ? markAt(square) : markAt(square) === brush ? "." : brush);

  function resize(width, height) {
    const rows = range(height).map((y) => (problem.rows[y] ?? "").padEnd(width, ".").slice(0, width));
    if (!rows.join("").includes("R")) rows[0] = `R${rows[0].slice(1)}`;
    problem.rows = rows;
    load(rows);
  }

  function showSize() {
    const size = () => [problem.rows[0].length, problem.rows.length];
    put(boxes, field("Across", numberBox(size()[0], 2, settings.widest, (n) => resize(n, size()[1]))), field("Down", numberBox(size()[1], 1, settings.deepest, (n) => resize(size()[0], n))));
  }

  text.oninput = () => {
    const rows = text.value.split(/[\s/]+/).filter(Boolean), marks = [...rows.join("")];
    const isMaze = rows.every((row) => row.length === rows[0].length) && marks.every((mark) => mark in BRUSHES) && marks.filter((mark) => mark === "R").length === 1;
    if (isMaze && rows.length <= settings.deepest && rows[0].length <= settings.widest) load(rows, true);
    else complaint.textContent = `Not drawn yet. It needs rows of one length, one R, only the marks ${Object.keys(BRUSHES).join("")}, and ${settings.widest} by ${settings.deepest} squares at most.`;
  };

  async function choose(name) {
    if (name === CLEAR) return load(["R..........", ...range(5).map(() => "..........."), "..........L"]);
    const rows = name === DIG ? (await ask({ dig: Math.floor(Math.random() * 1e9) }))?.rows : settings.examples[name];
    if (rows) load([...rows]);
  }

  // The squares that were expanded, and those on the frontier, each with its number of states.
  function searchLayer(frames) {
    const searched = new Map(), waiting = new Map();
    const add = (counts, changes) => changes.forEach(([x, y, more]) => counts.set(`${x},${y}`, (counts.get(`${x},${y}`) ?? 0) + more));
    for (const frame of frames) add(searched, frame.expanded), add(waiting, frame.frontier);
    const at = (name) => ({ transform: `translate(${MINE.centre(name.split(",").map(Number))})` });
    const total = (counts) => [...counts.values()].reduce((sum, count) => sum + count, 0);
    return {
      tiles: [...searched].map(([name, count]) => svg("g", at(name), fill(box("searched", 38, 38, 5), { opacity: Math.min(0.75, 0.22 + 0.07 * Math.log2(count)) }, []))),
      rings: [...waiting].filter(([, count]) => count).map(([name]) => svg("g", at(name), box("waiting", 34, 34, 6))),
      tallies: [...searched].map(([name, count]) => svg("g", at(name), svg("text", { class: "tally", x: 18, y: 17 }, count))),
      figures: { expanded: total(searched).toLocaleString("en"), frontier: total(waiting).toLocaleString("en") },
    };
  }

  let sides = 0;
  function view() {
    const side = sides++, root = svg("svg", { class: "mine-editor", tabindex: 0, role: "application" }), pointer = box("cursor", 40, 40, 5), tallies = svg("g");
    let board = null, drawn = "";
    const inside = ([x, y]) => [Math.max(0, Math.min(x, problem.rows[0].length - 1)), Math.max(0, Math.min(y, problem.rows.length - 1))];
    const squareAt = (event) => inside([pointIn(root, event).x, pointIn(root, event).y].map((along) => Math.floor(along / MINE.CELL - 0.25)));

    function point(square) {
      cursor = inside(square);
      pointer.setAttribute("transform", `translate(${MINE.centre(cursor)})`);
      root.setAttribute("aria-label", `The mine, at ${cursor}: ${BRUSHES[markAt(cursor)]}`);
    }

    root.onpointerdown = (event) => {
      root.setPointerCapture(event.pointerId);
      point(squareAt(event));
      paint((stroke = strokeFrom(cursor)), cursor);
    };
    root.onpointermove = (event) => {
      // Ground is painted along the whole stroke. Wick and the lift are carried over bare floor.
      for (const to = squareAt(event); stroke && String(cursor) !== String(to); ) {
        point(cursor.map((along, axis) => along + Math.sign(to[axis] - along)));
        if ("#.~".includes(stroke) || ("RL".includes(stroke) && markAt(cursor) === ".")) paint(stroke, cursor);
      }
    };
    root.onpointerup = root.onpointercancel = () => (stroke = null);
    root.onkeydown = (event) => {
      if (ARROWS[event.key]) point(cursor.map((along, axis) => along + ARROWS[event.key][axis]));
      else if ([" ", "Enter"].includes(event.key)) paint(strokeFrom(cursor), cursor);
      else return;
      event.preventDefault();
    };

    function show(drawing, step) {
      const marks = `~${settings.marks[running[side] ?? running[0]] ?? ""}`, wanted = `${problem.rows} ${marks}`;
      if (wanted !== drawn) {
        [board, drawn] = [MINE.board(problem.rows, (mark) => marks.includes(mark)), wanted];
        board.root.append(tallies, pointer);
        root.setAttribute("viewBox", `0 0 ${board.width} ${board.height}`);
        put(root, board.root);
      }
      const y = problem.rows.findIndex((row) => row.includes("R"));
      const { frames, trail } = drawing ?? { frames: [], trail: [[problem.rows[y].indexOf("R"), y]] };
      const search = searchLayer(frames.slice(0, step)), isWalking = step > frames.length;
      put(board.layer, ...search.tiles, ...(isWalking ? [] : search.rings));
      put(tallies, ...search.tallies);
      board.layer.setAttribute("opacity", isWalking ? 0.45 : 1);
      board.walk(trail.slice(0, Math.max(0, step - frames.length) + 1));
      point(cursor);
      return frames.length ? search.figures : {};
    }
    return { root, show };
  }

  const brushes = segments("Draw", Object.fromEntries(Object.keys(BRUSHES).map((mark) => [mark, MINE.icon(mark)])), brush, (mark) => (brush = mark));
  Object.values(BRUSHES).forEach((name, at) => fill(brushes.children[at], { title: name, "aria-label": name }, []));
  text.value = problem.rows.join("\n");
  showSize();
  const tools = html("div", { class: "mine-tools" }, toolbar(brushes, menu("Mazes", [...Object.keys(settings.examples), DIG, CLEAR], choose), boxes), html("details", {}, html("summary", {}, "As text"), text, complaint));
  const sample = (words, name) => html("li", {}, fill(MINE.icon("."), {}, [box(name, 32, 32, 5)]), words);
  const legend = [...MINE.legend("R~LaA!*"), sample("expanded, with its number of states", "searched"), sample("frontier", "waiting"), html("li", {}, "What a job does not use is faint, and counts as floor.")];
  return { tools, legend, view, least: 340, problem: () => problem, chosen: (functions) => (running = functions) };
};
