"""Each key against a plain run of the same code, in this process, with no part of the grader."""

import copy
import re
import shutil
import sys
from math import inf

import pytest
from browser import chromium, open_page  # noqa: F401
from print_faults import print_faults, printed_pages
from support import edit, sample

from branchmark.cli import main
from branchmark.oral.edits import edits_of
from branchmark.oral.interview import Interview
from branchmark.oral.listing import Module
from branchmark.oral.sittings import choices_in, open_entries
from searchlab.games.tree import GameTree
from searchlab.problems.graph import WeightedGraph

HOSTILE = "<img src=x onerror=alert(1)>"
WITH_SUBJECTS = (
    "adversarial chance evaluation heuristics informed lookahead mastermind sudoku uninformed"
)
SAMPLES = {
    "adversarial": (
        "negamax two_functions reversed_order children_first principal_variation",
        "shared_window cuts_for_one_player bound_of_wrong_player never_cuts shared_best_move",
    ),
    "informed": (
        "decrease_key never_reopens tests_at_generation greedy_reopens greedy_textbook",
        "keeps_first_route h_added_into_g orders_by_h stops_at_generation last_edge_priority",
    ),
}


class Names(dict):
    """Reads a key's states, such as ab or S, as the plain game's."""

    def __missing__(self, name):
        return {"inf": inf, "root": ""}.get(name, name)


def value_of(text):
    return eval(text.strip("`"), {}, Names())


class PlainRun:
    def __init__(self, source, function, case):
        # What was asked of which state, on which line, and what the variables held.
        self.looks, self.returns, self._calls = [], [], {}
        names = {"__name__": "plain"}
        exec(compile(source, "plain", "exec"), names)
        if "tree" in case:
            given = [self._watched(GameTree(case["tree"]), moves="actions", value="utility"), ""]
        else:
            given = [self._watched(WeightedGraph(case["edges"]), successors="successors")]
            given += [case["h"].get]
        previous = sys.gettrace()
        sys.settrace(self._trace)
        try:
            self.value = names[function](*given)
        finally:
            sys.settrace(previous)

    def _watched(self, world, **methods):
        for asked, name in methods.items():

            def look(state, asked=asked, method=getattr(world, name)):  # noqa: B008
                frame = sys._getframe(1)
                if frame.f_code.co_filename == "plain":
                    while frame.f_code.co_name.startswith("<"):
                        frame = frame.f_back
                    self.looks.append((asked, state, frame.f_lineno, self._held(frame)))
                return method(state)

            setattr(world, name, look)
        return world

    def _held(self, frame):
        plain = (int, float, str, list, tuple, set, dict)
        return {k: copy.deepcopy(v) for k, v in frame.f_locals.items() if isinstance(v, plain)}

    def _trace(self, frame, event, _):
        if frame.f_code.co_filename != "plain":
            return None
        if event == "call":
            self._calls[frame] = self._held(frame)
        elif event == "return":
            self.returns.append((frame.f_code.co_name, self._calls[frame], self._held(frame)))
        return self._trace

    def states(self, asked):
        return [state for kind, state, _, _ in self.looks if kind == asked]

    def variables(self, prompt):
        if found := re.match(r"Line (\d+) asks for the (\w+) of (?:node )?(\w+)", prompt):
            line, held = next(look[2:] for look in self.looks if look[:2] == found.group(2, 3))
            assert line == int(found[1])
            return held
        if found := re.match(r"The call `(\w+)(\(.*\))`", prompt):
            wanted = eval(f"make{found[2]}", {}, Names(make=dict)).items()
            return next(
                h for f, given, h in self.returns if f == found[1] and wanted <= given.items()
            )
        assert "about to return the answer" in prompt
        return self.returns[-1][2]

    def assert_true(self, question, case):
        prompt, answer = question[:2]
        listed = [] if answer == "none" else answer.split(", ")
        if "never read" in prompt:
            leaves = [name for name, spot in GameTree(case["tree"]).spots.items() if not spot.moves]
            assert listed == [name for name in leaves if name not in self.states("value")]
        elif "read, in order" in prompt:
            assert listed == self.states("value")[:5]
        elif "call `successors`" in prompt:
            assert listed == self.states("successors")[:8]
        elif "at that moment" in prompt:
            stated = {name: value_of(text) for name, text in re.findall(r"`(\w+) = (.*?)`", answer)}
            assert stated and stated.items() <= self.variables(prompt).items()
            assert all(f"`{name}`" in prompt for name in stated)
        else:
            assert prompt.endswith("What does your code return?")
            assert value_of(answer) == self.value


