"use strict";
const pegsOf = (code) => html("span", { class: "pegs" }, ...code.map((colour) => html("span", { class: "peg", "data-colour": colour }, colour)));
const randomCode = (colours, pegs) => range(pegs).map(() => 1 + Math.floor(Math.random() * colours));

// A click gives a peg its next colour. A digit sets it.
function pegPicker(code, colours, onchange) {
  const root = html("span", { class: "pegs" });
  function draw() {
    const peg = (colour, at) => {
      const set = (next) => ((code[at] = next), draw(), onchange());
      const element = button(colour, () => set((colour % colours) + 1), { class: "peg", "data-colour": colour, "data-key": at, "aria-label": `Peg ${at + 1}: colour ${colour}` });
      element.onkeydown = ({ key }) => key >= 1 && key <= colours && (set(Number(key)), root.children[at + 1]?.focus());
      return element;
    };
    redraw(root, ...code.map(peg));
  }
  draw();
  return root;
}

function guessRow({ guess, reply: [exact, inexact], left }, at, who) {
  const signs = (kind, count) => range(Math.max(0, Math.min(count, 8))).map(() => html("i", { class: `key ${kind}` }));
  const reply = html("span", { class: "reply", role: "img", "aria-label": `${exact} exact, ${inexact} inexact` }, ...signs("exact", exact), ...signs("inexact", inexact), !exact && !inexact && "\u2013");
  return [html("span", { class: "quiet" }, `${at + 1}. ${who}`), pegsOf(guess), reply, html("span", { class: "quiet" }, `${left.toLocaleString("en")} left`)];
}

const replyLegend = () => [html("li", {}, html("i", { class: "key exact" }), "the right colour in the right place"), html("li", {}, html("i", { class: "key" }), "the right colour in another place")];

GAMES.mastermind = function ({ settings: { colours, pegs, most_guesses: mostGuesses }, ask }) {
  // Each turn has its `guess`, which is null until the code has made it.
  let secret = randomCode(colours, pegs), isHidden = true, turns = [], rows = [], shown = null, round = 0;
  const guess = range(pegs).map((at) => 1 + (at >> 1));
  const state = html("div", { class: "words", "aria-live": "polite" }), top = toolbar(), list = html("ol", { class: "guesses" }), thoughts = html("div", { class: "thoughts" });
  const isOver = () => String(rows.at(-1)?.guess) === String(secret) || rows.length >= mostGuesses;
  const take = (turn) => !isOver() && advance([...turns.slice(0, rows.length), turn]);
  const entry = toolbar(pegPicker(guess, colours, () => {}), button("Guess", () => take({ who: "You", guess: [...guess] }), { class: "primary" }), button("Let my code guess", () => take({ who: "Code", guess: null })));

  async function advance(next) {
    const mine = ++round;
    [turns, shown] = [next, null];
    put(state, notice("waiting", "Your code is thinking\u2026"));
    const reply = await ask({ secret, guesses: turns.map((turn) => turn.guess) });
    if (mine !== round || !reply) return;
    rows = reply.rows ?? rows.slice(0, turns.length);
    rows.forEach((row, at) => (turns[at].guess = row.guess));
    const isFound = String(rows.at(-1)?.guess) === String(secret);
    const words = isFound ? `${turns[rows.length - 1].who === "You" ? "You find" : "Your code finds"} it, in ${counted(rows.length, "guess", "guesses")}.` : isOver() ? "The guesses have run out." : "Click the pegs to guess, or let your code.";
    put(state, reply.fault ? notice("bad", reply.fault) : notice(isOver() ? "done" : "step", words), printout(reply.printed));
    if (isHidden) showSecret();
    draw();
  }

  function showSecret() {
    const pegs = !isHidden ? pegPicker(secret, colours, () => advance([])) : pegsOf(isOver() ? secret : secret.map(() => "?"));
    put(top, html("b", {}, "The secret"), pegs);
  }

  function draw() {
    const chosen = shown ?? rows.length - 1, row = rows[chosen];
    const line = (each, at) => html("li", {}, fill(button("", () => ((shown = at), draw()), { "aria-pressed": at === chosen, "data-key": at }), {}, guessRow(each, at, turns[at].who)));
    redraw(list, ...rows.map(line));
    if (!row) return put(thoughts, html("p", { class: "quiet" }, "After a guess, this shows how it split the codes that were left."));
    const worst = Math.max(...row.splits.map(([, size]) => size));
    const bar = ([reply, size]) => html("li", { class: String(reply) === String(row.reply) ? "given" : "" }, html("span", {}, reply.join(", ")), html("i", { style: `width:${(100 * size) / worst}%` }), html("span", {}, size));
    const isOpening = chosen === 0 && turns[0].who === "Code";
    put(
      thoughts,
      html("p", {}, `Guess ${chosen + 1} could leave at worst `, html("b", {}, counted(worst, "code")), ". For each reply (exact, inexact):"),
      html("ul", { class: "splits" }, ...row.splits.map(bar)),
      isOpening && html("p", { class: "quiet" }, "This opening is Knuth's. Working it out again would keep you waiting."),
      !isOver() && html("div", { class: "toolbar small" }, html("span", { class: "quiet" }, row.left > row.some.length ? "Some that are left:" : "Left:"), ...row.some.map(pegsOf)),
    );
  }

  function restart() {
    [secret, rows] = [randomCode(colours, pegs), []];
    showSecret();
    advance([]);
  }

  const root = html(
    "div",
    { class: "duel" },
    html("div", { class: "card controls" }, toolbar(button("New game", restart, { class: "primary" }), button("Take back", () => advance(turns.slice(0, rows.length).slice(0, -1))), segments("The secret", { hidden: "A hidden secret", own: "I set the secret" }, "hidden", (mode) => ((isHidden = mode === "hidden"), restart())))),
    html("div", { class: "table" }, html("section", { class: "card" }, state, top, list, entry, html("ul", { class: "legend" }, ...replyLegend())), html("section", { class: "card" }, html("h2", {}, "What your code thought"), thoughts)),
  );
  showSecret();
  return { root, saved: () => advance(turns) };
};

PLAYGROUNDS.players = function ({ settings, problem = { colours: settings.colours, secret: [3, 6, 3, 2] }, changed }) {
  const secret = html("span");
  const showSecret = () => put(secret, pegPicker(problem.secret, problem.colours, changed));
  const deal = (colours, pegs) => (Object.assign(problem, { colours, secret: randomCode(colours, pegs) }), showSecret(), changed());

  function view() {
    const root = html("ol", { class: "guesses" });
    function show(rows, step) {
      put(root, ...(rows ?? []).slice(0, step).map((row, at) => html("li", {}, html("div", {}, ...guessRow(row, at, "")))));
      return { Guesses: step };
    }
    return { root, show };
  }

  showSecret();
  const tools = toolbar(
    html("span", { class: "quiet" }, "Secret"),
    secret,
    button("Random", () => deal(problem.colours, problem.secret.length)),
    field("Colours", numberBox(problem.colours, 2, settings.colours, (colours) => deal(colours, problem.secret.length))),
    field("Pegs", numberBox(problem.secret.length, 1, settings.pegs, (pegs) => deal(problem.colours, pegs))),
  );
  return { tools, legend: replyLegend(), view, problem: () => problem };
};
