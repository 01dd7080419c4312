"""The pages, in headless Chromium."""

import pytest
from browser import chromium, open_page  # noqa: F401
from support import sample, write_changed

from branchmark.cli import main

pytestmark = pytest.mark.usefixtures("chromium")

SCRIPT = "</script><script>alert(1)</script><img src=x onerror=alert(2)>{{data}}"
IS_IN_SIGHT = """(part) => {
    const { left, width, top, bottom } = part.getBoundingClientRect();
    const seen = (y) => part.contains(document.elementFromPoint(left + width / 2, y));
    return seen(top + 4) && seen(bottom - 4);
}"""


@pytest.fixture
def draw(course, tmp_path, request):
    """Opens the page for a sample, or for the reference with a change."""
    visits = []

    def drawn(id, code, *arguments, **options):
        assignment, page = course.assignment(id), tmp_path / "page.html"
        if code.isidentifier():
            path = sample(assignment, code).write(tmp_path)
        else:
            path = write_changed(assignment, tmp_path, code)
        assert main(["debug", id, str(path), "--html", str(page), *arguments]) == 0
        visits.append(request.getfixturevalue("open_page")(page, **options))
        return visits[-1].page

    yield drawn
    for visit in visits:
        assert (visit.errors, visit.requests) == ([], [])


def node(page, name):
    """A node's mark, and its lines of text."""
    group = page.locator(f'[data-name="{name}"]')
    mark = group.get_attribute("class").replace("focus", "").split()[-1]
    return [mark, *(" ".join(text.split()) for text in group.locator("text").all_text_contents())]


def go_to(page, caption):
    page.keyboard.press("Home")
    for _ in range(int(page.get_attribute("#slider", "max"))):
        page.keyboard.press("ArrowRight")
        if caption in page.text_content("#caption"):
            return
    pytest.fail(f"no step says {caption!r}")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def alphabeta_on(tree):
    return "--function", "alphabeta", "--tree", tree


def test_buttons_keys_and_the_slider_step_both_ways(draw):
    page = draw("adversarial", "never_cuts", *alphabeta_on("[[3, 12], [2, 4]]"), width=390)
    assert page.locator("#caption.wrong").count() == 1 and fits(page)
    at_the_wrong_step = page.inner_html("#stage")
    go_to(page, "Step 7: read bb = 4")
    assert "game.utility" in page.text_content("#code .here:not(.marked)")
    assert node(page, "bb") == ["wasted", "bb", "4", "✗ wasted"]

    page.click("#first")
    assert node(page, "bb") == ["unseen", "bb", "4", ""] and page.is_disabled("#back")
    page.click("#next")
    page.keyboard.press("ArrowRight")
    assert "Step 2: expand a" in page.text_content("#caption")
    page.click("#back")
    assert "Step 1: expand the root" in page.text_content("#caption")
    page.fill("#slider", page.get_attribute("#slider", "max"))
    assert "answer (3, 'a')" in page.text_content("#caption")
    page.keyboard.press("w")
    assert page.inner_html("#stage") == at_the_wrong_step


def test_a_correct_run_shows_windows_and_none_of_the_reference(draw):
    page = draw("adversarial", "never_cuts", *alphabeta_on("[[3, 12], [2, 4]]"))
    page.click("text=A correct run")
    go_to(page, "read ba")
    assert node(page, "") == ["open", "▲ root", "= 3", "α 3 β ∞"]
    assert node(page, "b") == ["open", "▼ b", "≤ 2", "α 3 β 2"]
    assert node(page, "bb") == ["skipped", "bb", "4", "✓ skipped"]
    assert "Somewhere above this state" not in page.content()


@pytest.mark.exhaustive
def test_a_chance_node_and_a_leaf_that_was_wrongly_skipped(draw):
    tree = "[5, chance((0.25, [4, 0]), (0.75, 6))], utilities from 0 to 10"
    page = draw("chance", "window_passed_through_chance", "--function", "star1", "--tree", tree)
    assert node(page, "ba")[1] == "p=0.25"
    assert node(page, "bab") == ["missed", "bab", "0", "✗ needed"]


def test_a_state_met_at_two_depths_is_drawn_in_both_places(draw):
    graph = "{'S': ['A', 'C'], 'A': ['B'], 'B': ['C'], 'C': ['D'], 'D': ['X'], 'X': 5}, depth 4"
    page = draw("lookahead", "", "--function", "transposition_search", "--tree", graph)
    page.keyboard.press("End")
    assert (node(page, "aaa")[1:3], node(page, "b")[1:3]) == (["▼ C", "= 0"], ["▼ C", "= 5"])


def test_what_a_student_writes_stays_text(draw):
    change = f"""
        def alphabeta(game, state):
            note = {SCRIPT!r}
            print(note)
            raise ValueError(note)
    """
    page = draw("adversarial", change, *alphabeta_on("[1]"))
    for part in ("#verdict", "#caption", "#code", "#variables", "#printed", "#steps"):
        assert SCRIPT in page.text_content(part), part
    assert page.locator("script").count() == 2 and page.locator("img").count() == 0


