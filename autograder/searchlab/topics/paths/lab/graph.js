"use strict";
PLAYGROUNDS.graph = function ({ settings, problem, changed }) {
  const WIDTH = 600, HEIGHT = 350, RADIUS = 19, MOST_STATES = 26;

  function typed(states, edges) {
    const rows = states.split(", ").map((state) => state.split(" "));
    return {
      places: Object.fromEntries(rows.map(([name, x, y]) => [name, [Number(x), Number(y)]])),
      h: Object.fromEntries(rows.map(([name, , , h]) => [name, Number(h)])),
      edges: edges.split(", ").filter(Boolean).map((edge) => [edge[0], edge[2], Number(edge.slice(4))]),
      start: "S",
      goals: ["G"],
    };
  }

  function romania() {
    const towns = Object.entries(settings.towns), [goalX, goalY] = settings.towns.Bucharest;
    return {
      places: Object.fromEntries(towns.map(([name, [x, y]]) => [name, [(x - 60) * 1.12, (592 - y) * 1.01]])),
      h: Object.fromEntries(towns.map(([name, [x, y]]) => [name, Math.floor(Math.hypot(x - goalX, y - goalY))])),
      edges: settings.roads.flatMap(([one, other, cost]) => [[one, other, cost], [other, one, cost]]),
      start: "Arad",
      goals: ["Bucharest"],
    };
  }

  const EXAMPLES = {
    "Short or cheap": () => typed("S 60 175 7, A 200 60 6, B 220 175 4, C 200 290 7, D 380 60 3, E 380 290 4, G 540 175 0", "S>A 2, S>B 4, S>C 1, A>D 3, A>B 3, B>G 8, C>E 3, B>E 1, D>G 3, E>G 6"),
    "A cycle": () => typed("S 60 175 3, A 210 175 2, B 320 60 2, C 320 290 2, D 430 175 1, G 550 175 0", "S>A 1, A>B 1, B>C 1, C>A 1, B>D 4, C>D 2, D>G 1"),
    Romania: romania,
    Empty: () => typed("S 80 175 0, G 520 175 0", ""),
  };
  problem ??= EXAMPLES["Short or cheap"]();
  // What is selected is a state's name, or an edge.
  let tool = "select", selected = null, dragged = null, informed = false;
  const views = [], inspector = fill(toolbar(), { class: "toolbar inspector" }, []);
  const paint = () => views.forEach((each) => each.paint());
  const edgeOf = (tail, head) => problem.edges.find((edge) => edge[0] === tail && edge[1] === head);
  const isTwoWay = ([tail, head, cost]) => edgeOf(head, tail)?.[2] === cost;
  const select = (part) => ((selected = part), inspect(), paint());
  const edit = (changes) => (Object.assign(problem, changes), changed(), inspect());
  const inside = ([x, y]) => [Math.max(RADIUS + 4, Math.min(x, WIDTH - RADIUS - 4)), Math.max(RADIUS + 4, Math.min(y, HEIGHT - RADIUS - 14))];

  function add(place) {
    const name = [..."ABCDEFHIJKLMNOPQRTUVWXYZGS"].find((letter) => !(letter in problem.places));
    if (Object.keys(problem.places).length >= MOST_STATES) return put(inspector, `A graph here has at most ${MOST_STATES} states.`);
    const room = (spot) => Math.min(...Object.values(problem.places).map(([x, y]) => Math.hypot(x - spot[0], y - spot[1])));
    const spots = range(40).map((at) => [90 + (at % 8) * 60, 55 + Math.floor(at / 8) * 60]);
    problem.places[name] = inside(place ?? spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best)));
    problem.h[(selected = name)] = 0;
    edit({});
  }

  function remove(part) {
    const isGone = (edge) => (Array.isArray(part) ? edge === part || (isTwoWay(part) && edge === edgeOf(part[1], part[0])) : edge.slice(0, 2).includes(part));
    if (!Array.isArray(part)) delete problem.places[part], delete problem.h[part];
    selected = null;
    edit({ edges: problem.edges.filter((edge) => !isGone(edge)), goals: problem.goals.filter((goal) => goal !== part) });
  }

  function press(name) {
    if (tool !== "connect" || typeof selected !== "string") return select(name);
    if (selected === name) return select(null);
    if (!edgeOf(selected, name)) problem.edges.push([selected, name, edgeOf(name, selected)?.[2] ?? 1]);
    selected = edgeOf(selected, name);
    edit({});
  }

  function inspect() {
    const keyed = (...controls) => controls.filter(Boolean).map((control, at) => (((control.querySelector?.("input") ?? control).dataset.key = at), control));
    if (!selected || (tool === "connect" && !Array.isArray(selected))) {
      const words = tool !== "connect" ? "Nothing is chosen. A double click adds a state." : selected ? `From ${selected} to which state?` : "From which state?";
      return put(inspector, html("span", { class: "quiet" }, words));
    }
    if (!Array.isArray(selected)) {
      const name = selected, isStart = name === problem.start;
      return redraw(
        inspector,
        ...keyed(
          html("b", {}, `State ${name}`),
          informed && field("h", numberBox(problem.h[name], 0, 9999, (h) => ((problem.h[name] = h), changed()), "any")),
          checkbox("Goal", problem.goals.includes(name), (on) => edit({ goals: [...problem.goals.filter((goal) => goal !== name), ...(on ? [name] : [])] })),
          !isStart && button("Start here", () => edit({ start: name })),
          !isStart && button("Remove", () => remove(name)),
        ),
      );
    }
    const edge = selected, [tail, head] = edge, back = isTwoWay(edge) && edgeOf(head, tail);
    const setCost = (cost) => ((edge[2] = cost), back && (back[2] = cost), changed());
    const setWays = (both) => edit({ edges: [...problem.edges.filter((other) => other !== edgeOf(head, tail)), ...(both ? [[head, tail, edge[2]]] : [])] });
    redraw(inspector, ...keyed(html("b", {}, `${tail} to ${head}`), field("cost", numberBox(edge[2], 0, 9999, setCost, "any")), checkbox("Both ways", Boolean(back), setWays), button("Remove", () => remove(edge))));
  }

  const halfWidth = (name) => Math.max(RADIUS, name.length * 3.4 + 7);
  const halfHeight = (name) => (name.length > 1 ? 11 : RADIUS);

  function link(edge, path) {
    const [tail, head, cost] = edge, twoWay = isTwoWay(edge), [from, to] = [problem.places[tail], problem.places[head]];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1, [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    // Two edges of different costs between the same states lie side by side.
    const aside = !twoWay && edgeOf(head, tail) ? 9 : 0, rim = 2 + 1 / Math.hypot(dx / halfWidth(head), dy / halfHeight(head));
    const at = (along, across = 0) => [from[0] + dx * along - dy * (aside + across), from[1] + dy * along + dx * (aside + across)];
    const follows = (one, other) => path.some((name, index) => name === one && path[index + 1] === other);
    const isSelected = selected === edge || (twoWay && selected === edgeOf(head, tail));
    const label = svg("g", { class: `cost ${isSelected ? "selected" : ""}`, transform: `translate(${at(length / 2)})` }, box("", String(cost).length * 7 + 8, 17, 6), svg("text", { y: 4.5 }, String(cost)));
    const arrow = twoWay ? "" : `M${at(length - rim - 10, 5)}L${at(length - rim)}L${at(length - rim - 10, -5)}`;
    return [
      svg("path", { class: follows(tail, head) || (twoWay && follows(head, tail)) ? "route" : "link", d: `M${at(0)}L${at(twoWay ? length : length - rim)}${arrow}` }),
      pressable(label, `${tail}>${head}`, `${tail} to ${head}, cost ${cost}`, () => select(edge)),
    ];
  }

  function view() {
    const root = svg("svg", { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "group", "aria-label": "The graph" });
    const placeOf = (event) => inside([pointIn(root, event).x, pointIn(root, event).y]);
    let search = searchAfter(null);

    function state(name) {
      const [width, height] = [2 * halfWidth(name), 2 * halfHeight(name)], times = search.times.get(name);
      const roles = [name === problem.start && "start", problem.goals.includes(name) && "goal"].filter(Boolean);
      const notes = [informed && (name.length === 1 || search.marks.get(name) === "frontier") && `h=${problem.h[name]}`, times > 1 && `\u00D7${times}`].filter(Boolean);
      const marks = ["state", search.marks.get(name), name === search.current && "current", name.length > 1 && "town"];
      const group = svg(
        "g",
        { class: marks.filter(Boolean).join(" "), transform: `translate(${problem.places[name]})` },
        name === selected && box("halo", width + 16, height + 16, 6),
        roles.includes("goal") && box("rim", width + 8, height + 8, height / 2 + 4),
        roles.includes("start") && svg("path", { class: "flag", d: `M${-width / 2 - 3} 0l-12-7v14z` }),
        box("shape", width, height, height / 2),
        svg("text", { class: "name", y: name.length > 1 ? 4 : 6 }, name),
        svg("text", { class: "note", ...(name.length > 1 ? { x: width / 2 + 4, y: 18 } : { y: height / 2 + 17 }) }, notes.join(" ")),
      );
      // It is drawn afresh as it is dragged, so it would never get a click.
      pressable(group, name, [`State ${name}`, ...roles, search.marks.get(name) ?? ""].join(", "), () => press(name)).onclick = null;
      group.onpointerdown = (event) => (root.setPointerCapture(event.pointerId), (dragged = name), press(name));
      group.addEventListener("keydown", (event) => {
        if (!ARROWS[event.key]) return;
        event.preventDefault();
        problem.places[name] = inside(problem.places[name].map((at, axis) => at + 10 * ARROWS[event.key][axis]));
        paint();
      });
      return group;
    }

    root.onpointermove = (event) => dragged && tool === "select" && ((problem.places[dragged] = placeOf(event)), paint());
    root.onpointerup = (event) => {
      const end = stateAt(event);
      if (tool === "connect" && selected === dragged && end && end !== dragged) press(end);
      dragged = null;
    };
    const stateAt = (event, [x, y] = placeOf(event)) => Object.keys(problem.places).find((name) => Math.hypot(problem.places[name][0] - x, problem.places[name][1] - y) < halfWidth(name) + 6);
    root.ondblclick = (event) => event.target === root && !stateAt(event) && add(placeOf(event));
    const self = {
      root,
      paint() {
        const links = problem.edges.filter((edge) => !isTwoWay(edge) || edge[0] < edge[1]).map((edge) => link(edge, search.path));
        redraw(root, ...links.map(([line]) => line), ...Object.keys(problem.places).map(state), ...links.map(([, label]) => label));
      },
      show(drawing, step) {
        search = searchAfter(drawing, step);
        self.paint();
        return search.figures;
      },
    };
    views.push(self);
    return self;
  }

  const { fields, chosen } = searchArguments(settings.manners, problem, changed);
  const tools = html(
    "div",
    { class: "words" },
    toolbar(
      segments("Tool", { select: "Move", connect: "Connect" }, tool, (name) => ((tool = name), select(null))),
      button("Add a state", () => add()),
      menu("Examples", Object.keys(EXAMPLES), (name) => ((selected = null), edit(EXAMPLES[name]()))),
      ...fields,
    ),
    inspector,
  );
  const sample = (words, mark, ...more) => legendItem(words, svg("g", { class: "graph" }, svg("g", { class: mark }, box("shape", 14, 14, 7), ...more)));
  const legend = [
    legendItem("start", svg("g", { class: "graph" }, svg("path", { class: "flag", d: "M6 0l-12-7v14z" }))),
    sample("goal", "", box("rim", 20, 20, 10)),
    sample("expanded", "expanded"),
    sample("frontier: reached, not yet expanded", "frontier"),
    legendItem("the path returned", svg("path", { class: "route", d: "M-8 0H8" })),
  ];
  inspect();
  return { tools, legend, view, problem: () => problem, chosen: (functions) => informed !== chosen(functions) && ((informed = !informed), inspect()) };
};
