// A game tree. Leaves stand side by side, and each parent is centred over its children.
SCENES.tree = function ({ nodes, windows }) {
  const WIDTH = 84, HEIGHT = 56, COLUMN = 98, MARGIN = 8;
  const ROW = nodes.some((node) => node.edge) ? 96 : 82;
  const SIGNS = { MAX: "\u25B2 ", MIN: "\u25BC ", CHANCE: "\u25CF " };
  const places = new Map(), isLarge = nodes.length > 400;
  let columns = 0, rows = 0;

  // Nodes come parents first, in the order of the moves.
  for (const node of nodes) {
    const parent = places.get(node.parent);
    const place = { node, state: {}, depth: parent ? parent.depth + 1 : 0, first: columns, parent };
    if (!node.player) columns += 1;
    for (let above = place; above; above = above.parent) above.last = Math.max(columns - 1, above.first);
    rows = Math.max(rows, place.depth + 1);
    places.set(node.name, place);
  }
  const across = (place) => MARGIN + COLUMN * ((place.first + place.last) / 2 + 0.5);
  const root = canvas(columns * COLUMN + 2 * MARGIN, (rows - 1) * ROW + HEIGHT + 2 * MARGIN, "A game tree");

  function build(place) {
    const { node, parent } = place, reach = parent ? across(parent) - across(place) : 0;
    const top = -HEIGHT / 2, bend = HEIGHT / 2 - ROW + 11;
    place.value = svg("text", { class: "value", y: 6 });
    place.note = svg("text", { class: "note", y: 21 });
    place.group = svg(
      "g",
      { transform: `translate(${across(place)} ${MARGIN + HEIGHT / 2 + place.depth * ROW})`, "data-name": node.name },
      svg("title", {}, node.about),
      parent && svg("path", { class: "link", d: `M0 ${top}V${bend}H${reach}v-11` }),
      node.edge && svg("text", { class: "cost", y: top - 9 }, node.edge),
      box("halo", WIDTH + 9, HEIGHT + 9, node.player ? 18 : 7),
      box("shape", WIDTH, HEIGHT, node.player ? 14 : 3),
      svg("text", { class: "name", y: -13 }, (SIGNS[node.player] || "") + node.label),
      place.value,
      place.note,
    );
    // Only the root's moves can be chosen.
    if (place.depth === 1) place.choice = svg("text", { class: "cost choice", y: top - 4 });
    paint(place);
    return place.group;
  }

  function paint({ group, value, note, choice, state }) {
    if (state.choice) group.append(fill(choice, { "data-sign": state.choice[0] }, []));
    else choice?.remove();
    if (choice) choice.textContent = state.choice || "";
    group.setAttribute("class", state.mark || "unseen");
    write(value, state.value || "", 8);
    write(note, state.note || "", 13);
  }

  // Words that are too long for their node are squeezed to fit.
  function write(text, words, room) {
    text.textContent = words;
    if (words.length <= room) return text.removeAttribute("textLength");
    fill(text, { textLength: WIDTH - 8, lengthAdjust: "spacingAndGlyphs" }, []);
  }

  // Of a large tree, only the nodes and links in sight are in the page.
  function reveal(left, right) {
    for (const place of places.values()) {
      const ends = [across(place), across(place.parent || place)];
      const inSight = !isLarge || (Math.max(...ends) > left - COLUMN && Math.min(...ends) < right + COLUMN);
      if (inSight && !place.group?.parentNode) root.append(place.group || build(place));
      else if (!inSight) place.group?.remove();
    }
  }

  const players = Object.keys(SIGNS).filter((player) => nodes.some((node) => node.player === player));
  return {
    root,
    legend: [
      html("li", {}, players.map((player) => SIGNS[player] + player).join("\u2003")),
      swatch("read", "read"),
      swatch("skipped", "rightly skipped"),
      swatch("missed", "wrongly skipped"),
      swatch("wasted", "wasted"),
      html("li", {}, `Values${windows ? ", \u03B1 and \u03B2" : ""} are what the leaves read so far prove.`),
    ],
    reveal,
    smallest: isLarge ? 0.15 : 0,
    element: (name) => places.has(name) ? places.get(name).group || build(places.get(name)) : null,
    update(name, state) {
      const place = places.get(name);
      if (!place) return;
      place.state = state;
      if (place.group) paint(place);
    },
  };
};