@pytest.mark.exhaustive
def test_a_board_follows_the_search(draw):
    page = draw("adversarial", "", "--function", "minimax", "--board", "XXO/OOX/X..", width=390)
    assert "".join(page.locator(".board > div").all_text_contents()) == "XXOOOXX"
    go_to(page, "call minimax(state=XXO/OOX/X.O)")
    assert page.text_content(".board > .changed") == "O"
    assert fits(page)


def test_a_sudoku_shows_its_candidates(draw):
    rows = "7.89365.4943.5867.56.47.938834765.9...78.9365659..3847.863.475937.59.486495687..3"
    own = "--function", "most_constrained_states", "--board", rows
    page = draw("sudoku", "chooses_most_values", *own, width=390)
    assert page.locator(".sudoku > div").count() == 81 and fits(page)
    assert page.text_content(".sudoku > .changed") == "124"


def test_a_graph_shows_the_frontier_and_the_path(draw):
    graph = "S>A 1, S>B 4, A>G 9, B>G 2; h S=5 A=1 B=2"
    page = draw(
        "informed", "orders_by_h", "--function", "astar_search", "--graph", graph, width=390
    )
    go_to(page, "expand A")
    assert node(page, "B") == ["frontier", "B", "g=4 h=2", "f=6", ""] and fits(page)
    assert page.locator("#extra td:first-child").all_text_contents() == ["B", "G"]
    page.keyboard.press("End")
    assert page.locator(".link.taken").count() == 2


@pytest.mark.exhaustive
def test_a_grid_shows_expansions_that_were_no_steps(draw):
    page = draw("informed", "", "--function", "astar_search", "--board", "S#G/...")
    for run in ("This code", "A correct run"):
        page.click(f"text={run}")
        go_to(page, "expand (0, 1)")
        assert node(page, "0,1")[0] == "expanded"
        assert node(page, "1,1") == ["frontier", "3.414", ""]
        page.keyboard.press("End")
        assert len(page.get_attribute("#stage .route", "points").split()) == 5


@pytest.mark.exhaustive
def test_a_laptop_shows_it_all_and_play_stops_at_the_wrong_step(draw):
    page = draw("adversarial", "no_deep_cutoffs", *alphabeta_on("[1, [[[0, 0]]]]"), height=720)
    for part in ('[data-name="baab"] .value', ".marked", "#variables li", "[aria-current]"):
        assert page.locator(part).first.evaluate(IS_IN_SIGHT), part
    assert page.eval_on_selector("#code", "code => code.scrollWidth <= code.clientWidth")
    wrong = page.text_content("#caption")
    assert wrong.removeprefix("✗ ") in page.text_content("#verdict")

    page.locator("#steps li:has(+ li [aria-current]) button").press("Enter")
    assert page.evaluate("document.activeElement.matches('#steps [aria-current]')")
    page.click("#play")
    page.wait_for_selector("#play:text-is('Play')")
    assert page.text_content("#caption") == wrong


@pytest.mark.exhaustive
def test_the_chosen_move_is_set_against_the_best(draw):
    page = draw("adversarial", "last_tie_with_equal_cutoffs", *alphabeta_on("[[1], [1, 0]]"))
    assert [node(page, move)[-1] for move in "ab"] == ["✓ best, worth 1", "✗ chosen, worth 0"]
    assert ">=" in page.text_content("#code .marked")


@pytest.mark.exhaustive
def test_parallel_edges_and_an_impossible_action_are_told_apart(draw):
    change = "astar_search = lambda problem, h: ['S>A#2', 'S>G']"
    graph = "S>A 2, S>A 1, A>G 1, S>G 5"
    page = draw("informed", change, "--function", "astar_search", "--graph", graph)
    page.keyboard.press("End")
    assert page.locator("#stage .link").count() == 4
    assert page.get_attribute(".link.taken", "data-action") == "'S>A#2'"
    assert page.get_attribute(".link.impossible", "data-action") == "'S>G'"


@pytest.mark.exhaustive
def test_a_table_s_stores_and_hits_are_steps_of_both_runs(draw):
    graph = "{'S': ['A', 'B'], 'A': ['C'], 'B': ['C'], 'C': ['X', 'Y'], 'X': 1, 'Y': 3}, depth 3"
    page = draw("lookahead", "", "--function", "transposition_search", "--tree", graph)
    for run in ("This code", "A correct run"):
        page.click(f"#runs >> text={run}")
        go_to(page, "store C in the table")
        assert page.get_attribute("#stage .focus", "data-name") == "aa"
        go_to(page, "find C in the table")
        assert page.get_attribute("#stage .focus", "data-name") == "ba"
        assert node(page, "ba")[2:] == ["= 3", "from the table"]


@pytest.mark.exhaustive
def test_ten_thousand_steps(draw):
    tree = 0
    for _ in range(8):
        tree = [tree] * 3
    page = draw("adversarial", "", "--function", "minimax", "--tree", str([tree, [[1] * 20] * 10]))
    page.keyboard.press("End")
    assert page.text_content("#position") == "step 10053 of 10053"
    assert page.locator("#stage g").count() < 200
    assert node(page, "")[2] == "= 1" and page.locator("#steps li").count() < 20
    page.keyboard.press("Home")
    assert page.locator("#stage .read").count() == 0
