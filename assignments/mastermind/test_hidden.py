"""The tests that students see when marks are published."""

from branchmark.suite import Corpus, example, load_reference, number, tags, weight
from branchmark.suite.mastermind import (
    EliminationJudge,
    FirstConsistentJudge,
    GuessJudge,
    ScoreJudge,
    StrategyJudge,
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

USUAL = [(3, 3), (4, 3), (5, 2), (6, 2), (3, 4), (2, 5)]
ODD = [(1, 1), (1, 3), (12, 1), (12, 2), (2, 6)]
SIZES = (*USUAL, *ODD, (6, 3), (6, 4))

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
    return choice(*size, sorted(generator.sample(codes, generator.randint(4, 20))))


def some_clue(generator):
    case = some_candidates(generator)
    secret = generator.choice(case["candidates"])
    guess = generator.choice([c for c in all_codes(case["colours"], case["pegs"]) if c != secret])
    return clue(case, guess, reference.score(guess, secret))


def games(sizes):
    def make(generator):
        size = generator.choice(sizes)
        return game(*size, generator.choice(all_codes(*size)[1:]))

    return make


def after_others(make):
    return lambda generator: in_turn(*(make(generator) for _ in range(4)))


@number("1.3")
@weight(12)
@tags("score", "answer")
def test_score(grader):
    """score gives the right reply for random codes of 4 pegs"""
    grader.check(SCORE, Corpus("four pegs", 300, pairs(range(1, 7), [4])))


@number("1.4")
@weight(3.5)
@tags("score", "edge")
def test_score_sizes(grader):
    """score handles any number of pegs, and any ints as colours"""
    grader.check(SCORE, Corpus("any size", 200, pairs([-1, 0, 1, 2, 11, 1000], range(1, 9))))


@number("1.7")
@weight(0.5)
@tags("score", "edge")
def test_score_again(grader):
    """score is not swayed by earlier calls on random codes"""
    grader.check(SCORE, Corpus("scored again", 10, after_others(pairs([1, 2, 3], [2]))))


@number("2.2")
@weight(8.5)
@tags("eliminate", "answer")
def test_eliminate(grader):
    """eliminate keeps the candidates that fit, from random lists"""
    grader.check(ELIMINATE, Corpus("clues", 40, some_clue))


@number("2.3")
@weight(2)
@tags("eliminate", "edge")
def test_eliminate_corners(grader):
    """eliminate handles a win, an impossible reply, an empty list and a long one"""
    cases = [
        clue(choice(2, 2), (1, 2), (2, 0)),
        clue(choice(2, 2), (1, 2), (1, 1)),
        clue(choice(2, 2, []), (1, 2), (0, 0)),
        clue(among(3, 3, "333 233 223"), (1, 1, 1), (0, 0)),
        clue(choice(12, 1), (3,), (0, 0)),
        clue(choice(12, 2), (1, 12), (0, 1)),
        clue(choice(6, 4), (1, 1, 2, 2), (0, 0)),
    ]
    grader.check(ELIMINATE, sparing(*cases))


@number("2.6")
@weight(0.5)
@tags("eliminate", "edge")
def test_eliminate_again(grader):
    """eliminate is not swayed by earlier calls on random lists"""
    same_clue = [clue(choice(colours, 2), (2, 1), (1, 0)) for colours in (2, 4)]
    random_clues = Corpus("clues again", 4, after_others(some_clue))
    grader.check(ELIMINATE, [in_turn(*same_clue)], random_clues)


@number("3.2")
@weight(8)
@tags("play_first_consistent", "answer")
def test_first_consistent(grader):
    """play_first_consistent finds random secrets"""
    grader.check(FIRST_CONSISTENT, Corpus("secrets", 30, games(USUAL)))


@number("3.3")
@weight(4)
@tags("play_first_consistent", "answer")
def test_first_consistent_unhelpful(grader):
    """play_first_consistent beats an unhelpful codemaker"""
    grader.check(FIRST_CONSISTENT, [game(*size) for size in USUAL])


@number("3.4")
@weight(2.5)
@tags("play_first_consistent", "edge")
def test_first_consistent_corners(grader):
    """play_first_consistent handles one colour, one peg, many of either, and codes in any order"""
    cases = [game(*size, all_codes(*size)[-1]) for size in ODD]
    cases += [game(3, 3, (1, 1, 1)), reordered(game(4, 3, (2, 4, 1)), 5), reordered(game(3, 3), 1)]
    grader.check(FIRST_CONSISTENT, [*cases, game(6, 4, (6, 5, 4, 3)), game(6, 4)])


@number("3.7")
@weight(0.5)
@tags("play_first_consistent", "edge")
def test_first_consistent_again(grader):
    """play_first_consistent plays game after game, and leaves its list of codes whole"""
    series = Corpus("games again", 4, after_others(games(USUAL)))
    grader.check(FIRST_CONSISTENT, series, sparing(game(4, 3, (4, 2, 3))))


@number("4.3")
@weight(10)
@tags("minimax_guess", "answer")
def test_minimax_guess(grader):
    """minimax_guess finds the smallest worst case for random candidates"""
    grader.check(GUESS, Corpus("candidates", 60, some_candidates))


@number("4.4")
@weight(4)
@tags("minimax_guess", "answer")
def test_minimax_games(grader):
    """minimax_guess makes a best guess at every turn of whole games"""
    grader.check(STRATEGY, [game(*size, all_codes(*size)[-5]) for size in USUAL])


@number("4.5")
@weight(4)
@tags("minimax_guess", "answer")
def test_minimax_unhelpful(grader):
    """minimax_guess beats an unhelpful codemaker"""
    grader.check(STRATEGY, [game(3, 3), game(5, 2), game(4, 3), game(3, 4, opening=[(1, 1, 2, 2)])])


@number("4.6")
@weight(2)
@tags("minimax_guess", "edge")
def test_minimax_corners(grader):
    """minimax_guess handles one or two candidates, one peg, and many colours"""
    few = [choice(3, 3, [(2, 3, 1)]), choice(3, 3, [(3, 2, 3), (3, 3, 2)])]
    grader.check(GUESS, few + [choice(*size, all_codes(*size)[-30:]) for size in ODD])


@number("4.10")
@weight(2)
@tags("minimax_guess", "edge")
def test_minimax_large(grader):
    """minimax_guess leaves nothing out with over 200 candidates, or with 6 colours and 4 pegs"""
    # Each has one best guess, which is no candidate and comes late among the codes.
    cases = [
        among(6, 4, "2122 2213 2316 4121 4251 4334 4633 5261 5326 6343"),
        without_codes(6, 3, "153 254 346 352 431 462 615"),
    ]
    grader.check(GUESS, cases)


@number("4.11")
@weight(1)
@tags("minimax_guess", "edge")
def test_minimax_again(grader):
    """minimax_guess is not swayed by earlier turns or games, and leaves its lists whole"""
    turns = Corpus("turns again", 4, after_others(lambda random: some_candidates(random, [(3, 3)])))
    cases = [
        in_turn(choice(3, 2), choice(3, 3)),
        in_turn(choice(3, 3, all_codes(2, 3)), choice(2, 3)),
        *sparing(choice(4, 2)),
    ]
    grader.check(GUESS, cases, turns)
