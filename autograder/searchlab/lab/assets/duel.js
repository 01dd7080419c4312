"use strict";
// A game of turns against the student's code. The page keeps the moves, and the referee replays them.
GAMES.duel = function ({ ask }) {
  const ROLL_MS = CALM ? 0 : 500;
  // Each has its `name`, the side that made it, and for the code's moves what it thought.
  let played = [], person = "MAX", look = null, hints = null, wantsHints = false, round = 0, shown = null;
  const board = boardView((name) => advance([...played, { name, side: person }]));
  const rules = html("p", { class: "quiet" }), state = html("div", { class: "words", "aria-live": "polite" });
  const thoughts = html("div", { class: "thoughts" }), history = html("ol", { class: "history" });
  const movesOf = (list) => list.map((move) => move.name);
  const say = (kind, words) => put(state, notice(kind, words));
  const paint = (movable) => board.show(look, { movable, ratings: movable && wantsHints ? hints : null });

  // Plays on from these moves until it is the person's turn, the game ends or the code fails.
  async function advance(moves) {
    const mine = ++round;
    const step = async (task) => {
      const reply = await ask({ task, moves: movesOf(played) }, "first");
      if (mine === round && reply?.fault) put(state, notice("bad", reply.fault), printout(reply.printed), html("p", { class: "quiet" }, "Save your file, and the game goes on from here."));
      return mine === round && reply && !reply.fault ? reply : null;
    };
    [played, hints, shown] = [moves, null, null];
    paint(false);
    for (let next; (next = await step("look")); ) {
      look = next;
      put(rules, ...withCode(look.rules));
      paint(look.turn === person);
      showThoughts();
      if (!look.turn) return say("done", !look.winner ? "It is a draw." : look.winner === person ? "You win." : "Your code wins.");
      if (look.turn === person) return say("step", `Your move. You are ${look.sides[person]}.`), hint();
      if (look.turn === "CHANCE") {
        say("waiting", "Rolling\u2026");
        await new Promise((done) => setTimeout(done, ROLL_MS));
        if (mine !== round) return;
        let luck = Math.random();
        played = [...played, { name: (look.moves.find((move) => (luck -= move.odds) < 0) ?? look.moves.at(-1)).name, side: "CHANCE" }];
      } else {
        say("waiting", "Your code is thinking\u2026");
        const thought = await step("choose");
        if (!thought) return;
        played = [...played, { name: thought.move, side: look.turn, thought }];
      }
    }
  }

  async function hint() {
    if (!wantsHints || look?.turn !== person) return;
    const mine = round, reply = await ask({ task: "rate", moves: movesOf(played) }, "second");
    if (mine !== round || !reply) return;
    if (reply.fault) return state.append(notice("bad", reply.fault));
    hints = reply.ratings;
    paint(true);
  }

  // The other moves are rated afterwards, so that the game does not wait for it.
  async function rate(move) {
    move.rated = "asked";
    move.rated = await ask({ task: "rate", moves: movesOf(played.slice(0, played.indexOf(move))) }, "aside");
    if (move.rated) showThoughts();
  }

  function showThoughts() {
    const move = shown ?? played.findLast((each) => each.thought);
    const entry = (each, at) => {
      const words = `${each.side === "CHANCE" ? "Roll" : each.thought ? "Code" : "You"} ${each.name}`;
      const attributes = { "aria-pressed": each === move, "data-key": at };
      return html("li", {}, each.thought ? button(words, () => ((shown = each), showThoughts()), attributes) : html("span", {}, words));
    };
    redraw(history, ...played.map(entry));
    history.scrollTop = history.scrollHeight;
    if (!move) return put(thoughts, html("p", { class: "quiet" }, "When your code has moved, this shows why."));
    if (!move.rated) rate(move);
    const { thought, rated } = move;
    const figures = { Played: move.name, Value: thought.value, Positions: thought.positions?.toLocaleString("en"), Time: thought.time };
    const terms = Object.entries(figures).filter(([, value]) => value);
    const hasRatings = rated?.ratings?.length > 0;
    put(
      thoughts,
      html("dl", { class: "figures" }, ...terms.map(([term, value]) => html("div", {}, html("dt", {}, term), html("dd", {}, value)))),
      rated === "asked" && notice("waiting", "Asking about its other moves\u2026"),
      rated?.fault && notice("bad", rated.fault),
      rated?.lacking && html("p", { class: "quiet" }, ...withCode(rated.lacking)),
      hasRatings && html("p", { class: "quiet" }, "Each move and its worth, by ", ...withCode(rated.source), `. Your code wants it ${move.side === "MAX" ? "high" : "low"}.`),
      hasRatings && ratingList(rated.ratings, move.name),
      printout(thought.printed),
    );
  }

  const takeBack = () => advance(played.slice(0, Math.max(0, played.findLastIndex((move) => move.side === person))));
  const root = html(
    "div",
    { class: "duel" },
    html(
      "div",
      { class: "card controls" },
      toolbar(
        button("New game", () => advance([]), { class: "primary" }),
        button("Take back", takeBack),
        segments("Who starts", { MAX: "You start", MIN: "Code starts" }, person, (side) => ((person = side), advance([]))),
        checkbox("Rate my moves", false, (on) => ((wantsHints = on), on ? hint() : paint(look?.turn === person))),
      ),
    ),
    html(
      "div",
      { class: "table" },
      html("section", { class: "card" }, state, board.root, rules),
      html("section", { class: "card" }, html("h2", {}, "What your code thought"), thoughts, history),
    ),
  );
  showThoughts();
  return { root, saved: () => advance(played), left: () => (round += 1) };
};
