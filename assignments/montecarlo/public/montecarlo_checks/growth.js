// A tree whose nodes appear as they are visited. Each has its final place from the start.
SCENES.growth = function ({ nodes, legend, about }) {
  const WIDTH = 66, HEIGHT = 52, COLUMN = 76, ROW = 76, MARGIN = 8;
  const SIGNS = { MAX: "\u25B2 ", MIN: "\u25BC ", "": "" };
  const places = new Map(), parents = new Set(nodes.map((node) => node.parent));
  let columns = 0, rows = 0;

  for (const node of nodes) {
    const parent = places.get(node.parent);
    const place = { node, parent, depth: parent ? parent.depth + 1 : 0, first: columns };
    if (!parents.has(node.name)) columns += 1;
    for (let above = place; above; above = above.parent) above.last = Math.max(columns - 1, above.first);
    rows = Math.max(rows, place.depth + 1);
    places.set(node.name, place);
  }
  const across = (place) => MARGIN + COLUMN * ((place.first + place.last) / 2 + 0.5);
  const root = canvas(columns * COLUMN + 2 * MARGIN, (rows - 1) * ROW + HEIGHT + 2 * MARGIN, "A search tree");
  root.classList.add("growth");

  for (const place of places.values()) {
    const { node, parent } = place, reach = parent ? across(parent) - across(place) : 0;
    const name = node.name.length > 8 ? `\u2026${node.name.slice(-6)}` : node.name;
    place.value = svg("text", { class: "value", y: 6 });
    place.note = svg("text", { class: "note", y: 20 });
    place.group = svg(
      "g",
      { class: "unborn", transform: `translate(${across(place)} ${MARGIN + HEIGHT / 2 + place.depth * ROW})`, "data-name": node.name },
      svg("title", {}, node.name),
      parent && svg("path", { class: "link", d: `M0 ${-HEIGHT / 2}V${-ROW / 2}H${reach}V${HEIGHT / 2 - ROW}` }),
      box("halo", WIDTH + 8, HEIGHT + 8, node.player ? 17 : 6),
      box("shape", WIDTH, HEIGHT, node.player ? 13 : 3),
      svg("text", { class: "name", y: -12 }, SIGNS[node.player] + name),
      place.value,
      place.note,
    );
    root.append(place.group);
  }

  const table = ([head, ...body]) => html(
    "table",
    { class: "choice" },
    html("tr", {}, ...head.map((cell) => html("th", {}, cell))),
    ...body.map((row) => html("tr", {}, ...row.map((cell) => html("td", {}, cell)))),
  );
  return {
    root,
    legend: [
      html("li", {}, `${SIGNS.MAX}MAX\u2003${SIGNS.MIN}MIN`),
      ...Object.entries(legend).map(([mark, words]) => swatch(`growth-${mark}`, words)),
      html("li", {}, about),
    ],
    element: (name) => places.get(name)?.group ?? null,
    update(name, { mark, value = "", note = "" }) {
      const place = places.get(name);
      if (!place) return;
      place.group.setAttribute("class", mark ? `growth-${mark}` : "unborn");
      place.value.textContent = value;
      place.note.textContent = note;
    },
    extra(states) {
      const { about: last, tables = [], playing } = states.get(VIEW) ?? {};
      const choices = last && html("div", { class: "choices" }, html("p", {}, last), ...tables.map(table));
      return [choices, playing && html("p", {}, `Now playing on, at ${playing}.`)].filter(Boolean);
    },
  };
};
