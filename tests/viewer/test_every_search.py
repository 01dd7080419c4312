"""For every function that searches, the drawing moves with the steps and ends on the answer."""

import re

import pytest
from browser import chromium, open_page  # noqa: F401
from support import write_changed

from branchmark.debug.replaying import Subject, correct_timeline
from branchmark.debug.session import open_session
from searchlab.checking.base import ANSWER
from searchlab.topics.mastermind.drawing import spell
from searchlab.viewer.scene import short

pytestmark = pytest.mark.usefixtures("chromium")

CASES_TRIED, MOST_MOMENTS = 8, 400
# Each numbered step, with what the ring is on; and how many different drawings were shown.
WALK = """() => {
    const steps = [], drawings = new Set(), stage = document.getElementById("stage");
    const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
    press("Home");
    for (let left = 400; left && !document.getElementById("next").disabled; left--) {
        press("ArrowRight");
        drawings.add(stage.innerHTML);
        const caption = document.getElementById("caption").textContent;
        const ring = stage.querySelector(".focus");
        const label = ring?.querySelector("text:not(.cost)").textContent;
        if (caption.startsWith("Step")) steps.push([caption, ring?.dataset.name, label]);
    }
    press("End");
    return [steps, drawings.size];
}"""


def words(text):
    return re.findall(r"\w+", text)


def ends_on_a_tree(page, steps, timeline):
    value, move = timeline.run.value
    assert [s for s in steps if words(s[2])[0] not in [*words(s[0]), "stand"]] == []
    assert f"= {short(value)}" in page.locator('[data-name=""] text').all_text_contents()
    chosen = page.locator("#stage g[data-name]:has(> .choice)").all()
    assert [group.get_attribute("data-name") for group in chosen] == [move] * bool(move)


def ends_on_a_graph(page, steps, timeline):
    assert all(name in words(caption) for caption, name, _ in steps)
    taken = [link.get_attribute("data-action") for link in page.locator(".link.taken").all()]
    assert sorted(taken) == sorted(map(repr, timeline.run.value))


