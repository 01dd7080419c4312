"use strict";
SCENES.mine = function ({ rows, walks }) {
  const panels = walks.map(({ trail, note, bump }, at) => {
    const board = MINE.board(rows), caption = html("figcaption");
    const [x, y] = trail.at(-1), [dx, dy] = MINE.STEPS[bump] ?? [0, 0];
    const alarm = svg("g", { class: "alarm", transform: `translate(${MINE.centre([x + dx, y + dy])})` }, bump ? svg("path", { d: "M-11-11l22 22m0-22l-22 22" }) : box("", 42, 42, 9));
    board.root.append(alarm);
    const picture = fill(canvas(board.width, board.height, `Walk ${at + 1}`), { style: `width:100%;max-width:${1.8 * board.width}px;max-height:55vh` }, [board.root]);
    function show(made) {
      board.walk(trail.slice(0, made + 1));
      caption.textContent = `[${at + 1}] ${made === trail.length - 1 ? note : ""}`;
    }
    alarm.style.display = "none";
    return { root: html("figure", {}, picture, caption), show, alarm };
  });
  const marks = `R${rows.join("").replace(/[bc]/g, "a").replace(/[BC]/g, "A")}`;
  return {
    root: html("div", { class: "mine-walks" }, ...panels.map((panel) => panel.root)),
    legend: MINE.legend(marks),
    element: () => null,
    update(name, { made, wrong }) {
      if (name !== VIEW) panels[name].show(made ?? 0);
      else for (const { alarm } of panels) alarm.style.display = wrong ? "" : "none";
    },
  };
};
