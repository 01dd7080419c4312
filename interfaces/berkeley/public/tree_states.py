"""The `GameState` that an agent is tested on: a node of a game tree."""

from searchlab.topics.trees.rounds import OutOfTurn


class GameState:
    """It has moves and scores, but no maze."""

    def __init__(self, game, state):
        self._game, self._state = game, state

    def getNumAgents(self):
        return self._game.agents

    def getLegalActions(self, agentIndex=0):
        """Those of the agent whose turn it is. A game that is over has none."""
        return self._game.actions(self._state)

    def generateSuccessor(self, agentIndex, action):
        due = self._game.ply(self._state) % self._game.agents
        if agentIndex != due:
            raise OutOfTurn(
                f"at {self!r} it is the turn of agent {due}, of {self._game.agents} agents,"
                f" but the move was made for agent {agentIndex!r}"
            )
        return GameState(self._game, self._game.succ(self._state, action))

    def generatePacmanSuccessor(self, action):
        return self.generateSuccessor(0, action)

    def isWin(self):
        return self._game.is_over(self._state) and self._game.is_won(self._state)

    def isLose(self):
        return self._game.is_over(self._state) and not self._game.is_won(self._state)

    def getScore(self):
        return float(self._game.score(self._state))

    def __eq__(self, other):
        return isinstance(other, GameState) and self._state == other._state

    def __hash__(self):
        return hash(self._state)

    def __repr__(self):
        return repr(self._state)

    # Other editions' names.
    getLegalPacmanActions = getAvailableActions = getLegalActions
    getNextState = generateChild = generateNextState = generateSuccessor
    getPacmanNextState = generatePacmanSuccessor
    get_legal_actions = get_legal_pacman_actions = getLegalActions
    generate_successor, generate_pacman_successor = generateSuccessor, generatePacmanSuccessor
    get_num_agents, get_score, is_win, is_lose = getNumAgents, getScore, isWin, isLose