def ends_on_a_grid(page, steps, timeline):
    assert all(words(c)[-2:] == words(name) for c, name, _ in steps if "expand" in c)
    points = [point.split(",") for point in page.get_attribute("#stage .route", "points").split()]
    cells = [[int(float(at) // 44) for at in point] for point in points]
    assert [cells[0], cells[-1]] == [list(timeline.case[end]) for end in ("start", "goal")]
    assert len(cells) - len(timeline.run.value) == isinstance(timeline.run.value[0], str)


def ends_on_a_position(page, steps, timeline):
    value, move = timeline.run.value
    chosen = re.findall(r"move (.+): +\S+ +best, chosen", page.inner_text("#extra"))
    assert chosen == ([] if move is None else [str(move)])
    assert page.text_content("#caption") == f"answer {(value, move)}"
    assert_is_the_first_board(page)


def assert_is_the_first_board(page):
    last = page.inner_text("#stage")
    page.keyboard.press("Home")
    assert last.strip() and page.inner_text("#stage") == last


def ends_on_its_own_board(page, steps, timeline):
    assert_is_the_first_board(page)


def ends_on_a_solution(page, steps, timeline):
    assert len(steps) >= timeline.case["puzzle"].count(".") // 2
    assert "".join(page.locator(".sudoku > div").all_text_contents()) == timeline.run.value


def ends_on_a_full_board(page, steps, timeline):
    assert len("".join(page.locator(".sudoku > div").all_text_contents())) == 81


def ends_on_the_secret(page, steps, timeline):
    _, *rows = page.inner_text("#stage").splitlines()
    assert len(rows) == len(steps) == len(timeline.run.steps)
    assert rows[-1].startswith(spell(timeline.run.value)) and rows[-1].endswith("leaves 1")


ENDINGS = {
    "TreeScene": ends_on_a_tree,
    "GraphScene": ends_on_a_graph,
    "GridScene": ends_on_a_grid,
    "PositionCheck": ends_on_a_position,
    "ExchangeCheck": ends_on_its_own_board,
    "SolveCheck": ends_on_a_solution,
    "SearchCheck": ends_on_a_full_board,
    "CodebreakerCheck": ends_on_the_secret,
}
SEARCHES = {
    "adversarial": "minimax alphabeta",
    "chance": "expectiminimax expectimax h_expectiminimax star1",
    "evaluation": "quiescence",
    "informed": "greedy_search astar_search weighted_astar_search ida_star_search beam_search"
    " theta_star_search",
    "lookahead": "h_minimax h_alphabeta iterative_deepening quiescence_search ordered_alphabeta"
    " transposition_search",
    "mastermind": "play_first_consistent",
    "sudoku": "first_open_states most_constrained_states solve",
    "uninformed": "backtracking_search depth_first_search breadth_first_search"
    " iterative_deepening_search uniform_cost_search",
}
QUICK = ("greedy_search",)


def ending_of(check):
    return ENDINGS.get(type(check).__name__) or ENDINGS.get(check.scene.partition(":")[2])


def telling_subject(assignment, judge, cases):
    """Of the first few cases, that with the longest search which is still quick to walk."""

    def length(subject):
        timeline = correct_timeline(assignment, subject)
        size = len(timeline.moments) if timeline.run.value else 0
        return size if size <= MOST_MOMENTS else 3

    subjects = [Subject("A case", judge, case, [ANSWER], [cases]) for case in cases[:CASES_TRIED]]
    return max(subjects, key=length)


@pytest.mark.parametrize(
    ("id", "function"),
    [
        pytest.param(id, name, marks=[pytest.mark.exhaustive] * (name not in QUICK))
        for id, names in SEARCHES.items()
        for name in names.split()
    ],
)
def test_the_drawing_moves_and_ends_on_the_answer(course, id, function, request, tmp_path):
    assignment, drawn = course.assignment(id), {}
    with open_session(assignment, assignment.reference, lambda text, style: None) as session:
        for judge, cases in (pair for plan in session.plans for pair in plan.checks):
            if judge.function == function and ending_of(judge.check) and isinstance(cases, list):
                drawn.setdefault(ending_of(judge.check), (judge, cases))
        assert drawn
        for ending, (judge, cases) in drawn.items():
            subject, session.html = telling_subject(assignment, judge, cases), tmp_path / "a.html"
            assert session.show(subject).finding is None
            visit = request.getfixturevalue("open_page")(session.html)
            timeline = correct_timeline(assignment, subject)
            for run in ("This code", "A correct run"):
                visit.page.click(f"#runs >> text={run}")
                steps, drawings = visit.page.evaluate(WALK)
                assert drawings > max(2, len(steps) // 2), (run, ending.__name__)
                assert visit.page.text_content("#caption").startswith("answer ")
                ending(visit.page, steps, timeline)
            assert visit.errors == []


@pytest.mark.exhaustive
def test_an_othello_agent_is_followed_and_ends_on_its_move(course, request, tmp_path):
    """A search that runs until its clock does is another search when traced, so is not shown."""
    assignment = course.assignment("othello")
    agent = """
        def best_line(game, state, plies):
            if not plies or game.is_end(state):
                return 0, None
            moves = game.actions(state)
            return max((best_line(game, game.succ(state, m), plies - 1)[0], m) for m in moves)

        def choose_move(game, state, clock):
            return best_line(game, state, 2)[1]
    """
    path, page = write_changed(assignment, tmp_path, agent), tmp_path / "a.html"
    with open_session(assignment, path, lambda text, style: None) as session:
        judge, cases = session.plan("2.1").checks[0]
        session.html = page
        session.show(Subject("A case", judge, cases[0], [ANSWER], [cases]))
    page = request.getfixturevalue("open_page")(page).page
    for run, least in (("This code", 5), ("A correct run", 1)):
        page.click(f"#runs >> text={run}")
        assert page.evaluate(WALK)[1] >= least
        assert f"After {words(page.text_content('#caption'))[-1]}" in page.inner_text("#stage")
        assert page.locator("#stage .disc").count() == 5
