"""The referee's overhead, the reference's endgames, and tournaments on a loaded machine."""

from __future__ import annotations

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from math import inf
from pathlib import Path

from benchmarks.measuring import BRANCHMARK, Figure
from benchmarks.othello_agents import (
    FIRST_MOVE,
    FOUR_FIFTHS,
    read_standings,
    searching_to,
    write_class,
)
from branchmark.course import Assignment, load_course
from branchmark.intake import Submission
from branchmark.sandbox import open_student
from branchmark.suite import load_reference
from searchlab.match import Clock
from searchlab.topics.othello.agents import StudentAgent
from searchlab.topics.othello.openings import OPENINGS
from searchlab.topics.othello.referee import GAME, play_game

FFO = Path(__file__).resolve().parents[2] / "shared" / "data" / "othello" / "fforum-1-19.obf"


def overhead(assignment: Assignment) -> Iterator[Figure]:
    """Whole games between two confined agents that do not think, with their reloading."""
    with tempfile.TemporaryDirectory() as folder:
        path = write_class(Path(folder), {"agent": FIRST_MOVE}) / "agent" / assignment.filename
        with (
            open_student(assignment, Submission(path)) as one,
            open_student(assignment, Submission(path)) as other,
        ):
            black, white = StudentAgent(one, 0.1), StudentAgent(other, 0.1)
            play_game(black, white, "", "start-up")

            def clocks() -> tuple[float, float]:
                cpu = time.process_time() + one.cpu_seconds() + other.cpu_seconds()
                return time.perf_counter(), cpu

            before = clocks()
            moves = sum(len(play_game(black, white, line, "").moves) for line in OPENINGS[:40])
            for name, start, end in zip(("wall", "CPU"), before, clocks()):
                cost = 1000 * (end - start) / moves
                yield Figure(f"referee's overhead a move, {name}", cost, "ms", at_most=1)


def endgames(assignment: Assignment) -> Iterator[Figure]:
    if not FFO.exists():
        print("  The FFO endgames are not in ../shared/data, so they are left out.")
        return
    reference = load_reference(str(assignment.suites()["hidden"]))
    started, exact = time.process_time(), 0
    for line in FFO.read_text(encoding="ascii").splitlines()[:5]:
        position, *answers = line.lower().replace(" ", "").strip(";").split(";")
        scores = {answer[:2]: int(answer[3:]) for answer in answers}
        state = GAME.parse(position)
        value, move = reference.Search(Clock(inf), 0).decide(state, state.empties())
        exact += value / reference.DISC == scores[move] == max(scores.values())
    yield Figure("FFO 1 to 5 with the exact score and a best move", exact, "", at_least=5)
    yield Figure("FFO 1 to 5, CPU", time.process_time() - started, "s")


def play(sources: Mapping[str, str], *options: str) -> dict[str, dict[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        export, out = write_class(Path(folder, "class"), sources), Path(folder, "out")
        command = [*BRANCHMARK, "tournament", str(export), "--out", str(out), *options]
        subprocess.run(command, check=True, capture_output=True)
        return read_standings(out)


def depths(assignment: Assignment) -> Iterator[Figure]:
    sources = {str(depth): searching_to(depth, assignment.reference) for depth in (1, 2, 4)}
    rows = play(sources, "--seconds", "2", "--openings", "10")
    for deeper, shallower in (("2", "1"), ("4", "2")):
        lead = float(rows[deeper]["rating"]) - float(rows[shallower]["rating"])
        yield Figure(f"rating of depth {deeper} above depth {shallower}", lead, "Elo", at_least=1)


def forfeits(assignment: Assignment) -> Iterator[Figure]:
    jobs = 2 * (os.cpu_count() or 1)
    sources = {"reference": assignment.reference.read_text(encoding="utf-8"), "80%": FOUR_FIFTHS}
    rows = play(
        sources, "--seconds", "0.05", "--openings", f"{min(4 * jobs, 100)}", f"--jobs={jobs}"
    )
    for name, row in rows.items():
        games = sum(int(row[column]) for column in ("wins", "draws", "losses"))
        title = f"{name}: forfeits in {games} games at 0.05 s, {jobs} jobs"
        yield Figure(title, int(row["forfeits"]), "", at_most=0)


def figures() -> Iterator[Figure]:
    assignment = load_course().assignment("othello")
    for measure in (overhead, endgames, depths, forfeits):
        yield from measure(assignment)
