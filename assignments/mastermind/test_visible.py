"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import example, load_reference, number, tags, weight
from branchmark.suite.mastermind import (
    EliminationJudge,
    FirstConsistentJudge,
    GuessJudge,
    ScoreJudge,
    after,
    among,
    choice,
    clue,
    game,
    in_turn,
    reordered,
    sparing,
    without_codes,
)
from searchlab.mastermind import all_codes

ODD = ((1, 2), (11, 1), (10, 2), (2, 5))
SCORE = ScoreJudge("score", load_reference(__file__).score)

EVERY = choice(3, 3)
NO_ONES = after(EVERY, (1, 1, 1), (0, 0))
ONE_TWO = after(NO_ONES, (2, 2, 2), (1, 0))


def scorings(*pairs):
    return [example(*(tuple(map(int, code)) for code in pair.split())) for pair in pairs]


@number("1.1")
@weight(3)
@tags("score", "answer")
def test_score_distinct(grader):
    """score counts matches when no colour repeats"""
    pairs = scorings("1234 1256", "1234 2156", "1234 1345", "1234 4321", "6543 6345", "2356 5146")
    grader.check(SCORE, pairs)


@number("1.2")
@weight(4)
@tags("score", "answer")
def test_score_repeats(grader):
    """score counts each peg once when colours repeat"""
    pairs = scorings(
        "1134 2156",
        "2156 1134",
        "2335 3236",
        "1234 5511",
        "5511 1234",
        "1122 2211",
        "1112 1221",
        "6166 1661",
        "4444 2434",
    )
    grader.check(SCORE, pairs)


@number("1.5")
@weight(1.5)
@tags("score", "edge")
def test_score_sizes(grader):
    """score handles a win, no match, any number of pegs, and any ints as colours"""
    cases = scorings("1 1", "1 2", "12 21", "3333 3333", "1122 3344", "123456123 213456321")
    cases += [
        example((0, 0, 1), (1, 0, 0)),
        example((-1, -2, 5), (5, -1, -1)),
        example((1, 11, 10), (10, 1, 1)),
        example((700, 800, 900), (700, 900, 800)),
    ]
    grader.check(SCORE, cases)


@number("1.6")
@weight(0.5)
@tags("score", "edge")
def test_score_again(grader):
    """score is not swayed by earlier calls"""
    calls = scorings("1123 1312", "1123 2211", "1132 1312")
    grader.check(SCORE, [in_turn(*calls[:2]), in_turn(*calls)])


@number("2.1")
@weight(4.5)
@tags("eliminate", "answer")
def test_eliminate(grader):
    """eliminate keeps the candidates that fit a reply"""
    cases = [
        clue(choice(2, 2), (1, 2), (0, 2)),
        clue(choice(3, 2), (1, 2), (0, 1)),
        clue(EVERY, (1, 1, 1), (0, 0)),
        clue(NO_ONES, (2, 2, 2), (1, 0)),
        clue(ONE_TWO, (2, 3, 3), (1, 2)),
        clue(NO_ONES, (1, 2, 2), (1, 1)),
        clue(EVERY, (3, 1, 3), (1, 0)),
    ]
    grader.check(EliminationJudge("eliminate"), cases)


@number("2.4")
@weight(1)
@tags("eliminate", "edge")
def test_eliminate_corners(grader):
    """eliminate handles a win, a reply that fits all or none, and lists of any size"""
    cases = sparing(
        clue(choice(3, 2), (3, 1), (2, 0)),
        clue(choice(3, 2), (3, 1), (1, 1)),
        clue(choice(3, 2, []), (3, 1), (0, 1)),
        clue(among(3, 2, "22"), (3, 1), (0, 0)),
        clue(among(3, 2, "22"), (3, 1), (1, 0)),
        clue(choice(11, 1), (11,), (0, 0)),
        clue(choice(10, 2), (10, 1), (0, 1)),
        clue(choice(2, 5), (1, 1, 2, 2, 1), (1, 4)),
    )
    grader.check(EliminationJudge("eliminate", ODD), cases)


@number("2.5")
@weight(0.5)
@tags("eliminate", "edge")
def test_eliminate_again(grader):
    """eliminate is not swayed by earlier calls"""
    first = clue(NO_ONES, (1, 2, 3), (1, 0))
    others = clue(EVERY, (1, 2, 3), (1, 0)), clue(NO_ONES, (1, 2, 3), (1, 1))
    grader.check(EliminationJudge("eliminate"), [in_turn(first, other) for other in others])


