"use strict";
const byId = (id) => document.getElementById(id);
const { names, games: rows } = JSON.parse(byId("replays").textContent);
const games = rows.map(([black, white, transcript, opening, lead, forfeit]) => (
  { black, white, transcript, opening, lead, forfeit }
));
const COLOURS = { 1: "Black", [-1]: "White" };
const DIRECTIONS = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
let match = [], game, frames = [], shown = 0;

// A board is 64 numbers, row by row: 1 for Black, -1 for White and 0 for an empty square.
function flips(board, square, side) {
  return DIRECTIONS.flatMap(([down, across]) => {
    const run = [];
    let row = (square >> 3) + down, column = (square & 7) + across;
    for (; row >= 0 && row < 8 && column >= 0 && column < 8; row += down, column += across) {
      const disc = board[8 * row + column];
      if (disc !== -side) return disc === side ? run : [];
      run.push(8 * row + column);
    }
    return [];
  });
}

// A transcript leaves passes out. A side passed if the next square would flip nothing for it.
function framesOf(transcript) {
  let board = Array(64).fill(0), side = -1;
  board[28] = board[35] = 1;
  board[27] = board[36] = -1;
  const made = [{ board }];
  for (const move of transcript.match(/../g)) {
    const square = 8 * (move[1] - 1) + "abcdefgh".indexOf(move[0]);
    const afterPass = flips(board, square, -side).length === 0;
    if (!afterPass) side = -side;
    const changed = [square, ...flips(board, square, side)];
    board = board.map((disc, at) => (changed.includes(at) ? side : disc));
    made.push({ board, move, square, side, afterPass });
  }
  return made;
}

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function discs(lead) {
  return `${32 + lead / 2}–${32 - lead / 2}`;
}

function describe({ move, side, afterPass }) {
  if (!move) return "The start.";
  const pass = afterPass ? `${COLOURS[-side]} passes, and ` : "";
  const opening = shown <= game.opening ? ", as the opening requires" : "";
  const played = `Move ${shown}: ${pass}${COLOURS[side]} plays ${move}${opening}.`;
  if (shown < frames.length - 1) return played;
  const winner = COLOURS[Math.sign(game.lead)];
  const result = winner ? `${winner} wins ${discs(Math.abs(game.lead))}.` : "It is a draw.";
  return `${played} ${game.forfeit || result}`;
}

function show(step) {
  shown = Math.max(0, Math.min(step, frames.length - 1));
  const frame = frames[shown];
  const cells = [..." abcdefgh"].map((letter) => element("span", "", letter));
  frame.board.forEach((disc, square) => {
    if (square % 8 === 0) cells.push(element("span", "", square / 8 + 1));
    const cell = element("div", "square");
    const latest = square === frame.square ? " latest" : "";
    if (disc) cell.append(element("i", `disc ${COLOURS[disc].toLowerCase()}${latest}`));
    cells.push(cell);
  });
  byId("board").replaceChildren(...cells);
  byId("black-discs").textContent = frame.board.filter((disc) => disc > 0).length;
  byId("white-discs").textContent = frame.board.filter((disc) => disc < 0).length;
  byId("status").textContent = describe(frame);
  byId("step").value = shown;
  byId("first").disabled = byId("back").disabled = shown === 0;
  byId("last").disabled = byId("next").disabled = shown === frames.length - 1;
  [...byId("moves").children].forEach((button, at) => {
    button.setAttribute("aria-current", at + 1 === shown);
  });
}

function chooseGame() {
  game = match[byId("game").value];
  frames = framesOf(game.transcript);
  byId("black-name").textContent = names[game.black];
  byId("white-name").textContent = names[game.white];
  byId("step").max = frames.length - 1;
  byId("moves").replaceChildren(...frames.slice(1).map(({ move }, at) => {
    const button = element("button", at < game.opening ? "opening" : "", move);
    button.onclick = () => show(at + 1);
    return button;
  }));
  show(game.forfeit ? frames.length : game.opening);
}

function chooseMatch(agent, wanted) {
  const own = games.filter(({ black, white }) => black === agent || white === agent);
  const against = ({ black, white }) => (black === agent ? white : black);
  const opponents = [...new Set(own.map(against))].sort((one, other) => one - other);
  const opponent = opponents.includes(wanted) ? wanted : opponents[0];
  byId("agent").value = agent;
  byId("opponent").replaceChildren(...opponents.map((place) => new Option(names[place], place)));
  byId("opponent").value = opponent;
  match = own.filter((played) => against(played) === opponent);
  byId("game").replaceChildren(...match.map(({ black, lead, forfeit }, at) => {
    const side = black === agent ? 1 : -1;
    const verb = ["lost", "drew", "won"][Math.sign(side * lead) + 1];
    const how = forfeit ? "by forfeit" : discs(side * lead);
    return new Option(`${at + 1}: ${verb} ${how} as ${COLOURS[side]}`, at);
  }));
  chooseGame();
}

const playing = new Set(games.map(({ black }) => black));
byId("agent").append(...names.flatMap((name, at) => (playing.has(at) ? [new Option(name, at)] : [])));
byId("agent").onchange = byId("opponent").onchange = () => (
  chooseMatch(Number(byId("agent").value), Number(byId("opponent").value))
);
byId("game").onchange = chooseGame;
byId("first").onclick = () => show(0);
byId("back").onclick = () => show(shown - 1);
byId("next").onclick = () => show(shown + 1);
byId("last").onclick = () => show(frames.length);
byId("step").oninput = (event) => show(Number(event.target.value));
byId("cross").onclick = (event) => {
  const chosen = event.target.closest("[data-match]");
  if (chosen) chooseMatch(...chosen.dataset.match.split(" ").map(Number));
};
document.onkeydown = (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && !event.altKey && !event.target.matches("input, select")) show(shown + step);
};
chooseMatch(Number(byId("agent").value));
