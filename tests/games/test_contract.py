"""What every game in searchlab promises, checked on every state of some seeded random games."""

import copy
import random
from functools import cache
from importlib.util import find_spec
from math import isclose, isfinite

import pytest

from searchlab import CHANCE, MAX, MIN, IllegalMove, games
from searchlab.games.tree import GameGraph, chance, rated, turn

EXAMPLES = {
    "GameTree": lambda: games.GameTree([[3, rated(1)], chance((0.25, turn(MAX, [1])), (0.75, 2))]),
    "GameGraph": lambda: GameGraph({"S": ["A", "B"], "A": ["S", "X"], "B": ["X"], "X": 1}),
    "ShortPig": lambda: games.Pig(goal=12, rolls=5),
}
WITH_DICE = {"Backgammon", "GameTree", "Pig", "ShortPig"}
# Random play may never finish it.
ENDLESS = {"Chess"}
LONGEST = 600

pytestmark = pytest.mark.parametrize("name", sorted({*games.__all__, *EXAMPLES}))


@cache
def played(name):
    if name == "Chess" and not find_spec("chess"):
        pytest.skip("the chess extra is not installed")
    game, generator = (EXAMPLES.get(name) or getattr(games, name))(), random.Random(name)
    states = []
    for _ in range(12):
        state = game.start()
        for _ in range(60 if name in ENDLESS else LONGEST):
            states.append(state)
            if game.is_end(state):
                break
            state = game.succ(state, generator.choice(game.actions(state)))
        if len(states) > 100:
            break
    if name == "Chess":
        states.append(game.parse("7k/6Q1/6K1/8/8/8/8/8 b - - 0 1"))
    return game, list(dict.fromkeys(states))


def going_on(name):
    game, states = played(name)
    return game, [state for state in states if not game.is_end(state)]


def test_there_are_finished_and_unfinished_states_to_test(name):
    game, states = played(name)
    assert {game.is_end(state) for state in states} == {True, False}
    assert game.start() == game.start() and not game.is_end(game.start())


def test_a_game_is_over_exactly_when_it_has_no_moves(name):
    game, states = played(name)
    for state in states:
        moves = game.actions(state)
        assert game.is_end(state) == (len(moves) == 0)
        assert len(set(moves)) == len(moves) and None not in list(moves)
        assert list(game.actions(state)) == list(moves)


def test_only_a_finished_game_has_a_utility(name):
    game, states = played(name)
    for state in states:
        if game.is_end(state):
            assert type(game.utility(state)) in (int, float) and isfinite(game.utility(state))
        else:
            with pytest.raises(ValueError, match="finished"):
                game.utility(state)


def test_a_move_gives_the_same_hashable_state_each_time_and_changes_nothing(name):
    game, states = going_on(name)
    for state in states:
        before = copy.deepcopy(state), str(state)
        for move in game.actions(state)[:4]:
            assert len({game.succ(state, move), game.succ(state, move)}) == 1
        assert (state, str(state)) == before


def test_changing_the_moves_that_were_returned_harms_nothing(name):
    game, states = going_on(name)
    for state in states:
        moves = game.actions(state)
        kept = list(moves)
        if isinstance(moves, list):
            moves.clear()
        assert list(game.actions(state)) == kept


def test_an_illegal_move_raises(name):
    game, states = played(name)
    seen = list(dict.fromkeys(move for state in states for move in game.actions(state)))
    for state in states:
        legal = game.actions(state)
        for move in [None, "nonsense", -1, *[move for move in seen if move not in legal][:5]]:
            with pytest.raises(IllegalMove):
                game.succ(state, move)


def test_players_alternate_unless_there_are_dice(name):
    game, states = going_on(name)
    assert {game.player(state) for state in states} == {MAX, MIN, *[CHANCE][: name in WITH_DICE]}
    for state in states if name not in WITH_DICE else ():
        after = game.succ(state, game.actions(state)[0])
        assert game.is_end(after) or game.player(after) != game.player(state)


def test_outcomes_are_possible_and_add_up_to_one(name):
    game, states = going_on(name)
    for state in states:
        if game.player(state) == CHANCE:
            odds = [game.probability(state, outcome) for outcome in game.actions(state)]
            assert min(odds) > 0 and isclose(sum(odds), 1)
        elif hasattr(game, "probability"):
            with pytest.raises(ValueError, match="probabilities"):
                game.probability(state, game.actions(state)[0])


def test_a_printed_state_parses_back(name):
    game, states = played(name)
    for state in states:
        text = state.fen() if name == "Chess" else str(state)
        assert getattr(game, "parse", str)(text) == state
