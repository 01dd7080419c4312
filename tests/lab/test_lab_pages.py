"""The lab in a real browser, as a student uses it."""

import re

import pytest
from browser import chromium  # noqa: F401
from running_lab import FULL_SCREEN

api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
api.expect.set_options(timeout=60_000)
expect = api.expect

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"


@pytest.fixture
def enter(chromium):  # noqa: F811
    """Opens a lab's page. When the test ends, it must have had no error, and asked no one else."""
    visits = []

    def opener(lab, part="", **options):
        visits.append(lab.open(chromium, part, **options))
        visits[-1].page.evaluate("window.neverReloaded = true")
        return visits[-1].page

    yield opener
    for visit in visits:
        assert (visit.errors, visit.requests) == ([], [])
        assert visit.page.evaluate("window.neverReloaded") and not visit.scrolls_sideways()
        visit.page.close()


def go(page, tab, activity=None):
    page.locator("#tabs").get_by_role("link", name=tab, exact=True).click()
    if activity:
        page.locator(".picker:visible").get_by_role("link", name=activity, exact=True).click()


def compare(page, first, second):
    page.locator(".controls:visible select").nth(0).select_option(first)
    page.locator(".controls:visible select").nth(1).select_option(second)


def side(page, which="first"):
    """A side of the playground, once its run is in."""
    return page.locator(f'[data-side="{which}"][aria-busy="false"]:visible')


def figure(within, name):
    return within.locator(f'.figures div:has(dt:text-is("{name}")) dd')


def count_of(within, name):
    return float(figure(within, name).inner_text().replace(",", ""))


def square(page, name):
    return page.locator(f'[data-square="{name}"]:visible').first


def from_stub_to_green(lab, enter, function, fault, fix=""):
    """The stub fails, a fault opens at its step beside the code, and the fix turns it green."""
    lab.start_again()
    page = enter(lab)
    tests = [test for test in lab.get("assignment")["tests"] if test["cases"]]
    expect(page.locator('.test[data-status="unwritten"]')).to_have_count(len(tests))
    expect(page.locator("#score b")).to_have_text(re.compile("^0 /"))

    lab.solve(fault)
    own = [f'[data-key="{test["number"]}"]' for test in tests if test["function"] == function]
    page.locator(f'.test[data-status="fail"]:is({", ".join(own)})').first.click()
    viewer = page.frame_locator("iframe[sandbox]:not(.loading)")
    expect(viewer.locator("#caption.wrong")).to_be_in_viewport()
    expect(viewer.locator("#code .marked, #code:not(:has(.marked)) .here")).to_be_in_viewport()
    caption = viewer.locator("#caption").inner_text()
    page.get_by_role("button", name="Report").click()
    expect(page.locator(".copyable").first).to_contain_text(f"from {lab.assignment.id} import")
    page.get_by_role("button", name="Step by step").click()

    lab.solve(fix)
    expect(page.locator('.head [data-status="pass"]')).to_be_visible()
    expect(viewer.locator("#verdict.passed")).to_be_visible()
    return page, caption


@pytest.mark.exhaustive
def test_a_path_assignment(labs, enter):
    blind = """
        _astar = astar_search
        def astar_search(problem, heuristic):
            return _astar(problem, lambda state: 0)
        """
    page, caption = from_stub_to_green(labs("informed"), enter, "astar_search", blind)
    assert re.match(r"✗ putting \w on the frontier with a priority other than", caption)

    go(page, "Playground")
    compare(page, "greedy_search", "astar_search")
    greedy, astar = side(page), side(page, "second")
    expect(figure(astar, "Cost")).to_have_text("26")
    assert count_of(greedy, "Cost") > 26
    assert count_of(greedy, "Expansions") < count_of(astar, "Expansions")
    page.get_by_role("slider").fill("1")
    expect(figure(astar, "Frontier")).to_have_text("4")

    page.get_by_label("Examples").select_option("Empty")
    expect(figure(astar, "Cost")).to_have_text("16")
    box = astar.locator("svg.maze").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 3)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] - 3)
    page.mouse.up()
    expect(astar).to_contain_text("found no path")
    page.keyboard.press("Space")  # Opens the last cell of that wall.
    expect(figure(astar, "Cost")).to_have_text("28")


