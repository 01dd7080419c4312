"use strict";
// A board that the referee has described. A move is made by clicking its squares, or its button.
function boardView(onmove) {
  const root = html("div", { class: "board-view" });
  let look = null, options = {}, clicked = [];

  const open = () => (options.movable ? look.moves.filter((move) => clicked.every((name, at) => move.clicks[at] === name)) : []);
  const leadingTo = (name) => open().filter((move) => move.clicks[clicked.length] === name);

  function click(name, x) {
    if (look.drops) name = look.rows.map((row) => row[x][0]).find((other) => leadingTo(other).length);
    if (!leadingTo(name).length) {
      // A click elsewhere gives up the move that was begun, and may begin another.
      const again = clicked[0] === name;
      clicked = [];
      if (again || !leadingTo(name).length) return draw();
    }
    clicked.push(name);
    const [move, ...others] = open();
    if (!others.length && move.clicks.length === clicked.length) onmove(move.name);
    else draw();
  }

  function square([name, piece], x, y) {
    const moves = leadingTo(name), ending = moves.find((move) => move.clicks.length === clicked.length + 1);
    const worth = ending && new Map(options.ratings).get(ending.name);
    const marks = {
      square: true,
      odd: (x + y) % 2,
      legal: moves.length && (ending || !piece),
      movable: moves.length,
      picked: clicked.includes(name),
      last: look.last.includes(name),
      best: look.moves.find((move) => move.name === options.best)?.clicks.includes(name),
    };
    const label = `${name}: ${piece || "empty"}${moves.length ? ", a legal move" : ""}${worth ? `, worth ${worth}` : ""}`;
    const attributes = { class: Object.keys(marks).filter((mark) => marks[mark]).join(" "), "aria-label": label, "data-square": name };
    return fill(button("", () => click(name, x), attributes), {}, [piece && html("span", { class: "piece", "data-piece": piece }, piece), worth && html("span", { class: "worth" }, worth)]);
  }

  function grid() {
    const rows = look.rows.map((row, y) => row.map((cell, x) => square(cell, x, y)));
    roving(root, rows);
    const names = (kind, list) => list.length > 0 && html("div", { class: kind, "aria-hidden": true }, ...list.map((name) => html("span", {}, name)));
    return html(
      "div",
      { class: `board ${look.style}`, style: `--columns:${rows[0].length};--rows:${rows.length}` },
      names("column-names", look.column_names),
      names("row-names", look.row_names),
      html("div", { class: "squares", role: "group", "aria-label": "The board" }, ...rows.flat()),
    );
  }

  function draw() {
    const worths = new Map(options.ratings);
    const buttons = open()
      .filter((move) => move.clicks.length === clicked.length)
      .map(({ name }) => button(worths.has(name) ? `${name} (${worths.get(name)})` : name, () => onmove(name), { "data-key": name, "data-move": name }));
    const hadKeys = root.contains(document.activeElement);
    redraw(
      root,
      look.rows.length ? grid() : html("pre", {}, look.text),
      look.caption && html("p", { class: "caption" }, look.caption),
      html("div", { class: "toolbar moves", tabindex: -1, "data-key": "moves" }, ...buttons),
    );
    // The button that was pressed is gone, and the keyboard waits where the next ones will be.
    if (hadKeys && !root.contains(document.activeElement)) root.querySelector(".moves").focus({ preventScroll: true });
  }

  // `wanted` may say that it is `movable`, and give `ratings` of the moves and the `best` one.
  function show(next, wanted) {
    if (next !== look) clicked = [];
    [look, options] = [next, wanted];
    if (look) draw();
  }

  return { root, show };
}

// Each move's worth, the mover's best first.
function ratingList(ratings, chosen) {
  const item = ([move, worth]) => html("li", { class: move === chosen ? "chosen" : "" }, html("span", {}, move === chosen && "\u25B8 ", move), html("b", {}, `\u2192 ${worth}`));
  return html("ul", { class: "ratings" }, ...ratings.map(item));
}
