"""The Mastermind reference against published figures, and the judges against awkward code."""

from collections import defaultdict

import pytest
from support import grade_changed

from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.mastermind import (
    EliminationJudge,
    FirstConsistentJudge,
    GuessJudge,
    StrategyJudge,
    choice,
    clue,
    game,
)
from branchmark.topics.mastermind.codemakers import Codemaker, table_for, worst_cases
from mastermind import eliminate, minimax_guess, play_first_consistent, score
from searchlab.harness.runs import Limits
from searchlab.mastermind import all_codes, parse_code

CLASSIC = all_codes(6, 4)


def guesses_needed(choose, candidates, turn=1):
    """The length of the game for each secret among the candidates."""
    guess, groups = choose(candidates), defaultdict(list)
    for code in candidates:
        groups[score(guess, code)].append(code)
    for reply, left in groups.items():
        yield from [turn] if reply == (4, 0) else guesses_needed(choose, left, turn + 1)


def feedback(judge, case, function):
    run = judge.check.run(LocalRunner(lambda: {"f": function}, Limits()), case)
    key = judge.key(case)
    return judge.check.failures(case, run, key).get("answer"), judge.check.draw(case, run, key)


def test_the_classroom_example():
    left, sizes = all_codes(3, 3), [27]
    for guess, reply in [((1, 1, 1), (0, 0)), ((2, 2, 2), (1, 0)), ((2, 3, 3), (1, 2))]:
        assert left[0] == guess
        left = eliminate(left, guess, reply)
        sizes.append(len(left))
    assert (sizes, left) == ([27, 8, 3, 2], [(3, 2, 3), (3, 3, 2)])
    assert score((1, 2, 3, 4), (5, 5, 1, 1)) == (0, 1)


def test_the_handouts_guess_that_cannot_win():
    candidates = [(1, 1, 1), (1, 1, 2), (1, 1, 3)]
    assert [score((1, 2, 2), code) for code in candidates] == [(1, 0), (2, 0), (1, 0)]
    assert [score((1, 2, 1), code) for code in candidates] == [(2, 0), (1, 2), (1, 1)]
    assert minimax_guess(all_codes(3, 3), candidates) == (1, 2, 1)


@pytest.mark.exhaustive
def test_the_first_consistent_player_needs_7471_guesses():
    table, lengths = table_for(choice(6, 4)), []
    for secret in CLASSIC:
        lengths.append(0)

        def ask(guess, secret=secret):
            lengths[-1] += 1
            return table.reply(guess, secret)

        assert play_first_consistent(CLASSIC, ask) == secret
    assert (sum(lengths), max(lengths)) == (7471, 9)


@pytest.mark.exhaustive
def test_knuths_player_needs_5801_guesses():
    played = []

    def choose(left):
        played.append(minimax_guess(CLASSIC, left) if len(left) > 1 else left[0])
        return played[-1]

    lengths = list(guesses_needed(choose, CLASSIC))
    assert (played[0], sum(lengths), max(lengths)) == ((1, 1, 2, 2), 5801, 5)


@pytest.mark.parametrize("size", [(1, 1), (5, 1), (12, 2), (4, 3), (3, 4), (2, 6)])
def test_the_graders_table_agrees_with_the_reference(size):
    table = table_for(choice(*size))
    assert all(table.reply(a, b) == score(a, b) for a in table.codes for b in table.codes)


def test_the_unhelpful_codemaker_leaves_the_worst_case_and_stays_truthful():
    codemaker, table, history = Codemaker(game(4, 3)), table_for(choice(4, 3)), []
    while not codemaker.beaten:
        guess = codemaker.candidates[0]
        worst = worst_cases(table, codemaker.candidates)[table.places[guess]]
        history.append((guess, codemaker(guess)))
        assert len(codemaker.candidates) == worst
    assert all(score(earlier, guess) == reply for earlier, reply in history)


def test_exactly_the_guesses_with_the_smallest_worst_case_are_accepted():
    case = choice(3, 2, [(1, 1), (1, 2), (1, 3)])
    judge = GuessJudge("f")
    accepted = [g for g in all_codes(3, 2) if not feedback(judge, case, lambda *_, g=g: g)[0]]
    assert accepted == [(2, 1), (2, 3), (3, 1), (3, 2)]


def test_the_secret_is_not_sent_to_the_students_process():
    class Spy(LocalRunner):
        def run(self, call, oracle=None):
            payloads.append(call.payload)
            return super().run(call, oracle)

    payloads, check = [], FirstConsistentJudge("f").check
    for secret in [(1, 2, 3), (3, 3, 1)]:
        run = check.run(Spy(lambda: {"f": play_first_consistent}, Limits()), game(3, 3, secret))
        assert run.value == secret
    assert payloads[0] == payloads[1]


def test_a_player_who_never_stops_is_shown_the_first_wrong_guess():
    def stubborn(codes, ask):
        while True:
            ask(codes[0])

    finding, _ = feedback(FirstConsistentJudge("f"), game(3, 3, (3, 2, 3)), stubborn)
    assert (
        finding.why == "guess 2, 111. Were that the secret, 111 would have got (3, 0), not (0, 0)."
    )


@pytest.mark.parametrize(
    "value", [None, "11", (), [[1], {}], {"left": 1}, (1.0, 2.0), (9, 9), [None]]
)
def test_an_answer_of_any_shape_fails_with_a_message(value):
    for judge, case in [
        (EliminationJudge("f"), clue(choice(2, 2), (1, 2), (0, 2))),
        (GuessJudge("f"), choice(2, 2)),
        (FirstConsistentJudge("f"), game(2, 2, (2, 1))),
        (StrategyJudge("f"), game(2, 2)),
    ]:
        finding, drawing = feedback(judge, case, lambda *_: value)
        assert finding.problem and "all_codes" in drawing


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "fault, broken",
    [
        ("def score(guess, code): return 0, 0", "score"),
        ("def eliminate(candidates, guess, reply): raise NotImplementedError", "eliminate"),
    ],
)
def test_a_fault_costs_nothing_in_the_functions_that_call_it(course, tmp_path, fault, broken):
    layered = """
def eliminate(candidates, guess, reply):
    return [code for code in candidates if score(guess, code) == reply]
def play_first_consistent(codes, ask):
    while (reply := ask(codes[0]))[0] < len(codes[0]):
        codes = eliminate(codes, codes[0], reply)
    return codes[0]
def minimax_guess(codes, candidates):
    return min(codes, key=lambda g: max(Counter(score(g, c) for c in candidates).values()))
"""
    results = grade_changed(course.assignment("mastermind"), tmp_path, layered + fault)
    assert not results.grader_fault
    assert {test.tags[0] for test in results.tests if not test.passed} == {broken}


def test_codes_are_read_from_text():
    assert parse_code("1122", 6, 4) == parse_code(" 1, 1 2 2", 6, 4) == (1, 1, 2, 2)
    assert parse_code("12", 12, 1) == (12,)
    for text in ("", "112", "1127", "0122", "abcd"):
        with pytest.raises(ValueError, match="a code is 4 colours from 1 to 6"):
            parse_code(text, 6, 4)
