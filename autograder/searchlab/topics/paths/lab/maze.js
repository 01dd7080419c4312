"use strict";
PLAYGROUNDS.maze = function ({ settings, problem, changed }) {
  const WIDTH = 21, HEIGHT = 13, CELL = 24, GROUND = { wall: "#", mud: "~", erase: "." };
  const rowsOf = (ground) => range(HEIGHT).map((y) => range(WIDTH).map((x) => ground(x, y)).join(""));
  const across = (ground) => ({ rows: rowsOf(ground), start: [2, 6], goal: [18, 6] });

  // Digs a passage to each room in turn, and then opens some walls so that there are several ways.
  function labyrinth() {
    const open = new Set(["0,0"]), trail = [[0, 0]];
    while (trail.length) {
      const [x, y] = trail.at(-1);
      const way = pick(Object.values(ARROWS).filter(([dx, dy]) => x + 2 * dx >= 0 && x + 2 * dx < WIDTH && y + 2 * dy >= 0 && y + 2 * dy < HEIGHT && !open.has(`${x + 2 * dx},${y + 2 * dy}`)));
      if (!way) trail.pop();
      else for (const far of [1, 2]) open.add(`${x + far * way[0]},${y + far * way[1]}`), far === 2 && trail.push([x + 2 * way[0], y + 2 * way[1]]);
    }
    return { rows: rowsOf((x, y) => (open.has(`${x},${y}`) || ((x + y) % 2 && Math.random() < 0.12) ? "." : "#")), start: [0, 0], goal: [WIDTH - 1, HEIGHT - 1] };
  }

  const EXAMPLES = {
    "A trap": () => across((x, y) => ((x === 13 && y > 1 && y < 11) || ((y === 2 || y === 10) && x > 7 && x < 13) ? "#" : x > 4 && x < 12 && y > 10 ? "~" : ".")),
    "A marsh": () => across((x, y) => (Math.hypot((x - 10) / 1.3, y - 6) < 4.2 ? "~" : ".")),
    "A random labyrinth": labyrinth,
    "Random rocks": () => across((x, y) => (y !== 6 || (x !== 2 && x !== 18)) && Math.random() < 0.25 ? "#" : "."),
    "A small yard": () => ({ rows: rowsOf((x, y) => (x > 7 && x < 13 && y > 3 && y < 8 && !(x === 10 && y > 4 && y < 7) ? "." : "#")), start: [8, 5], goal: [12, 6] }),
    "No way through": () => across((x) => (x === 12 ? "#" : ".")),
    Empty: () => across(() => "."),
  };
  problem ??= { ...EXAMPLES["A trap"](), diagonal: false, h: "straight" };
  let tool = "wall", cursor = [...problem.start], stroke = null;
  const edit = (changes) => (Object.assign(problem, changes), changed());
  const endAt = (cell) => ["start", "goal"].find((end) => String(problem[end]) === String(cell));

  // A stroke that begins on S or G moves it, and one that begins on its own paint rubs out.
  const strokeFrom = ([x, y]) => endAt([x, y]) ?? (problem.rows[y][x] === GROUND[tool] ? "erase" : tool);

  function apply(kind, [x, y]) {
    const row = problem.rows[y], ground = GROUND[kind] ?? row[x].replace("#", ".");
    if (endAt([x, y]) || (kind in GROUND && row[x] === ground)) return;
    problem.rows[y] = row.slice(0, x) + ground + row.slice(x + 1);
    edit(kind in GROUND ? {} : { [kind]: [x, y] });
  }

  const centre = (name) => String(name).split(",").map((at) => (Number(at) + 0.5) * CELL);
  const inside = ([x, y]) => [Math.max(0, Math.min(x, WIDTH - 1)), Math.max(0, Math.min(y, HEIGHT - 1))];
  const SHAPES = {
    tile: ([x, y]) => `M${x - 11.5} ${y - 11.5}h23v23h-23z`,
    block: ([x, y]) => `M${x - 12} ${y - 12}h24v24h-24z`,
    waves: ([x, y]) => `M${x - 8} ${y - 6}q4-4 8 0t8 0M${x - 8} ${y + 7}q4-4 8 0t8 0`,
    dot: ([x, y]) => `M${x - 2.5} ${y}a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0`,
    ring: ([x, y]) => `M${x - 6} ${y}a6 6 0 1 0 12 0a6 6 0 1 0-12 0`,
  };
  const layer = (name, shape, points) => svg("path", { class: name, d: points.map(SHAPES[shape]).join("") });
  const pin = (end, letter) => svg("g", { class: `pin ${end}`, transform: `translate(${centre(problem[end])})` }, box("", 22, 22, end === "start" ? 11 : 4), svg("text", { y: 5 }, letter));

  function view() {
    const root = svg("svg", { class: "maze", viewBox: `0 0 ${WIDTH * CELL} ${HEIGHT * CELL}`, tabindex: 0, role: "application" });
    const pointer = box("cursor", CELL, CELL, 3);
    const cellAt = (event) => inside([pointIn(root, event).x, pointIn(root, event).y].map((at) => Math.floor(at / CELL)));

    function showCursor() {
      const holds = endAt(cursor) ?? { "#": "wall", "~": "mud", ".": "open" }[problem.rows[cursor[1]][cursor[0]]];
      pointer.setAttribute("transform", `translate(${centre(cursor)})`);
      root.setAttribute("aria-label", `The maze, at ${cursor}: ${holds}`);
    }

    root.onpointerdown = (event) => {
      root.setPointerCapture(event.pointerId);
      apply((stroke = strokeFrom((cursor = cellAt(event)))), cursor);
    };
    root.onpointermove = (event) => {
      // A quick stroke skips cells, which are filled in. S and G jump, and so leave no trail.
      for (const to = cellAt(event); stroke && String(cursor) !== String(to); ) {
        cursor = stroke in GROUND ? cursor.map((at, axis) => at + Math.sign(to[axis] - at)) : to;
        if (stroke in GROUND || problem.rows[cursor[1]][cursor[0]] !== "#") apply(stroke, cursor);
      }
    };
    root.onpointerup = root.onpointercancel = () => (stroke = null);
    root.onfocus = showCursor;
    root.onkeydown = (event) => {
      if (ARROWS[event.key]) cursor = inside(cursor.map((at, axis) => at + ARROWS[event.key][axis]));
      else if ([" ", "Enter"].includes(event.key)) apply(strokeFrom(cursor), cursor);
      else return;
      event.preventDefault();
      showCursor();
    };

    function show(drawing, step) {
      const { marks, path, current, figures } = searchAfter(drawing, step);
      const ground = (signs) => problem.rows.flatMap((row, y) => [...row].flatMap((sign, x) => (signs.includes(sign) ? [centre([x, y])] : [])));
      const marked = (wanted) => [...marks].filter(([, mark]) => mark === wanted).map(([name]) => centre(name));
      put(
        root,
        layer("ground", "tile", ground(".~")),
        layer("mud", "tile", ground("~")),
        layer("expanded", "tile", marked("expanded")),
        layer("frontier", "tile", marked("frontier")),
        layer("waves", "waves", ground("~")),
        layer("dots", "dot", marked("expanded")),
        layer("rings", "ring", marked("frontier")),
        layer("wall", "block", ground("#")),
        current && layer("current", "tile", [centre(current)]),
        path.length > 0 && svg("polyline", { class: "route", points: path.map(centre).join(" ") }),
        pin("start", "S"),
        pin("goal", "G"),
        pointer,
      );
      showCursor();
      return figures;
    }
    return { root, show };
  }

  const { fields, chosen } = searchArguments(settings.manners, problem, changed);
  const heuristic = field("h", choice({ straight: "straight line", blocks: "across + down", zero: "0" }, problem.h, (h) => edit({ h })));
  const tools = toolbar(
    segments("Draw", { wall: "Wall", mud: "Mud", erase: "Erase", start: "S", goal: "G" }, tool, (name) => (tool = name)),
    menu("Examples", Object.keys(EXAMPLES), (name) => edit(EXAMPLES[name]())),
    checkbox("Diagonals", problem.diagonal, (diagonal) => edit({ diagonal })),
    heuristic,
    ...fields,
  );
  const sample = (words, ...layers) => legendItem(words, svg("g", { class: "maze" }, ...layers.map(([name, shape]) => layer(name, shape, [[0, 0]]))));
  const legend = [
    sample("expanded", ["expanded", "tile"], ["dots", "dot"]),
    sample("frontier: reached, not yet expanded", ["frontier", "tile"], ["rings", "ring"]),
    sample("mud: costs 5 times as much", ["mud", "tile"], ["waves", "waves"]),
    legendItem("the path returned", svg("path", { class: "route", d: "M-8 0H8" })),
  ];
  return { tools, legend, view, problem: () => problem, chosen: (functions) => (heuristic.hidden = !chosen(functions)) };
};