@pytest.mark.slow
def test_a_game_assignment(labs, enter):
    unpruned = "def alphabeta(game, state):\n    return minimax(game, state)"
    page, caption = from_stub_to_green(labs("adversarial"), enter, "alphabeta", unpruned)
    assert re.match(r"✗ Step \d+: ", caption)

    go(page, "Playground")
    compare(page, "minimax", "alphabeta")
    page.get_by_label("Examples").select_option("Two plies")
    expect(figure(side(page), "Values read")).to_have_text("9")
    expect(figure(side(page, "second"), "Values read")).to_have_text("7")
    side(page).locator('[data-key=":cc"]').click()
    page.get_by_label("value", exact=True).fill("20")
    expect(side(page, "second")).to_contain_text("the value 5, and the move c")

    go(page, "Play", "Tic-tac-toe")
    square(page, "1").click()
    # Only the centre holds the draw against a corner.
    expect(square(page, "5")).to_have_text("O")
    expect(page.locator(".ratings:visible li")).to_have_text(["▸ 5→ 0", *[re.compile("→ 1")] * 7])


@pytest.mark.exhaustive
def test_sudoku(labs, enter):
    naive = "def most_constrained_states(board, place):\n    return first_open_states(board, place)"
    page, _ = from_stub_to_green(labs("sudoku"), enter, "most_constrained_states", naive)

    go(page, "Playground")
    expect(side(page)).to_contain_text("It reaches a solution.")
    compare(page, "solve", "")
    page.get_by_label("Examples").select_option("Empty")
    side(page).locator(".sudoku button").first.click()
    for key in ("7", "ArrowRight", "7"):
        page.keyboard.press(key)
    expect(side(page)).to_contain_text("it finds no solution")
    page.keyboard.press("3")
    expect(side(page)).to_contain_text("That is a solution.")
    assert side(page).locator(".clue").all_inner_texts() == ["7", "3"]


@pytest.mark.exhaustive
def test_othello(labs, enter):
    lab = labs("othello")
    illegal = "def choose_move(game, state, clock):\n    return 'z9'"
    hasty = "def choose_move(game, state, clock):\n    return game.actions(state)[0]"
    page, caption = from_stub_to_green(lab, enter, "choose_move", illegal, hasty)
    assert "z9" in caption

    go(page, "Play")
    square(page, "f5").click()
    expect(page.locator(".ratings:visible li")).to_have_count(3)
    assert figure(page.locator(".thoughts"), "Played").inner_text() in ("d6", "f4", "f6")
    expect(page.locator(".piece:visible")).to_have_count(6)


@pytest.mark.exhaustive
def test_the_students_text_stays_text(labs, enter):
    lab = labs("adversarial")
    shouts = f"    print({MARKUP!r})\n    raise ValueError({MARKUP!r})\n"
    lab.solve(f"def alphabeta(game, state):\n{shouts}\nminimax = alphabeta\nint({MARKUP!r})")
    page = enter(lab, size=FULL_SCREEN)
    expect(page.locator("#alerts")).to_contain_text(MARKUP)
    page.locator('.test[data-status="fail"]', has_text=MARKUP).first.click()
    expect(page.frame_locator("iframe[sandbox]:not(.loading)").locator("#printed")).to_contain_text(
        MARKUP
    )
    page.get_by_role("button", name="Report").click()
    expect(page.locator(".report")).to_contain_text(MARKUP)
    go(page, "Playground")
    expect(side(page).locator(".printed")).to_contain_text(MARKUP)
    go(page, "Play", "Tic-tac-toe")
    square(page, "1").click()
    expect(page.locator(".duel .notice.bad")).to_contain_text(MARKUP)

    lab.solve()
    expect(square(page, "5")).to_have_text("O")


@pytest.mark.exhaustive
def test_the_keyboard_alone_opens_a_test_and_plays_a_game(labs, enter):
    lab = labs("adversarial")
    lab.solve()
    lab.settled()
    page = enter(lab)

    def tab_to(selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
        raise AssertionError(f"Tab never reaches {selector}")

    expect(page.locator(".test").first).to_be_visible()
    tab_to(".test")
    page.keyboard.press("Enter")
    expect(page.get_by_label("All tests")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".test").first).to_be_focused()
    tab_to('#tabs [href="#play"]')
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your move.")).to_be_visible()
    tab_to(".square")
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(square(page, "5")).to_have_text("O")
    expect(square(page, "7")).to_be_focused()


