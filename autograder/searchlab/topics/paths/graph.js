// A weighted graph. dagre lays it out, unless it is so large that dagre would take many seconds.
SCENES.graph = function ({ nodes, edges, start, headings }) {
  const informed = headings.length > 2;
  const WIDTH = informed ? 104 : 76, HEIGHT = informed ? 68 : 56, MARGIN = 12, MOST_FOR_DAGRE = 250;

  function layered() {
    const graph = new dagre.graphlib.Graph({ multigraph: true });
    const rankdir = innerWidth < 600 ? "TB" : "LR";
    graph.setGraph({ rankdir, nodesep: 26, ranksep: 36, edgesep: 18, marginx: MARGIN, marginy: MARGIN });
    for (const { name } of nodes) graph.setNode(`:${name}`, { width: WIDTH, height: HEIGHT });
    for (const [tail, head, cost, action] of edges) {
      if (tail !== head) graph.setEdge(`:${tail}`, `:${head}`, { width: 8 * cost.length, height: 14, labelpos: "c" }, action);
    }
    dagre.layout(graph);
    return { ...graph.graph(), node: (name) => graph.node(`:${name}`), edge: (tail, head, action) => graph.edge(`:${tail}`, `:${head}`, action) };
  }

  function inRows() {
    const columns = Math.ceil(Math.sqrt(nodes.length)), across = WIDTH + 50, down = HEIGHT + 40;
    const places = new Map(nodes.map(({ name }, at) => [name, { x: ((at % columns) + 0.5) * across, y: (Math.floor(at / columns) + 0.5) * down }]));
    const edge = (tail, head) => {
      const from = places.get(tail), to = places.get(head);
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const share = Math.min(WIDTH / 2 / Math.abs(to.x - from.x), HEIGHT / 2 / Math.abs(to.y - from.y));
      return { ...middle, points: [from, middle, { x: to.x + (from.x - to.x) * share, y: to.y + (from.y - to.y) * share }] };
    };
    return { width: columns * across, height: Math.ceil(nodes.length / columns) * down, node: (name) => places.get(name), edge };
  }

  function curve(points) {
    const at = ({ x, y }) => `${x} ${y}`, inner = points.slice(1, -1);
    const bends = inner.map((point, index) => {
      const next = inner[index + 1];
      return `Q${at(point)} ${at(next ? { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 } : points.at(-1))}`;
    });
    return `M${at(points[0])}${bends.join("")}`;
  }

  const layout = nodes.length + edges.length <= MOST_FOR_DAGRE ? layered() : inRows();
  const root = canvas(layout.width, layout.height, "A graph");
  const tip = { id: "tip", viewBox: "0 0 10 10", refX: 9, refY: 5, markerWidth: 11, markerHeight: 11, markerUnits: "userSpaceOnUse", orient: "auto" };
  root.append(svg("marker", tip, svg("path", { class: "arrow", d: "M0 0L10 5L0 10z" })));
  let impossible = "";
  const links = new Map(), loops = new Map(), costs = [], drawn = new Map();
  for (const [tail, head, cost, action] of edges) {
    if (tail === head) {
      loops.set(tail, `${loops.get(tail) ?? ""} \u21BB${cost}`);
      continue;
    }
    const { points, x, y } = layout.edge(tail, head, action);
    // A curve through three points passes halfway between the middle one and its chord.
    const on = (label, axis) => (points.length === 3 ? label / 2 + (points[0][axis] + points[2][axis]) / 4 : label);
    const link = svg("path", { class: "link", d: curve(points), "marker-end": "url(#tip)", "data-action": action }, svg("title", {}, action));
    links.set(`${tail} ${action}`, root.appendChild(link));
    costs.push(svg("text", { class: "cost", x: on(x, "x"), y: on(y, "y") + 4 }, cost));
  }
  for (const cost of costs) root.append(cost);
  for (const node of nodes) {
    const { x, y } = layout.node(node.name), top = -HEIGHT / 2;
    const texts = [36, 49].slice(0, informed ? 2 : 1).map((down) => svg("text", { y: top + down }));
    const note = svg("text", { class: "note", y: -top - 7 });
    const group = svg(
      "g",
      { class: "unseen", transform: `translate(${x} ${y})`, "data-name": node.name },
      box("halo", WIDTH + 9, HEIGHT + 9, 16),
      box("shape", WIDTH, HEIGHT, 12),
      node.goal && box("ring", WIDTH - 7, HEIGHT - 7, 9),
      svg("text", { class: "value", y: top + 21 }, node.name === start && "\u25B8", node.name, loops.has(node.name) && svg("tspan", { class: "note" }, loops.get(node.name))),
      ...texts,
      note,
    );
    drawn.set(node.name, { group, texts, note, node });
    root.append(group);
    update(node.name, {});
  }

  function update(name, state) {
    if (name === VIEW) {
      const taken = new Set((state.taken || []).map((edge) => edge.join(" "))), [here, action] = state.impossible || [];
      // An action that names its edge is shown where it does belong.
      const named = [...links.values()].filter((link) => link.dataset.action === action);
      for (const [edge, link] of links) {
        link.classList.toggle("taken", taken.has(edge));
        link.classList.toggle("impossible", named.length === 1 && link === named[0]);
      }
      impossible = here === undefined ? "" : `\u2717 The answer goes on with ${action}, which is no action of ${here}.`;
      return;
    }
    const { group, texts, note, node } = drawn.get(name);
    const [, g, h, f] = state.row || [];
    const lines = !g ? [informed ? `h=${node.h}` : ""] : informed ? [`g=${g}\u2002h=${h}`, `f=${f}`] : [`g=${g}`];
    texts.forEach((text, at) => (text.textContent = lines[at] || ""));
    group.setAttribute("class", state.mark || "unseen");
    const again = state.times > 1 ? ` \u00D7${state.times}` : "";
    note.textContent = state.order ? `${state.mark === "wasted" ? "\u2717 " : ""}step ${state.order}${again}` : state.mark === "unread" ? "dropped" : "";
  }

  return {
    root,
    update,
    legend: [html("li", {}, "\u25B8 start"), html("li", {}, "double outline: goal"), ...routeLegend()],
    element: (name) => drawn.get(name)?.group,
    extra: (states) => [impossible && html("p", { class: "impossible" }, impossible), ...frontierTable(states, headings)],
  };
};
