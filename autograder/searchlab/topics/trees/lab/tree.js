"use strict";
// A node has a `value`, which is an estimate unless it has no `moves`. Its name is the moves to it.
PLAYGROUNDS.tree = function ({ settings, problem, changed }) {
  const COLUMN = 50, ROW = 70, LETTERS = "abcdef", MOST_PLIES = 6;
  const digit = () => Math.floor(Math.random() * 19) - 6;

  function grown(nested, isChance = () => false, ply = 0) {
    if (!Array.isArray(nested)) return { value: nested, moves: [] };
    const moves = nested.map((child) => grown(child, isChance, ply + 1));
    return { value: Math.round(moves.reduce((sum, child) => sum + child.value, 0) / moves.length), moves, chance: isChance(ply) };
  }

  const full = ([width, ...rest]) => (width ? range(width).map(() => full(rest)) : digit());
  const dice = (ply) => settings.chance && ply === 1;
  const EXAMPLES = {
    "Three plies": () => grown([[[5, 6], [7, 4]], [[3, 2], [9, 1]], [[6, 8], [1, 4]]], dice),
    "Two plies": () => grown([[3, 12, 8], [2, 4, 6], [14, 5, 2]], dice),
    "Best move first": () => grown([[[8, 7], [9, 3]], [[6, 5], [9, 4]], [[4, 2], [7, 1]]], dice),
    "Random, wide": () => grown(full([3, 2, 2]), dice),
    "Random, deep": () => grown(full([2, 2, 2, 2]), dice),
    "One move": () => grown([0]),
  };
  problem ??= { root: EXAMPLES["Three plies"](), first: "MAX", depth: 2, clock: 30 };
  let selected = "", uses = new Set();
  const views = [], inspector = html("div", { class: "toolbar inspector" });
  const nodeAt = (name) => [...name].reduce((node, letter) => node.moves[LETTERS.indexOf(letter)], problem.root);
  const size = (node) => node.moves.reduce((sum, child) => sum + size(child), 1);
  const estimates = () => uses.has("depth") || uses.has("clock");
  const select = (name) => ((selected = name), inspect(), views.forEach((each) => each.paint()));
  const edit = (changes) => (Object.assign(problem, changes), changed(), inspect());

  function inspect() {
    const node = nodeAt(selected), parent = selected && nodeAt(selected.slice(0, -1)), at = LETTERS.indexOf(selected.at(-1));
    const set = (name) => (value) => ((node[name] = value), changed());
    const act = (words, isPossible, action) => Object.assign(button(words, () => (action(), edit({})), { "data-key": words }), { disabled: !isPossible });
    const hasRoom = node.moves.length < LETTERS.length && selected.length < MOST_PLIES && size(problem.root) < settings.most_nodes;
    function swap() {
      parent.moves.splice(at - 1, 2, node, parent.moves[at - 1]);
      selected = selected.slice(0, -1) + LETTERS[at - 1];
    }
    redraw(
      inspector,
      html("b", {}, selected ? `Node ${selected}` : "The root"),
      (!node.moves.length || estimates()) && field(node.moves.length ? "estimate" : "value", numberBox(node.value, -999, 999, set("value"), "any")),
      parent?.chance && field("weight", numberBox(node.weight ?? 1, 1, 99, set("weight"))),
      settings.chance && node.moves.length > 0 && checkbox("Chance", node.chance, set("chance")),
      parent && uses.has("quiescence") && checkbox("Noisy", node.noisy, set("noisy")),
      act("Add a move", hasRoom, () => node.moves.push({ value: digit(), moves: [] })),
      act("Move left", at > 0, swap),
      act("Remove", parent, () => (parent.moves.splice(at, 1), (selected = selected.slice(0, -1)))),
    );
  }

  // Leaves stand side by side, and each parent is centred over its children.
  function layOut() {
    const places = [];
    let columns = 0;
    (function visit(node, name, due, parent) {
      const place = { node, name, parent, player: node.chance ? "CHANCE" : due, y: 38 + name.length * ROW };
      places.push(place);
      const next = node.chance ? due : due === "MAX" ? "MIN" : "MAX";
      const below = node.moves.map((child, at) => visit(child, name + LETTERS[at], next, place));
      place.x = below.length ? (below[0].x + below.at(-1).x) / 2 : (columns++ + 0.5) * COLUMN;
      return place;
    })(problem.root, "", problem.first, null);
    return { places, width: columns * COLUMN, height: Math.max(...places.map(({ y }) => y)) + 26 };
  }

  const OUTLINES = { MAX: "M0-24L25 15H-25z", MIN: "M0 24L25-15H-25z", CHANCE: "M-19 0a19 19 0 1 0 38 0a19 19 0 1 0-38 0", leaf: "M-18-16h36v32h-36z" };
  const NEIGHBOURS = {
    ArrowUp: (name) => name.slice(0, -1),
    ArrowDown: (name) => `${name}a`,
    ArrowLeft: (name, row) => row[row.indexOf(name) - 1],
    ArrowRight: (name, row) => row[row.indexOf(name) + 1],
  };

  function view() {
    const root = svg("svg", { class: "tree", role: "group", "aria-label": "The game tree" });
    let states = new Map(), move = null;

    function link({ node, name, parent, x, y }) {
      const weights = parent.node.moves.reduce((sum, child) => sum + (child.weight ?? 1), 0);
      const words = [name.at(-1), parent.node.chance && `${node.weight ?? 1}/${weights}`, node.noisy && uses.has("quiescence") && "!"].filter(Boolean).join(" ");
      const isSeen = ["open", "read"].includes(states.get(name)?.mark);
      return [
        svg("path", { class: name === move ? "chosen" : isSeen ? "link seen" : "link", d: `M${parent.x} ${parent.y}L${x} ${y}` }),
        svg("text", { class: "note", x: (2 * parent.x + 3 * x) / 5, y: (2 * parent.y + 3 * y) / 5 }, words),
      ];
    }

    function shape({ node, name, player, x, y }, places) {
      const state = states.get(name) ?? {}, kind = node.moves.length ? player : "leaf";
      const proved = ["open", "read"].includes(state.mark) ? state.value.replace("= ", "").replaceAll(" ", "") : "";
      const words = kind === "leaf" ? String(node.value).replace("-", "\u2212") : proved;
      const notes = kind === "leaf" ? [] : [estimates() && `est. ${node.value}`, state.note?.startsWith("\u03B1") && name === states.get("*")?.focus?.slice(0, name.length) && state.note].filter(Boolean);
      const marks = ["node", state.mark, name === selected && "selected", name === states.get("*")?.focus && "current"];
      const group = svg(
        "g",
        { class: marks.filter(Boolean).join(" "), transform: `translate(${x} ${y})` },
        svg("path", { class: "shape", d: OUTLINES[kind] }),
        svg("text", { class: words.length > 3 ? "value long" : "value", y: { MAX: 10, MIN: 0 }[kind] ?? 5 }, words),
        ...notes.map((note, at) => svg("text", { class: "note aside", x: 22, y: (kind === "MIN" ? 6 : -14) + 12 * at }, note)),
      );
      pressable(group, `:${name}`, `${kind} ${name || "root"} ${words} ${state.mark ?? ""}`, () => select(name)).tabIndex = name === selected ? 0 : -1;
      group.addEventListener("keydown", (event) => {
        const names = places.map((place) => place.name), next = NEIGHBOURS[event.key]?.(name, names.filter((other) => other.length === name.length));
        if (NEIGHBOURS[event.key]) event.preventDefault();
        if (!names.includes(next)) return;
        select(next);
        root.querySelector(".selected").focus();
      });
      return group;
    }

    const self = {
      root,
      paint() {
        const { places, width, height } = layOut(), spare = Math.max(40, (480 - width) / 2), links = places.slice(1).map(link);
        root.setAttribute("viewBox", `${-spare} 0 ${width + 2 * spare} ${height}`);
        redraw(root, ...links.map(([line]) => line), ...places.map((place) => shape(place, places)), ...links.map(([, label]) => label));
      },
      show(drawing, step) {
        const isDone = step === drawing?.reads.length;
        [states, move] = [new Map(), isDone ? drawing.move : null];
        // A round is the steps before it, its opening, and the changes of each of its own steps.
        const round = drawing?.rounds.findLast(([before]) => !before || before < step) ?? [0];
        for (const changes of round.slice(1, step - round[0] + 2)) {
          for (const [name, fields] of Object.entries(changes)) states.set(name, { ...states.get(name), ...fields });
        }
        if (isDone) states.delete("*");
        self.paint();
        if (drawing) return { "Values read": drawing.reads.slice(0, step).filter(Boolean).length, ...(drawing.rounds.length > 1 && { Round: drawing.rounds.indexOf(round) + 1 }) };
      },
    };
    views.push(self);
    return self;
  }

  const limits = { depth: field("Depth", numberBox(problem.depth, 0, 9, (depth) => edit({ depth }))), clock: field("Clock, in nodes", numberBox(problem.clock, 0, 999, (clock) => edit({ clock }))) };
  function chosen(functions) {
    const before = String([...uses]);
    uses = new Set(functions.flatMap((name) => settings.options[name]));
    for (const [name, control] of Object.entries(limits)) control.hidden = !uses.has(name);
    if (String([...uses]) !== before) inspect();
  }

  const tools = html(
    "div",
    { class: "words" },
    toolbar(
      menu("Examples", Object.keys(EXAMPLES), (name) => ((selected = ""), edit({ root: EXAMPLES[name]() }))),
      segments("Who moves first", { MAX: "MAX first", MIN: "MIN first" }, problem.first, (first) => edit({ first })),
      ...Object.values(limits),
    ),
    inspector,
  );
  const sample = (words, kind, mark = "") => legendItem(words, svg("g", { class: "tree", transform: "scale(.42)" }, svg("g", { class: mark }, svg("path", { class: "shape", d: OUTLINES[kind] }))));
  const legend = [
    sample("MAX", "MAX"),
    sample("MIN", "MIN"),
    settings.chance && sample("chance", "CHANCE"),
    sample("read", "leaf", "read"),
    sample("passed over", "leaf", "unread"),
    html("li", {}, "An inner node shows what the values read so far prove."),
  ];
  inspect();
  return { tools, legend, view, chosen, least: 460, problem: () => problem };
};
