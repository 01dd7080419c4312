"use strict";
// What a search has done after some expansions. The frontier is what it has reached, and not expanded.
function searchAfter(drawing, step) {
  if (!drawing) return { marks: new Map(), times: new Map(), path: [], figures: {} };
  const { start, order, next, deepens } = drawing, marks = new Map([[start, "frontier"]]), times = new Map();
  let rounds = 0;
  for (const name of order.slice(0, step)) {
    if (deepens && name === start) (rounds += 1), marks.clear(), times.clear();
    marks.set(name, "expanded");
    times.set(name, (times.get(name) ?? 0) + 1);
    for (const child of next[name]) if (!marks.has(child)) marks.set(child, "frontier");
  }
  const waiting = [...marks.values()].filter((mark) => mark === "frontier").length, isDone = step === order.length;
  const figures = { Expansions: step.toLocaleString("en"), Frontier: waiting, ...(rounds > 0 && { Round: rounds }) };
  return { marks, times, figures, path: isDone ? drawing.path : [], current: !isDone && order[step - 1] };
}

// Boxes for what searches take after the heuristic. `chosen` shows those that these searches need.
function searchArguments(manners, problem, changed) {
  const names = [...new Set(Object.values(manners).map(([, name]) => name))].filter(Boolean);
  problem.arguments = { ...Object.fromEntries(names.map((name) => [name, 2])), ...problem.arguments };
  const set = (name) => (value) => ((problem.arguments[name] = value), changed());
  const fields = names.map((name) => field(name, numberBox(problem.arguments[name], 1, 100, set(name), name === "weight" ? "any" : 1)));
  function chosen(functions) {
    fields.forEach((each, at) => (each.hidden = !functions.some((name) => manners[name][1] === names[at])));
    return functions.some((name) => manners[name][0]);
  }
  return { fields, chosen };
}
