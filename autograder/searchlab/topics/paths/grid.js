// A map of square cells. A cell gets its elements only when the search first reaches it.
SCENES.grid = function ({ rows, start, goal, headings, anyAngle }) {
  const CELL = 44, width = rows[0].length * CELL, height = rows.length * CELL;
  const isLarge = Math.max(rows.length, rows[0].length) > 24;
  const centre = (name) => name.split(",").map((at) => (Number(at) + 0.5) * CELL);
  const walls = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map((run) => `M${run.index * CELL} ${y * CELL}h${run[0].length * CELL}v${CELL}H${run.index * CELL}z`),
  );
  const rules = [
    ...Array.from({ length: rows.length + 1 }, (_, y) => `M0 ${y * CELL}H${width}`),
    ...Array.from({ length: rows[0].length + 1 }, (_, x) => `M${x * CELL} 0V${height}`),
  ];
  const cells = svg("g"), drawn = new Map();
  const route = svg("polyline", { class: isLarge ? "route" : "route faint", "vector-effect": "non-scaling-stroke" });
  const pin = (name, letter) =>
    svg(
      "g",
      { transform: `translate(${centre(name)}) ${isLarge ? `scale(${Math.max(width, height) / 600})` : "translate(-14 -14) scale(.85)"}` },
      svg("circle", { class: "disk", r: 9 }),
      svg("text", { class: "pin", y: 4 }, letter),
    );
  const root = canvas(width, height, "A grid");
  root.append(svg("path", { class: "rules", d: rules.join("") }), svg("path", { class: "wall", d: walls.join("") }), cells, route, pin(start, "S"), pin(goal, "G"));

  function cellOf(name) {
    if (!drawn.has(name)) {
      const about = svg("title"), value = svg("text", { class: "value", y: 4 }), note = svg("text", { class: "note", y: 16 });
      const group = svg("g", { transform: `translate(${centre(name)})`, "data-name": name }, about, box("shape", CELL - 4, CELL - 4, 3), box("halo", CELL, CELL, 4));
      if (!isLarge) group.append(value, note);
      drawn.set(name, { group: cells.appendChild(group), about, value, note });
    }
    return drawn.get(name);
  }

  return {
    root,
    readable: isLarge ? 0 : 0.6,
    legend: [...routeLegend(anyAngle ? "g follows lines of sight, and h is the straight distance, as Theta* should have them." : undefined), isLarge ? "" : html("li", {}, `Each cell shows its ${headings.at(-1)}, and its step.`)],
    element: (name) => drawn.get(name)?.group,
    extra: (states) => frontierTable(states, headings),
    update(name, state) {
      if (name === VIEW) return route.setAttribute("points", (state.path || []).map(centre).join(" "));
      const { group, about, value, note } = cellOf(name);
      group.setAttribute("class", `cell ${state.mark || "unseen"}`);
      about.textContent = (state.row || []).map((figure, at) => `${headings[at]} ${figure}`).join(", ");
      value.textContent = state.row?.at(-1) ?? "";
      note.textContent = state.order ? `#${state.order}` : "";
    },
  };
};