@pytest.fixture(scope="module")
def talk_about(course):
    choices = {}

    def talk(id, source, function=None):
        assignment = course.assignment(id)
        if id not in choices:
            choices[id] = choices_in(assignment, None)
        wanted = [each for each in choices[id] if function in (None, each[1].judge.function)]
        with assignment.as_submission(source) as path:
            return Interview(assignment, path, "seed").talk(wanted)

    return talk


@pytest.mark.parametrize(
    ("id", "name", "is_wrong"),
    [
        pytest.param(id, name, is_wrong, marks=[pytest.mark.exhaustive] * bool(place))
        for id, groups in SAMPLES.items()
        for is_wrong, names in enumerate(groups)
        for place, name in enumerate(names.split())
    ],
)
def test_the_key_is_true_of_the_students_own_code(course, talk_about, id, name, is_wrong):
    own = sample(course.assignment(id), name)
    changed = own.functions()
    function = next(f for f in ("alphabeta", "astar_search", "greedy_search") if f in changed)
    talk, lines = talk_about(id, own.source(), function), own.source().split("\n")
    assert len(talk.questions) == 4 and talk.fits
    assert all(lines[row.number - 1].startswith(row.text) for row in talk.rows)
    *plain, what_if = talk.questions
    run = PlainRun(own.source(), function, talk.case)
    for question in plain:
        run.assert_true(question, talk.case)
    number = int(re.search(r"line (\d+)", what_if.prompt)[1])
    assert number in [row.number for row in talk.rows]
    lines[number - 1] = re.match(" *", lines[number - 1])[0] + what_if.code
    PlainRun("\n".join(lines), function, talk.case).assert_true(what_if, talk.case)
    assert what_if.answer not in [q.answer for q in plain if what_if.prompt.endswith(q.prompt)]
    assert any(remark.startswith("On this case") for remark in talk.remarks) == is_wrong


def test_code_that_crashes_is_asked_where(adversarial, talk_about):
    source = adversarial.reference.read_text().replace("min(beta, best)", "min(beta, bets)")
    line = source[: source.index("bets")].count("\n") + 1
    reads, crash, _ = talk_about("adversarial", source).questions
    assert reads.answer == "aaa, aab"
    assert crash.answer.startswith(f"At line {line}: `NameError: name 'bets'")


@pytest.mark.exhaustive
def test_an_endless_function_gives_way_to_another(adversarial, talk_about):
    source = adversarial.reference.read_text().replace("beta = min(beta, best)", "while True: pass")
    talk = talk_about("adversarial", source)
    assert talk.function == "minimax"
    assert talk.remarks == ["`alphabeta` does not finish, so it was passed over."]


@pytest.mark.exhaustive
def test_no_answer_depends_on_chance(adversarial, talk_about):
    talk = talk_about("adversarial", sample(adversarial, "shuffled_order").source(), "alphabeta")
    assert "does not run the same way each time" in talk.notes[0] and talk.questions
    assert all(q.prompt.endswith("What does your code return?") for q in talk.questions)


@pytest.mark.exhaustive
@pytest.mark.parametrize("id", WITH_SUBJECTS.split())
def test_every_function_with_a_subject_gets_questions(course, talk_about, id):
    assignment = course.assignment(id)
    for _, graded in choices_in(assignment, None):
        talk = talk_about(id, assignment.reference.read_text(), graded.judge.function)
        assert talk.questions and talk.rows and not talk.remarks, graded.judge.function


def test_a_listing_has_what_the_function_needs_and_no_prose():
    source = 'N = 1\ndef g(): ...\ndef f(g):\n  "Why"\n\n  # How\n  return h(g, "#")  # é\n'
    rows = Module("m.py", f"def h(): ...\n{source}def h(*_):\n  return N").rows("f", [])
    assert [row[1:] for row in rows] == [
        (2, "N = 1"),
        (4, "def f(g):"),
        (8, '  return h(g, "#")'),
        (9, "def h(*_):"),
        (10, "  return N"),
    ]


