"""Shows the tests' problems and games to code with the signatures of the AIMA code."""

import inspect
from math import inf
from operator import attrgetter
from typing import NamedTuple

from searchlab import MAX
from searchlab.harness.plain import Opaque


class Problem:
    """Each call of `actions` is an expansion. Nothing else is."""

    # A problem may have several goals, so only `goal_test` knows them.
    goal = None

    def __init__(self, problem, heuristic):
        self._problem, self._heuristic, self._moves = problem, heuristic, {}
        self.initial = problem.start()

    def actions(self, state):
        moves = self._problem.successors(state)
        self._moves[state] = {action: (child, cost) for action, child, cost in moves}
        return list(self._moves[state])

    def _move(self, state, action):
        if state not in self._moves:
            self.actions(state)
        if action not in self._moves[state]:
            raise ValueError(f"{action!r} is not one of the actions of {state!r}")
        return self._moves[state][action]

    def result(self, state, action):
        return self._move(state, action)[0]

    def goal_test(self, state):
        return self._problem.is_goal(state)

    def path_cost(self, c, state1, action, state2):
        return c + self._move(state1, action)[1]

    def h(self, node):
        return self._heuristic(node.state)

    # The fourth edition's names.
    is_goal = goal_test

    def action_cost(self, s, a, s1):
        return self._move(s, a)[1]

    def __deepcopy__(self, memo):
        return self


class Entry(NamedTuple):
    depth: int
    cost: float


class BestFirstProblem(Problem):
    """The fourth edition queues a state again for each cheaper route, and expands every entry.

    So for code that asks for `action_cost`, as that edition does, those repeats are not counted.
    """

    # Which of one state's entries comes out first.
    order = attrgetter("cost")

    def __init__(self, problem, heuristic):
        super().__init__(problem, heuristic)
        self._reached, self._waiting, self._taken = {self.initial: 0}, {}, Entry(0, 0)

    def actions(self, state):
        if entries := self._waiting.get(state):
            self._taken = min(entries, key=self.order)
            entries.remove(self._taken)
            if state in self._moves:
                return list(self._moves[state])
        return super().actions(state)

    def action_cost(self, s, a, s1):
        child, step = self._move(s, a)
        entry = Entry(self._taken.depth + 1, self._taken.cost + step)
        if entry.cost < self._reached.get(child, inf):
            self._reached[child] = entry.cost
            self._waiting.setdefault(child, []).append(entry)
        return step


class ShallowestFirstProblem(BestFirstProblem):
    order = attrgetter("depth", "cost")


def best_first_search(function, problem, heuristic=None):
    return search(function, problem, heuristic, BestFirstProblem)


def breadth_first_search(function, problem):
    return search(function, problem, None, ShallowestFirstProblem)


def search(function, problem, heuristic=None, shown_as=Problem):
    theirs = shown_as(problem, heuristic or (lambda state: 0))
    takes_h = heuristic and _parameters(function)[1:2] not in ([], ["display"])
    return _actions_to(function(theirs, theirs.h) if takes_h else function(theirs))


def _actions_to(node):
    # The fourth edition fails with a node that costs infinity, and a depth limit with a word.
    if node is None or isinstance(node, str) or getattr(node, "path_cost", 0) == inf:
        return None
    if hasattr(node, "solution"):
        return node.solution()
    if not hasattr(node, "parent"):
        return Opaque(f"a {type(node).__name__}, and not a Node") if node else node
    actions = []
    while node.parent is not None:
        actions.append(node.action)
        node = node.parent
    return actions[::-1]


class State:
    """A state of a game, which knows whose turn it is."""

    def __init__(self, game, state, ply):
        self._state, self._ply, self.to_move = state, ply, game.player(state)

    def __eq__(self, other):
        return isinstance(other, State) and self._state == other._state

    def __hash__(self):
        return hash(self._state)

    def __repr__(self):
        return repr(self._state)

    def __str__(self):
        return str(self._state)


class Game:
    def __init__(self, game, state):
        self._game, self.initial = game, State(game, state, 0)

    def to_move(self, state):
        return state.to_move

    def actions(self, state):
        return list(self._game.actions(state._state))

    def result(self, state, move):
        return State(self._game, self._game.succ(state._state, move), state._ply + 1)

    def terminal_test(self, state):
        return self._game.is_end(state._state)

    def utility(self, state, player):
        return _for(player, self._game.utility(state._state))

    def display(self, state):
        print(state)

    is_terminal = terminal_test

    def __deepcopy__(self, memo):
        return self


def _for(player, value):
    return value if player == MAX else -value


def decide(function, game, state):
    return _move_of(function, Game(game, state), {})


def decide_at_depth(function, game, state, depth, evaluate):
    theirs, counts_from = Game(game, state), []

    def estimate(state, player=theirs.initial.to_move):
        if theirs.terminal_test(state):
            return theirs.utility(state, player)
        return _for(player, evaluate(state._state))

    def cuts_off(state, counted):
        # Editions differ by one in what they count the root as. The first call tells which.
        if not counts_from:
            counts_from.append(max(-1, min(1, counted - state._ply)))
        return counted - counts_from[0] >= depth or theirs.terminal_test(state)

    offered = {
        "d": depth - 1,
        "cutoff_test": cuts_off,
        "eval_fn": estimate,
        "cutoff": lambda game, state, counted: cuts_off(state, counted),
        "h": estimate,
    }
    taken = {name: offered[name] for name in _parameters(function) if name in offered}
    if taken.keys().isdisjoint({"eval_fn", "h"}):
        taken = {name: offered[name] for name in ("d", "cutoff_test", "eval_fn")}
    return _move_of(function, theirs, taken)


def _move_of(function, game, more):
    """The fourth edition puts the game first, and returns a value with its move."""
    if _parameters(function)[:1] != ["game"]:
        return None, function(game.initial, game, **more)
    returned = function(game, game.initial, **more)
    return returned if isinstance(returned, tuple) and len(returned) == 2 else (None, returned)


def _parameters(function):
    return list(inspect.signature(function).parameters)