@number("3.1")
@weight(6)
@tags("play_first_consistent", "answer")
def test_first_consistent(grader):
    """play_first_consistent wins small games"""
    games = [game(2, 2, (2, 1)), game(3, 2, (3, 2)), game(3, 3, (3, 2, 3)), game(3, 3, (2, 3, 1))]
    games += [game(4, 3, secret) for secret in [(4, 1, 1), (3, 4, 2), (4, 4, 3), (2, 1, 2)]]
    grader.check(FirstConsistentJudge("play_first_consistent"), games)


@number("3.5")
@weight(1.5)
@tags("play_first_consistent", "edge")
def test_first_consistent_corners(grader):
    """play_first_consistent handles a win at once, a long game, and codes in any order"""
    games = [game(2, 2, (1, 1)), reordered(game(3, 2, (2, 1)), 2)]
    games += [game(*size, all_codes(*size)[-1]) for size in ODD]
    grader.check(FirstConsistentJudge("play_first_consistent", ODD), games)


@number("3.6")
@weight(0.5)
@tags("play_first_consistent", "edge")
def test_first_consistent_again(grader):
    """play_first_consistent can play a second game, and leaves its list of codes whole"""
    first, others = game(3, 2, (3, 2)), [game(3, 2, (2, 1)), game(2, 3, (2, 1, 2))]
    games = [*(in_turn(first, other) for other in others), *sparing(first)]
    grader.check(FirstConsistentJudge("play_first_consistent"), games)


@number("4.1")
@weight(5)
@tags("minimax_guess", "answer")
def test_minimax_guess(grader):
    """minimax_guess finds the smallest worst case in small games"""
    cases = [choice(2, 2), choice(2, 3), NO_ONES, EVERY]
    # The one best guess has neither the best average nor the most replies.
    cases += [
        among(3, 3, "113 122 123 133 212 213 233 312 323 331 333"),
        among(4, 3, "111 123 124 221 231 241 422 431 433 441"),
    ]
    grader.check(GuessJudge("minimax_guess"), cases)


@number("4.2")
@weight(4)
@tags("minimax_guess", "answer")
def test_minimax_guess_outside(grader):
    """minimax_guess finds a best guess that cannot be the secret"""
    cases = [
        choice(3, 2, [(1, 1), (1, 2), (1, 3)]),
        choice(3, 3, [(1, 1, 1), (1, 1, 2), (1, 1, 3)]),
        after(choice(4, 3), (1, 1, 2), (2, 0)),
        among(4, 3, "411 422 433 444"),
    ]
    grader.check(GuessJudge("minimax_guess"), cases)


@number("4.7")
@weight(1)
@tags("minimax_guess", "edge")
def test_minimax_corners(grader):
    """minimax_guess handles one or two candidates, and games of odd sizes"""
    few = [among(3, 2, "32"), among(3, 2, "23 32"), choice(1, 2), choice(11, 1), choice(2, 5)]
    many_colours = choice(10, 2, all_codes(10, 2)[-12:])
    grader.check(GuessJudge("minimax_guess", ODD), [*few, many_colours])


@number("4.8")
@weight(1)
@tags("minimax_guess", "edge")
def test_minimax_large(grader):
    """minimax_guess weighs every code against every candidate, even with over 200 of each"""
    large = without_codes(6, 3, "141 155 225 252 343 443 543 564")
    grader.check(GuessJudge("minimax_guess", ((6, 3),)), [large])


@number("4.9")
@weight(1)
@tags("minimax_guess", "edge")
def test_minimax_again(grader):
    """minimax_guess is not swayed by earlier calls, and leaves its lists whole"""
    cases = [
        in_turn(among(3, 2, "11 12 13"), among(3, 2, "11 21 31"), among(3, 2, "31 32 33")),
        in_turn(among(4, 3, "111 222 333"), among(4, 3, "111 112 113 114")),
        in_turn(choice(2, 2), choice(2, 3)),
        in_turn(choice(2, 3), choice(4, 3, all_codes(2, 3))),
        in_turn(choice(4, 3, all_codes(2, 3)), choice(2, 3)),
        *sparing(NO_ONES),
    ]
    grader.check(GuessJudge("minimax_guess"), cases)
