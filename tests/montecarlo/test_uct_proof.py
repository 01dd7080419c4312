"""The checks of `montecarlo`, run in this process."""

import random
from importlib import import_module

import pytest
from support import sample

from branchmark.judging.staff_runner import SeededRunner
from searchlab.checking.base import ANSWER
from searchlab.checking.naming import Lineup, Namer
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Run, Step


@pytest.fixture
def search(montecarlo):
    return import_module("montecarlo_checks.cases").search


@pytest.fixture
def check(montecarlo):
    return import_module("montecarlo_judges").UctJudge("uct_search").check


def runner_of(montecarlo, names):
    return SeededRunner(lambda: names, montecarlo.settings.limits)


def styled(montecarlo, generator):
    path = montecarlo.folder / "samples" / "styles.py"
    names = montecarlo.load(path.read_text(encoding="utf-8"), path)
    names["STYLE"].update({name: generator.choice(all) for name, all in names["CHOICES"].items()})
    return names


@pytest.mark.parametrize("styles", [12, pytest.param(300, marks=pytest.mark.exhaustive)])
def test_any_mixture_of_styles_is_accepted_in_any_game(montecarlo, search, check, styles):
    generator = random.Random(styles)
    for _ in range(styles):
        names = styled(montecarlo, generator)
        for plies in (1, 2, 3, 4, 10):
            quirks = ("uneven", "twice", "coarse", "numbered")
            case = search(
                generator.randint(2, 80),
                generator.randint(4, 20) / 10,
                rng=generator.randrange(100),
                seed=generator.randrange(10_000),
                moves=generator.randint(1, 4),
                plies=plies,
                first=generator.choice(["MAX", "MIN"]),
                **{quirk: generator.random() < 0.3 for quirk in quirks},
            )
            run = check.run(runner_of(montecarlo, names), case)
            assert check.failures(case, run, None) == {}, (case, names["STYLE"])


@pytest.mark.parametrize(
    "name",
    [
        "opponent_helps",
        "sign_not_flipped",
        "sign_flipped_twice",
        "no_exploration",
        "wrong_count_in_log--root",
        "unvisited_passed_over",
        "backup_stops_short--two_nodes",
        "finished_game_expanded",
        "assumes_turns_alternate",
    ],
)
def test_the_usual_mistakes_are_caught_and_named(montecarlo, search, check, name):
    mistaken = sample(montecarlo, name)
    runner = runner_of(montecarlo, mistaken.load())
    case = search(80, 0.8, seed=2, moves=3, plies=4, twice=True)
    run = check.run(runner, case)
    failure = Failure(case, run, check.failures(case, run, None)[ANSWER])
    named = Namer(runner).mistakes(check, failure, None, Lineup([], [], {}))
    assert [mistake.slug for mistake in named] == [mistaken.slug]


def test_a_right_answer_earns_nothing_without_the_results_behind_it(montecarlo, search, check):
    case = search(30, 1, seed=1, moves=3, plies=8)
    run = check.run(runner_of(montecarlo, sample(montecarlo, "parent_pointers").load()), case)
    assert check.failures(case, run, None) == {}
    bare = Run(run.value)
    assert ANSWER in check.failures(case, bare, None)
    assert check.credit(case, bare, None, ANSWER) == 0


def test_the_first_wrong_step_is_the_result_of_the_first_choice_not_allowed(search, check):
    case = search(4, 1, seed=1, moves=3, plies=3)
    run = Run((0.0, "a"), steps=[Step("result", end) for end in ("caa", "aaa", "abb", "baa")])
    finding = check.failures(case, run, None)[ANSWER]
    assert finding.step == 2
    assert finding.why == "iteration 3 went from start to a again, although b had no visits yet."


@pytest.mark.parametrize(
    "value", [None, "a", (1,), (None, None), (float("nan"), "a"), (0.5, ["a"]), [{}, {}], (1, 2, 3)]
)
def test_any_returned_value_gets_a_finding_and_a_drawing(montecarlo, search, check, value):
    case = search(6, 1, seed=1, moves=2, plies=8)
    run = check.run(runner_of(montecarlo, sample(montecarlo, "parent_pointers").load()), case)
    run.value = value
    assert "a number and a legal action" in check.failures(case, run, None)[ANSWER].problem
    assert "start (MAX): 6 visits" in check.draw(case, run, None)


def test_the_handouts_example_has_the_scores_of_the_formula(montecarlo):
    ucb1 = montecarlo.load(montecarlo.reference.read_text(), montecarlo.reference)["ucb1"]
    handout = (montecarlo.folder / "README.md").read_text(encoding="utf-8")
    for total, visits, parent in [(1, 3, 5), (0, 2, 5), (-1, 1, 3), (1, 1, 3)]:
        score = ucb1(total, visits, parent, 1)
        row = f"{total}/{visits} + √(ln {parent} / {visits}) = {score:.2f}"
        assert row.replace("-", "−") in handout


@pytest.mark.parametrize(
    "text, error",
    [
        ("depth = 3", "Each line must set one of"),
        ("iterations = 2.5", "must be a whole number"),
        ("exploration = nan", "must be a number from"),
        ("plies = 99", "must be a number from 1 to 10"),
    ],
)
def test_the_playground_explains_a_bad_setting(montecarlo, text, error):
    with pytest.raises(ValueError, match=error):
        import_module("lab").read_search(text)


@pytest.mark.exhaustive
def test_a_right_player_is_far_from_missing_any_position(montecarlo):
    """It never errs on half of the budget, although it would have to err twice on all of it."""
    judge = import_module("montecarlo_judges").PlayerJudge("connect_four_move")
    game, generator = import_module("connect_four_solver").GAME, random.Random(0)
    suites = "".join(path.read_text(encoding="utf-8") for path in montecarlo.suites().values())
    games = [word for word in suites.split('"') if word.isdecimal() and len(word) > 20]
    assert len(games) == 19
    for moves in games:
        [best] = judge.key({"moves": moves}).best()
        for _ in range(100):
            search, exploration = styled(montecarlo, generator)["uct_search"], generator.uniform(
                1, 2
            )
            assert search(game, game.parse(moves), 400, generator, exploration)[1] == best, moves
