"""Shows the tests' problems and games to code with the signatures of the Pac-Man projects."""

import inspect

from tree_states import GameState

# What those projects' problems say that a list of actions costs, if it cannot be followed.
ILLEGAL_COST = 999999


class Problem:
    """Each call of `getSuccessors` is an expansion. Nothing else is."""

    def __init__(self, problem):
        self._problem, self._moves, self._has_started = problem, {}, False

    def getStartState(self):
        self._has_started = True
        return self._problem.start()

    def isGoalState(self, state):
        return self._problem.is_goal(state)

    def getSuccessors(self, state):
        moves = self._problem.successors(state)
        self._moves[state] = {action: (child, cost) for action, child, cost in moves}
        return [(child, action, cost) for action, child, cost in moves]

    def _moves_from(self, state):
        if state not in self._moves:
            self.getSuccessors(state)
        return self._moves[state]

    def getCostOfActions(self, actions):
        state, total = self.getStartState(), 0
        for action in actions:
            if action not in self._moves_from(state):
                return ILLEGAL_COST
            state, cost = self._moves[state][action]
            total += cost
        return total

    def _is_exhausted(self):
        """Whether every state that can be reached has been expanded, and none is a goal."""
        children = (child for moves in self._moves.values() for child, _ in moves.values())
        reached = {self._problem.start(), *children}
        return reached <= self._moves.keys() and not any(map(self.isGoalState, reached))

    # Other editions have these.
    def getActions(self, state):
        return [action for _, action, _ in self.getSuccessors(state)]

    def getNextState(self, state, action):
        return self._moves_from(state)[action][0]

    def getActionCost(self, state, action, next_state):
        return self._moves_from(state)[action][1]

    expand = get_successors = getSuccessors
    getCostOfActionSequence = get_cost_of_actions = getCostOfActions
    get_start_state, is_goal_state = getStartState, isGoalState

    def __deepcopy__(self, memo):
        return self


def search(function, problem, heuristic=None):
    """These projects have no rule for a missing path, so every way of giving up becomes None."""
    theirs = Problem(problem)
    given = [lambda state, problem: heuristic(state)] if heuristic else []
    try:
        path = function(theirs, *given)
    except (Exception, SystemExit) as error:
        # The starter's last line is often left in place, under the search.
        ran_through = isinstance(error, NotImplementedError) and theirs._has_started
        if ran_through or theirs._is_exhausted():
            return None
        raise
    is_empty = path == [] and not problem.is_goal(problem.start())
    return None if is_empty or theirs._is_exhausted() else path


def choose(agent_class, game, state, *_):
    """One agent plays all the games of a case, as it would play all the turns of a real one."""
    if "agent" not in game.memory:
        game.memory["agent"] = _new_agent(agent_class, game.rounds)
    agent = game.memory["agent"]
    # Some editions spell it the other way, and an agent may inherit either from `game.Agent`.
    owners = (vars(kind) for kind in type(agent).__mro__)
    own = (name for owner in owners for name in ("getAction", "get_action") if name in owner)
    return None, getattr(agent, next(own, "getAction"))(GameState(game, state))


def _new_agent(agent_class, rounds):
    if "depth" in inspect.signature(agent_class).parameters:
        agent = agent_class(depth=rounds)
    else:
        agent = agent_class()
        agent.depth = rounds
    agent.evaluationFunction = agent.evaluation_function = GameState.getScore
    return agent
