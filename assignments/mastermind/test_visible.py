"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import example, load_reference, number, tags, weight
from branchmark.suite.mastermind import (
    EliminationJudge,
    FirstConsistentJudge,
    GuessJudge,
    ScoreJudge,
    after,
    choice,
    clue,
    game,
)

SCORE = ScoreJudge("score", load_reference(__file__).score)

EVERY = choice(3, 3)
NO_ONES = after(EVERY, (1, 1, 1), (0, 0))
ONE_TWO = after(NO_ONES, (2, 2, 2), (1, 0))


@number("1.1")
@weight(4)
@tags("score", "answer")
def test_score_distinct(grader):
    """score counts matches when no colour repeats"""
    pairs = [((1, 2), (3, 4)), ((1, 2), (1, 3)), ((1, 2), (2, 1)), ((1, 2, 3), (1, 3, 4))]
    grader.check(SCORE, [example(*pair) for pair in pairs])


@number("1.2")
@weight(5)
@tags("score", "answer")
def test_score_repeats(grader):
    """score counts each peg once when colours repeat"""
    pairs = [
        ((1, 1), (2, 1)),
        ((2, 1), (1, 1)),
        ((2, 3, 3), (3, 2, 3)),
        ((1, 2, 3, 4), (5, 5, 1, 1)),
        ((5, 5, 1, 1), (1, 2, 3, 4)),
        ((1, 1, 2, 2), (2, 2, 1, 1)),
    ]
    grader.check(SCORE, [example(*pair) for pair in pairs])


@number("2.1")
@weight(6)
@tags("eliminate", "answer")
def test_eliminate(grader):
    """eliminate keeps the candidates that fit a reply"""
    cases = [
        clue(choice(2, 2), (1, 2), (0, 2)),
        clue(choice(3, 2), (1, 2), (0, 1)),
        clue(EVERY, (1, 1, 1), (0, 0)),
        clue(NO_ONES, (2, 2, 2), (1, 0)),
        clue(ONE_TWO, (2, 3, 3), (1, 2)),
    ]
    grader.check(EliminationJudge("eliminate"), cases)


@number("3.1")
@weight(8)
@tags("play_first_consistent", "answer")
def test_first_consistent(grader):
    """play_first_consistent wins small games"""
    games = [game(2, 2, (1, 1)), game(2, 2, (2, 1)), game(3, 2, (3, 2)), game(3, 3, (3, 2, 3))]
    grader.check(FirstConsistentJudge("play_first_consistent"), games)


@number("4.1")
@weight(7)
@tags("minimax_guess", "answer")
def test_minimax_guess(grader):
    """minimax_guess finds the smallest worst case in small games"""
    grader.check(GuessJudge("minimax_guess"), [choice(2, 2), choice(2, 3), NO_ONES, EVERY])


@number("4.2")
@weight(5)
@tags("minimax_guess", "answer")
def test_minimax_guess_outside(grader):
    """minimax_guess finds a best guess that cannot be the secret"""
    cases = [
        choice(3, 2, [(1, 1), (1, 2), (1, 3)]),
        choice(3, 3, [(1, 1, 1), (1, 1, 2), (1, 1, 3)]),
        after(choice(4, 3), (1, 1, 2), (2, 0)),
    ]
    grader.check(GuessJudge("minimax_guess"), cases)
