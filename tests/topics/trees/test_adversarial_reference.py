from collections import Counter
from math import inf

import pytest
from hypothesis import given
from support import shared_data
from tree_strategies import players, trees

from adversarial import BabyNim, alphabeta, minimax
from branchmark.judging.examiner import Examiner
from branchmark.suite.dry_run import survey
from branchmark.topics.trees.mistakes import Search
from searchlab import MAX, MIN
from searchlab.games import ConnectFour, GameTree, TicTacToe

both_searches = pytest.mark.parametrize("search", [minimax, alphabeta])


class Counted:
    def __init__(self, game):
        self.game, self.calls = game, Counter()

    def __getattr__(self, name):
        self.calls[name] += 1
        return getattr(self.game, name)


@both_searches
@pytest.mark.parametrize(
    ("board", "value"),
    [("XXO/.OO/XOX", 1), ("XXO/OXO/X..", -1), ("X../.O./...", 0), ("X../.../..O", 1)],
)
def test_tic_tac_toe_values(search, board, value):
    assert search(TicTacToe(), TicTacToe().parse(board))[0] == value


@both_searches
def test_the_only_winning_move_is_found(search):
    assert search(TicTacToe(), TicTacToe().parse("X.O/.O./..X")) == (1, 7)


@both_searches
def test_nim_is_lost_exactly_at_multiples_of_three(search):
    lost = [n for n in range(1, 16) if search(BabyNim(n), BabyNim(n).start())[0] == -1]
    assert lost == [3, 6, 9, 12, 15]


@pytest.mark.exhaustive
@pytest.mark.parametrize(("search", "nodes"), [(alphabeta, 18_297), (Search(strict=True), 146_120)])
def test_alpha_beta_visits_the_published_nodes(search, nodes):
    game = Counted(TicTacToe())
    assert search(game, game.start())[0] == 0
    assert game.calls["is_end"] == nodes


@pytest.mark.parametrize(("b", "d"), [(2, 5), (3, 4), (4, 3), (5, 4)])
def test_perfect_ordering_meets_knuth_and_moores_bound(b, d):
    def best_first(depth, value, sign):
        if depth == 0:
            return value
        return [best_first(depth - 1, value - sign * rank, -sign) for rank in range(b)]

    game = Counted(GameTree(best_first(d, 0, 1)))
    alphabeta(game, game.start())
    assert game.calls["utility"] == b ** ((d + 1) // 2) + b ** (d // 2) - 1


@pytest.mark.exhaustive
def test_all_500_solved_connect_four_positions():
    game, lines = ConnectFour(), shared_data("connect4/Test_L3_R1").read_text().splitlines()
    assert len(lines) == 500
    for moves, score in map(str.split, lines):
        state = game.parse(moves)
        for_mover = (int(score) > 0) - (int(score) < 0)
        assert alphabeta(game, state)[0] == for_mover * (1 if state.turn == MAX else -1), moves


@given(trees, players)
def test_the_two_searches_agree(nodes, first):
    game = GameTree(nodes, first)
    assert alphabeta(game, "") == minimax(game, "")


@both_searches
def test_a_lost_game_still_has_a_move(search):
    assert search(GameTree([[-inf], [-inf]]), "") == (-inf, "a")
    assert search(GameTree([[inf], [inf]], MIN), "") == (inf, "a")


def test_the_suites_run_the_thousand_cases_that_the_speed_target_is_set_on(adversarial):
    # Tests of different aspects judge the same runs, which count once.
    sets = {(j, id(cases)): cases for plan in survey(adversarial) for j, cases in plan.checks}
    expand = Examiner(adversarial, None, "any").expand
    assert sum(1 for cases in sets.values() for _ in expand(cases)) >= 1000
