"use strict";
PLAYGROUNDS.position = function ({ settings, problem, changed, ask }) {
  const { examples, most_depth: mostDepth } = settings;
  problem ??= { position: Object.values(examples)[0], moves: [], depth: Math.min(4, mostDepth) };
  const views = [], turn = html("span", { class: "quiet" });
  const text = html("input", { type: "text", class: "grows", spellcheck: "false", placeholder: "the start", value: problem.position });
  let look = null, latest = 0;

  async function refresh() {
    const mine = ++latest, reply = await ask({ problem });
    if (mine !== latest) return;
    if (!reply) return refresh();
    look = reply.fault ? null : reply;
    turn.textContent = look?.turn ? `${look.sides[look.turn]} to move` : "";
    for (const view of views) view.paint();
  }

  function edit(changes) {
    Object.assign(problem, changes);
    look = null;
    changed();
    refresh();
  }

  function view() {
    const board = boardView((move) => look && edit({ moves: [...problem.moves, move] })), list = html("div");
    let thought = null;
    const self = {
      root: html("div", { class: "position-view" }, board.root, list),
      paint() {
        if (look) board.show(look, { movable: true, ratings: thought?.ratings, best: thought?.move });
        const heading = thought && html("p", { class: "quiet" }, ...withCode(thought.lacking ?? `Each move and its worth, by ${thought.source}. Higher is better for ${look?.sides.MAX ?? "MAX"}.`));
        put(list, heading, thought && ratingList(thought.ratings, thought.move));
      },
      show(drawing) {
        thought = drawing;
        self.paint();
      },
    };
    views.push(self);
    return self;
  }

  text.onchange = () => edit({ position: text.value, moves: [] });
  const tools = toolbar(
    menu("Examples", Object.keys(examples), (name) => edit({ position: (text.value = examples[name]), moves: [] })),
    button("Take back", () => edit({ moves: problem.moves.slice(0, -1) })),
    mostDepth > 0 && field("Depth", numberBox(problem.depth, 1, mostDepth, (depth) => edit({ depth }))),
    field("From", text),
    turn,
  );
  refresh();
  return { tools, view, still: true, problem: () => problem };
};