@pytest.mark.exhaustive
def test_a_graph_is_drawn_with_the_mouse(labs, enter):
    lab = labs("uninformed")
    lab.solve()
    page = enter(lab)
    go(page, "Playground", "Graph")
    compare(page, "breadth_first_search", "uniform_cost_search")
    page.get_by_label("Examples").select_option("Empty")
    expect(side(page)).to_contain_text("found no path")
    page.get_by_role("button", name="Add a state").click()
    page.get_by_role("button", name="Connect").click()
    for tail, head in ("SA", "AG"):
        for name in (tail, head):
            side(page).locator(f'[data-key="{name}"] .shape').click(force=True)
    start, goal = (side(page).locator(f'[data-key="{name}"] .shape') for name in "SG")
    start.drag_to(goal, force=True)
    page.get_by_label("cost", exact=True).fill("9")
    expect(figure(side(page), "Cost")).to_have_text("9")
    expect(figure(side(page, "second"), "Cost")).to_have_text("2")


@pytest.mark.exhaustive
def test_nim_and_mastermind_are_played_to_the_end(labs, enter):
    labs("adversarial").solve()
    page = enter(labs("adversarial"))
    go(page, "Play", "Nim")
    page.get_by_role("button", name="Code starts").click()
    for left in (9, 6, 3):
        page.locator(f'.movable[data-square="stick {left}"]').click()
    expect(page.get_by_text("Your code wins.")).to_be_visible()

    labs("mastermind").solve()
    page = enter(labs("mastermind"), "#play")
    page.get_by_role("button", name="I set the secret").click()
    page.get_by_label("Peg 1").first.focus()
    page.keyboard.type("2211")
    for turn in (1, 2):
        page.get_by_role("button", name="Let my code guess").click()
        expect(page.locator(".guesses li")).to_have_count(turn)
    expect(page.get_by_text("Your code finds it, in 2 guesses.")).to_be_visible()


@pytest.mark.exhaustive
def test_two_pages_do_not_stop_each_other(labs, enter):
    lab = labs("adversarial")
    lab.start_again()
    pages = [enter(lab, "#playground") for _ in range(2)]
    for page in pages:
        expect(side(page)).to_contain_text("not written yet")
    lab.solve("import time\ntime.sleep(0.5)")
    for page in pages:
        expect(side(page)).to_contain_text("It returns the value")


@pytest.mark.exhaustive
def test_practice_runs_again_on_a_save(labs, enter):
    lab = labs("adversarial")
    lab.start_again()
    page = enter(lab, "#practice")
    card = page.locator('[data-function="minimax"]')
    expect(card).to_have_attribute("data-status", "unwritten")
    lab.solve("def minimax(game, state):\n    return 12345, None")
    expect(card).to_have_attribute("data-status", "fail")
    expect(card).to_contain_text("12345")
    lab.solve()
    expect(card).to_have_attribute("data-status", "pass")
    expect(card).to_contain_text("Not seen")


@pytest.mark.exhaustive
def test_a_search_plays_by_itself_unless_motion_is_unwanted(labs, enter):
    lab = labs("informed")
    lab.solve()
    page = enter(lab, "#playground", reduced_motion="no-preference")
    page.get_by_role("button", name="Pause").click()
    paused_at = count_of(side(page), "Expansions")
    page.get_by_role("button", name="Play").click()
    expect(figure(side(page), "Cost")).to_be_visible()
    assert paused_at < count_of(side(page), "Expansions")


@pytest.mark.exhaustive
def test_a_question_opens_at_its_place_in_the_handout(labs, enter):
    page = enter(labs("adversarial"))
    page.locator('[data-key="q2"]').click()
    handout = page.frame_locator('iframe[title="Handout"]')
    expect(handout.locator('[data-question="2"]')).to_be_in_viewport()
    expect(handout.locator("h1")).not_to_be_in_viewport()
    assert handout.locator("img").evaluate("image => image.naturalWidth") > 0
