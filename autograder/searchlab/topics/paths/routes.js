// The frontier of a path search, lowest rank first.
function frontierTable(states, headings) {
  const waiting = [...states.values()].filter((state) => state.mark === "frontier");
  const rows = waiting.sort((one, other) => one.rank - other.rank).slice(0, 8);
  const row = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  const more = waiting.length > rows.length ? ` (first ${rows.length})` : "";
  return [
    html("h2", {}, `Frontier: ${waiting.length}${more}`),
    rows.length ? html("table", {}, row("th", headings), ...rows.map((s) => row("td", s.row))) : "",
  ];
}

function routeLegend(about = "g is the cheapest way there through the states expanded so far.") {
  const line = svg("svg", { width: 22, height: 16 }, svg("path", { class: "route", d: "M3 8H19" }));
  return [
    swatch("frontier", "frontier"),
    swatch("expanded", "expanded"),
    swatch("wasted", "wrong expansion"),
    html("li", {}, line, "the path returned"),
    html("li", {}, about),
  ];
}