def test_an_edit_changes_one_thing_on_one_line():
    module = Module("m.py", "for é in xs:\n    if (é) >= max(a, b + 1): break  # Done\n")
    assert {change.line for change in edits_of(module, [2])} == {
        "if (é) <= max(a, b + 1): break",
        "if (é) >= min(a, b + 1): break",
        "if (é) >= max(a, b - 1): break",
        "if (é) >= max(a, b): break",
        "if (é) >= max(a, b + 1): pass",
    }
    (change,) = edits_of(module, [1])
    assert change.source == module.source.replace("xs", "reversed(xs)")


def test_one_students_folder_is_told_from_an_export(tmp_path):
    for name in ("ada/hw.py", "ada/helper.py", "bo/hw.py"):
        (tmp_path / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "class" / name).touch()
    shutil.make_archive(tmp_path / "cy", "zip", tmp_path / "class/ada")
    for given, names in {
        "class": ["ada", "bo"],
        "class/ada": ["ada"],
        "class/bo/hw.py": ["bo"],
        "cy.zip": ["cy"],
    }.items():
        with open_entries(tmp_path / given, "hw.py") as (entries, _):
            assert [entry.name for entry in entries] == names


def test_a_function_without_questions_is_refused(tmp_path, adversarial, capsys):
    arguments = ["oral", "adversarial", str(adversarial.reference), f"--out={tmp_path / 'out'}"]
    assert main([*arguments, "--function=BabyNim"]) == 2
    assert "choose from alphabeta, minimax" in capsys.readouterr().err


@pytest.mark.exhaustive
def test_a_course_adds_a_subject_of_its_own(own_course, adversarial, tmp_path):
    (own_course / "assignments/adversarial/oral.py").write_text(
        "from branchmark.oral import Subject\n"
        "class Tiny(Subject):\n"
        "    def rank(self, graded): return 99 * (graded.judge.name == 'TreeJudge:minimax')\n"
        "    def make(self, graded, rng): return {'tree': [[4, 7], [5, 6]], 'first': 'MAX'}\n"
        "    def setting(self, graded, case): return f'Our tree is {case}.'\n"
        "SUBJECTS = [Tiny()]\n"
    )
    paths = [adversarial.reference, "--out", tmp_path / "out", "--course", own_course]
    assert main(["oral", "adversarial", *map(str, paths)]) == 0
    key = (tmp_path / "out/key.html").read_text("utf-8").replace("&#39;", "'")
    assert "Our tree is" in key and "(5, 'b')" in key


@pytest.mark.slow
def test_an_export_gives_each_student_one_page(
    open_page, adversarial, tmp_path, capsys  # noqa: F811
):
    export, out = tmp_path / "export", tmp_path / "out"
    (export / "split").mkdir(parents=True)
    # The longest code that still fits one page, and in a module of its own.
    helper = shutil.copy(adversarial.reference, export / "split/helper.py")
    edit(helper, "    def search(", f"    _ = {HOSTILE!r}\n" * 27 + "    def search(")
    (export / "split/adversarial.py").write_text("from helper import *")
    shutil.copy(adversarial.template, export / f"{HOSTILE}.py")
    (export / "broken.py").write_text("\ndef (:")
    (export / "damaged.zip").write_text("PK")
    assert main(["oral", "adversarial", str(export), f"--out={out}", "--jobs=1"]) == 0
    assert "4 students, 3 without questions" in capsys.readouterr().out
    visit, key = open_page(out / "oral.html"), open_page(out / "key.html")
    stub, broken, _, split = visit.page.locator(".sheet").all_inner_texts()
    assert HOSTILE in stub and "alphabeta is not written yet" in stub
    assert "at line 2: SyntaxError" in broken
    assert HOSTILE in split and "About your alphabeta" in split and "of helper.py" in split
    assert visit.page.locator(".tight").count() == 1 and printed_pages(visit.page) == [4, 4]
    answers = key.page.locator(".answer code").all_inner_texts()
    assert answers and not any(answer in split for answer in answers)
    for opened in (visit, key):
        assert print_faults(opened.page) == [] and opened.errors == [] and opened.requests == []
