"""The tests that students see when marks are published."""

from branchmark.suite import Corpus, example, load_reference, number, tags, weight
from branchmark.suite.mastermind import (
    EliminationJudge,
    FirstConsistentJudge,
    GuessJudge,
    ScoreJudge,
    StrategyJudge,
    choice,
    clue,
    game,
)
from searchlab.mastermind import all_codes

USUAL = [(3, 3), (4, 3), (5, 2), (5, 3), (3, 4), (2, 5)]
ODD = [(1, 1), (1, 3), (5, 1), (12, 2), (2, 6)]
SIZES = (*USUAL, *ODD, (4, 4), (6, 4))

reference = load_reference(__file__)
SCORE = ScoreJudge("score", reference.score)
ELIMINATE = EliminationJudge("eliminate", SIZES)
FIRST_CONSISTENT = FirstConsistentJudge("play_first_consistent", SIZES, unhelpful=True)
GUESS = GuessJudge("minimax_guess", SIZES)
STRATEGY = StrategyJudge("minimax_guess", SIZES)


def pairs(colours, lengths):
    def make(generator):
        pegs = generator.choice(lengths)
        return example(*(tuple(generator.choices(colours, k=pegs)) for _ in range(2)))

    return make


def some_candidates(generator, sizes=USUAL):
    size = generator.choice(sizes)
    codes = all_codes(*size)
    return choice(*size, sorted(generator.sample(codes, generator.randint(3, 25))))


def some_clue(generator):
    case = some_candidates(generator)
    guess = generator.choice(all_codes(case["colours"], case["pegs"]))
    return clue(case, guess, reference.score(guess, generator.choice(case["candidates"])))


def games(sizes):
    def make(generator):
        size = generator.choice(sizes)
        return game(*size, generator.choice(all_codes(*size)))

    return make


@number("1.3")
@weight(12)
@tags("score", "answer")
def test_score(grader):
    """score gives the right reply for random codes of 4 pegs"""
    grader.check(SCORE, Corpus("four pegs", 300, pairs(range(1, 5), [4])))


@number("1.4")
@weight(4)
@tags("score", "edge")
def test_score_sizes(grader):
    """score handles any number of pegs, and any ints as colours"""
    grader.check(SCORE, Corpus("any size", 200, pairs([-1, 0, 1, 2, 11, 12], range(1, 9))))


@number("2.2")
@weight(8)
@tags("eliminate", "answer")
def test_eliminate(grader):
    """eliminate keeps the candidates that fit, from random lists"""
    grader.check(ELIMINATE, Corpus("clues", 40, some_clue))


@number("2.3")
@weight(3)
@tags("eliminate", "edge")
def test_eliminate_corners(grader):
    """eliminate handles a win, an impossible reply and an empty list"""
    cases = [
        clue(choice(2, 2), (1, 2), (2, 0)),
        clue(choice(2, 2), (1, 2), (1, 1)),
        clue(choice(2, 2, []), (1, 2), (0, 0)),
        clue(choice(5, 1), (3,), (0, 0)),
        clue(choice(12, 2), (1, 12), (0, 1)),
    ]
    grader.check(ELIMINATE, cases)


@number("3.2")
@weight(8)
@tags("play_first_consistent", "answer")
def test_first_consistent(grader):
    """play_first_consistent finds random secrets"""
    classic = [game(6, 4, (6, 5, 4, 3))]
    grader.check(FIRST_CONSISTENT, Corpus("secrets", 30, games(USUAL)), classic)


@number("3.3")
@weight(4)
@tags("play_first_consistent", "answer")
def test_first_consistent_unhelpful(grader):
    """play_first_consistent beats an unhelpful codemaker"""
    grader.check(FIRST_CONSISTENT, [game(*size) for size in [*USUAL, (6, 4)]])


@number("3.4")
@weight(3)
@tags("play_first_consistent", "edge")
def test_first_consistent_corners(grader):
    """play_first_consistent handles one colour, one peg, and many of either"""
    grader.check(FIRST_CONSISTENT, [game(*size, all_codes(*size)[-1]) for size in ODD])


@number("4.3")
@weight(10)
@tags("minimax_guess", "answer")
def test_minimax_guess(grader):
    """minimax_guess finds the smallest worst case for random candidates"""
    grader.check(GUESS, Corpus("candidates", 80, some_candidates))


@number("4.4")
@weight(5)
@tags("minimax_guess", "answer")
def test_minimax_games(grader):
    """minimax_guess makes a best guess at every turn of whole games"""
    grader.check(STRATEGY, Corpus("games", 8, games(USUAL)))


@number("4.5")
@weight(5)
@tags("minimax_guess", "answer")
def test_minimax_unhelpful(grader):
    """minimax_guess beats an unhelpful codemaker, with up to 6 colours and 4 pegs"""
    classic = game(6, 4, opening=[(1, 1, 2, 2), (3, 3, 4, 5)])
    grader.check(STRATEGY, [game(4, 3), game(5, 3), game(4, 4), classic])


@number("4.6")
@weight(3)
@tags("minimax_guess", "edge")
def test_minimax_corners(grader):
    """minimax_guess handles one or two candidates, one peg, and many colours"""
    few = [choice(3, 3, [(2, 3, 1)]), choice(3, 3, [(3, 2, 3), (3, 3, 2)])]
    grader.check(GUESS, few + [choice(*size) for size in ODD])
