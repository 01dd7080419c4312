"use strict";
PLAYGROUNDS.river = function ({ problem = { sizes: [3, 3, 2], crossings: [] }, changed }) {
  const cross = (crossings) => ((problem.crossings = crossings), changed());
  const load = ([foxes, chickens]) => `${counted(foxes, "fox", "foxes")}, ${counted(chickens, "chicken")}`;

  function bank(title, [foxes, chickens]) {
    const animals = (count, kind) => html("div", { class: "animals" }, ...range(Math.max(0, Math.min(count, 18))).map(() => html("span", { class: `animal ${kind}` }, kind[0].toUpperCase())));
    const trouble = foxes < 0 || chickens < 0 ? "There were not that many animals here." : foxes > chickens && chickens > 0 && "A chicken is eaten.";
    return html("div", { class: "bank" }, html("p", {}, html("b", {}, title), ` ${load([foxes, chickens])}`), animals(foxes, "fox"), animals(chickens, "chicken"), trouble && notice("bad", trouble));
  }

  function view() {
    const scene = html("div", { class: "river" }), moves = html("div", { class: "toolbar moves" });
    function show(drawing) {
      const made = drawing?.made ?? problem.crossings;
      const far = [0, 1].map((kind) => made.reduce((sum, crossing, at) => sum + (at % 2 ? -1 : 1) * crossing[kind], 0));
      const boat = html("span", { class: made.length % 2 ? "boat far" : "boat" }, made.length % 2 ? "\u2190 boat" : "boat \u2192");
      put(scene, bank("Near bank:", far.map((count, kind) => problem.sizes[kind] - count)), html("div", { class: "water" }, boat), bank("Far bank:", far));
      if (!drawing) return;
      const offer = ([action, words, after, cost], at) => button(action ? load(action) : `${words} is no pair`, () => action && cross([...made, action]), { title: `Leads to ${after}, at a cost of ${cost}`, "data-key": at });
      redraw(moves, ...drawing.moves.map(offer));
    }
    return { root: html("div", { class: "words" }, scene, moves), show };
  }

  const size = (name, at) => field(name, numberBox(problem.sizes[at], at === 2 ? 1 : 0, 9, (count) => ((problem.sizes[at] = count), cross([]))));
  const tools = toolbar(...["Foxes", "Chickens", "Seats"].map(size), button("Take back", () => cross(problem.crossings.slice(0, -1))), button("Start again", () => cross([])));
  return { tools, view, still: true, problem: () => problem };
};
