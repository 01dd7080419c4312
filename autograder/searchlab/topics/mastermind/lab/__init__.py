"""Mastermind with pegs to click. The student's own code scores, eliminates and guesses."""

from __future__ import annotations

from collections import Counter
from typing import Any

from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Runner
from searchlab.kit.own_code import CodeFailed
from searchlab.lab.activities import Game, Playground, Trial, within
from searchlab.lab.duels import reply_of
from searchlab.lab.referee import LoadedCode
from searchlab.mastermind import Code, Reply, all_codes
from searchlab.text import count, show
from searchlab.topics.mastermind.play import COLOURS, MOST_GUESSES, OPENING, PEGS

TIME_FACTOR = 6
MOST_CANDIDATES_SHOWN = 12


class Table:
    """One game. Each guess makes a row: its reply, and what it did to the candidates."""

    def __init__(self, module: str, secret: Code, colours: int) -> None:
        self.own, self.secret = LoadedCode(module), secret
        self.codes = all_codes(colours, len(secret))
        self.candidates = self.codes[:]

    def _reply(self, guess: Code, code: Code) -> Reply:
        match self.own.find("score")(guess, code):
            case (int(exact), int(inexact)):
                return exact, inexact
            case other:
                raise CodeFailed(f"`score{guess, code}` returned {show(other)}, not two counts.")

    def play(self, guess: Any) -> dict[str, Any]:
        if not isinstance(guess, (tuple, list)) or (guess := tuple(guess)) not in self.codes:
            raise CodeFailed(f"Your code guessed {show(guess)}, which is not a code.")
        reply, before = self._reply(guess, self.secret), self.candidates
        splits = Counter(self._reply(guess, code) for code in before)
        self.candidates = list(self.own.find("eliminate")(before[:], guess, reply))
        if self.secret not in self.candidates:
            raise CodeFailed(f"After {guess} got {reply}, `eliminate` threw the secret away.")
        return {
            "guess": guess,
            "reply": reply,
            "left": len(self.candidates),
            "splits": sorted(splits.items()),
            "some": self.candidates[:MOST_CANDIDATES_SHOWN],
        }

    def next_guess(self, minimax_guess: Any) -> Any:
        if len(self.candidates) == 1:
            return self.candidates[0]
        if self.candidates == all_codes(COLOURS, PEGS):
            return OPENING
        return minimax_guess(self.codes[:], self.candidates[:])


def drive_game(_: Any, payload: dict[str, Any], ask: Ask) -> dict[str, Any]:
    """Plays the `guesses`, of which None asks for the code's own."""
    table, rows = Table(payload["module"], tuple(payload["secret"]), COLOURS), []
    try:
        for guess in payload["guesses"]:
            rows.append(table.play(guess or table.next_guess(table.own.find("minimax_guess"))))
    except CodeFailed as error:
        return {"rows": rows, "fault": str(error)}
    return {"rows": rows}


class Mastermind(Game):
    title, script, files = "Mastermind", "mastermind", ("mastermind.js", "mastermind.css")
    about = (
        "Your `score` replies, your `eliminate` counts the codes left, and either of you guesses."
    )
    functions = ("minimax_guess",)

    def settings(self) -> Any:
        return {"colours": COLOURS, "pegs": PEGS, "most_guesses": MOST_GUESSES}

    def answer(self, student: Runner, request: Any) -> dict[str, Any]:
        payload = {**request, "module": self.kit.assignment}
        call = Call(self.functions[0], payload, f"{__name__}:drive_game", TIME_FACTOR)
        return reply_of(student.run(call))


def drive_player(player: Any, payload: dict[str, Any], ask: Ask) -> tuple[str, bool]:
    """Tells each row. Returns what came of the game, and whether that is a flaw."""
    table = Table(payload["module"], tuple(payload["secret"]), payload["colours"])

    def guess(code: Any) -> Any:
        ask("guess", row := table.play(code))
        return row["reply"]

    try:
        if payload["plays_alone"]:
            answer = player(table.codes[:], guess)
        else:
            while (answer := table.next_guess(player)) != table.secret:
                guess(answer)
            guess(answer)
    except CodeFailed as error:
        return str(error), True
    if answer != table.secret:
        return f"It returned {show(answer)}, which is not the secret.", True
    return "It finds the secret.", False


class Players(Playground):
    title, script, files = "Two players", "players", Mastermind.files
    about = (
        "Set a secret, and your `score` replies. At full size, the minimax player opens with 1122."
    )
    functions = ("play_first_consistent", "minimax_guess")

    def settings(self) -> Any:
        return {"colours": COLOURS, "pegs": PEGS}

    def run(self, student: Runner, function: str, problem: Any) -> Trial:
        colours = within(problem["colours"], 2, COLOURS, "Colours")
        within(len(problem["secret"]), 1, PEGS, "Pegs")
        for peg in problem["secret"]:
            within(peg, 1, colours, "A peg")
        payload = {**problem, "module": self.kit.assignment}
        payload["plays_alone"] = function != "minimax_guess"
        nodes = MOST_GUESSES / self.kit.limits.nodes
        call = Call(function, payload, f"{__name__}:drive_player", TIME_FACTOR, nodes)
        run = student.run(call, lambda *_: None)
        rows = [step.subject for step in run.steps]
        steps = [f"{tuple(row['guess'])} leaves {count(row['left'], 'code')}" for row in rows]
        summary, flawed = run.value or ("", False)
        return Trial(run, summary, flawed, steps=steps, drawing=rows)


ACTIVITIES = [Players, Mastermind]
