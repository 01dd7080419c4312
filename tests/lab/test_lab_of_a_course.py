"""A course brings its own playground and boards in public/."""

import pytest
from browser import chromium  # noqa: F401
from running_lab import lab_in, lab_of
from support import unpack_kit

from branchmark.course import load_course

pytestmark = pytest.mark.exhaustive

LAB = """
from searchlab.harness.runs import Call
from searchlab.lab.activities import Playground, Trial
from searchlab.lab.boards import Board, Square


def drive(search, sticks, ask):
    from pile import Pile

    return search(Pile(), sticks)


class Piles(Playground):
    title, functions, example = "Piles", ("minimax",), "4"

    def run(self, student, function, problem):
        if not problem.isdecimal():
            raise ValueError("Type a number of sticks.")
        run = student.run(Call(function, (int(problem), "MAX"), "lab:drive"))
        return Trial(run, f"It returns {run.value}.", drawing=["|" * int(problem)])


class Scripted(Piles):
    title, script, files = "Scripted", "piles", ("piles.js",)


class Heap(Board):
    def rows(self, state):
        return [[Square(f"stick {at}", "|" * (at <= state[0])) for at in range(1, 6)]]

    def clicks(self, state, action):
        return [f"stick {state[0] - action + 1}"]


ACTIVITIES = [Piles, Scripted]
BOARDS = {"heap": Heap()}
"""
PUBLIC = {
    "lab.py": LAB,
    "piles.js": """
PLAYGROUNDS.piles = function () {
  function view() {
    const root = html("p", { class: "own" });
    return { root, show: (drawing) => void (root.textContent = drawing) };
  }
  return { problem: () => "3", view };
};
""",
    "pile.py": """
class Pile:
    def start(self): return 5, "MAX"
    def player(self, state): return state[1]
    def actions(self, state): return [take for take in (1, 2) if take <= state[0]]
    def succ(self, state, take): return state[0] - take, "MIN" if state[1] == "MAX" else "MAX"
    def is_end(self, state): return not state[0]
    def utility(self, state): return 1 if state[1] == "MIN" else -1
""",
    "play.py": """
from pile import Pile
from searchlab.kit.duel import Duel
from searchlab.kit.playing import duel

def set_up(own):
    return Duel(Pile(), lambda state: own.find("minimax")(Pile(), state)[1], "Take the last.")

GAMES = [duel("heap", "minimax", set_up), duel("plain", "minimax", set_up)]
""",
}


def test_a_course_brings_its_own_playground_and_board(own_course, tmp_path, chromium):  # noqa: F811
    public = own_course / "assignments" / "adversarial" / "public"
    public.mkdir(exist_ok=True)
    for name, text in PUBLIC.items():
        (public / name).write_text(text, encoding="utf-8")
    with lab_of(load_course(own_course).assignment("adversarial"), tmp_path) as lab:
        lab.solve()
        visit = lab.open(chromium, "#playground")
        page = visit.page
        page.get_by_text("It returns (1, 1).").wait_for()
        page.get_by_label("Problem").fill("many")
        page.get_by_text("Type a number of sticks.").wait_for()
        page.get_by_role("link", name="Scripted").click()
        page.locator('.own:text-is("|||")').wait_for()

        page.click('#tabs [href="#play"]')
        page.click('.movable[data-square="stick 5"]')
        page.locator('.movable[data-square="stick 3"]').wait_for()
        page.get_by_role("link", name="Plain").click()
        page.click('[data-move="1"]:visible')
        page.locator(".board-view pre", has_text="(3, 'MAX')").wait_for()
        assert (visit.errors, visit.requests) == ([], [])


def test_a_students_own_lab_py_is_not_taken_for_the_courses(adversarial, tmp_path):
    kit = unpack_kit(adversarial, tmp_path)
    (kit / "lab.py").write_text("raise SystemExit('this is the student\\'s')")
    with lab_in(adversarial, kit) as lab:
        assert lab.get("assignment")["activities"][0]["title"] == "Game tree"
