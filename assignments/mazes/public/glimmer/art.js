"use strict";
// How the mine looks, in the viewer and in the lab. Each sprite is drawn about the origin.
const MINE = (() => {
  const CELL = 40, STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
  const centre = ([x, y]) => [(x + 0.75) * CELL, (y + 0.75) * CELL];
  const path = (name, d) => svg("path", { class: name, d });
  const disc = (name, cx, cy, r) => svg("circle", { class: name, cx, cy, r });
  const letter = (text, x, y) => svg("text", { class: "letter", x, y }, text);
  const glow = (name) => [26, 19, 13].map((r) => disc(`glow ${name}`, 0, 0, r));

  const key = (mark) => [path("metal", "M0-3H16V8H12V3H9V7H5V3H0z"), disc("metal", -7, 0, 9), letter(mark, -7, 4)];
  const door = (mark) => [path("frame", "M-17 19V-6Q-17-19 0-19T17-6V19z"), path("metal leaf", "M-13 19V-5Q-13-15 0-15T13-5V19z"), path("planks leaf", "M-13 11H13M-13-5H13"), letter(mark, 0, 8)];
  const PARTS = {
    "#": () => [box("rock", CELL, CELL, 0), path("vein", "M-13-7l7-5 8 3M3 11l9-4")],
    ".": () => [box("floor", CELL - 2, CELL - 2, 5)],
    "~": () => [path("stone", "M-16 13l3-10 9-2 5 8-3 5zM2 14l2-9 8-2 5 7-4 5zM-8-3l1-9 9-3 7 6-2 8z")],
    "*": () => [...glow("cold"), path("gem", "M-7-10H7L13-3 0 13-13-3z"), path("facet", "M0-10L5-3 0 13-5-3z"), path("glint", "M-13-3H13M12-15v6M9-12h6")],
    "!": () => [...glow("warm"), path("iron", "M-4-11q4-9 8 0"), path("glass", "M-7-7H7L9 10H-9z"), path("flame", "M0-4q7 8 0 11q-7-3 0-11"), path("cap", "M-8-7l3-4H5l3 4zM-10 10H10v4H-10z")],
    L: () => [box("cage", 32, 34, 3), path("bars", "M-10-17V17M10-17V17M0-17V-21"), path("up", "M0-11l7 9H3V10H-3V-2H-7z")],
    R: () => [
      ...glow("warm"),
      path("iron", "M0-11V-16"),
      disc("bulb", 0, -18, 3.5),
      svg("rect", { class: "tracks", x: -13, y: 9, width: 26, height: 8, rx: 4 }),
      svg("rect", { class: "body", x: -14, y: -12, width: 28, height: 23, rx: 8 }),
      svg("rect", { class: "visor", x: -10, y: -7, width: 20, height: 12, rx: 6 }),
      disc("eye", -4.5, -1, 2.6),
      disc("eye", 4.5, -1, 2.6),
    ],
  };
  const parts = (mark) => (PARTS[mark] ?? ("abc".includes(mark) ? key : door))(mark);
  const sprite = (mark, at) => svg("g", { class: `sprite of-${/[a-c]/i.test(mark) ? mark.toLowerCase() : "none"}`, transform: `translate(${at ? centre(at) : "0,0"})` }, ...parts(mark));
  const icon = (mark) => svg("svg", { class: "mine icon", viewBox: "-21 -22 42 42", width: 24, height: 24, "aria-hidden": true }, box("rock", 44, 46, 8), mark !== "#" && sprite("."), mark !== "." && sprite(mark));

  // A maze, with a `layer` to draw on beneath its things. `walk` puts the robot at the end of a trail.
  function board(rows, isUsed = () => true) {
    const squares = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, at: [x, y] })));
    const things = squares.filter(({ mark }) => !"#.R".includes(mark)).map((each) => ({ ...each, shape: sprite(each.mark, each.at) }));
    const width = (rows[0].length + 0.5) * CELL, height = (rows.length + 0.5) * CELL;
    const layer = svg("g"), track = svg("polyline", { class: "track" }), robot = svg("g", { class: "robot" }, sprite("R"));
    const ground = squares.map(({ mark, at }) => sprite(mark === "#" ? "#" : ".", at));
    const root = svg("g", { class: "mine" }, svg("rect", { class: "rock", width, height, rx: 10 }), ...ground, layer, track, ...things.map(({ shape }) => shape), robot);

    function walk(trail) {
      const trodden = new Set(trail.map(String)), isTrodden = ({ at }) => trodden.has(String(at));
      const held = things.filter((thing) => isTrodden(thing) && isUsed(thing.mark)).map(({ mark }) => mark);
      for (const thing of things) {
        const isDone = "ABC".includes(thing.mark) ? held.includes(thing.mark.toLowerCase()) : isUsed(thing.mark) && isTrodden(thing);
        thing.shape.classList.toggle("unused", !isUsed(thing.mark));
        thing.shape.classList.toggle("gone", isDone && "abc*".includes(thing.mark));
        thing.shape.classList.toggle("opened", isDone && "ABC".includes(thing.mark));
        thing.shape.classList.toggle("unlit", !isDone && thing.mark === "!");
      }
      track.setAttribute("points", trail.map(centre).join(" "));
      robot.style.transform = `translate(${centre(trail.at(-1)).map((along) => `${along}px`)})`;
    }
    return { root, layer, width, height, walk };
  }

  const NAMES = { R: "Wick", "~": "rubble: costs 3", L: "lift", a: "key", A: "door", "!": "lamp", "*": "gem" };
  const legend = (marks) => Object.entries(NAMES).filter(([mark]) => marks.includes(mark)).map(([mark, name]) => html("li", {}, icon(mark), name));
  return { CELL, STEPS, centre, icon, board, legend };
})();
