"""The edition with Python's own style of names. Each agent keeps its choice in an attribute."""

from math import inf

from game import Agent


class MinimaxAgent(Agent):
    cuts = averages = False

    def get_action(self, game_state):
        self.choice = None
        self.search(game_state, 0, self.depth, -inf, inf)
        return self.choice

    def search(self, state, agent, left, alpha, beta):
        if agent == state.get_num_agents():
            agent, left = 0, left - 1
        if not left or state.is_win() or state.is_lose():
            return self.evaluation_function(state)
        values = []
        for action in state.get_legal_actions(agent):
            child = state.generate_successor(agent, action)
            values.append(self.search(child, agent + 1, left, alpha, beta))
            if agent:
                beta = min(beta, values[-1])
            elif values[-1] > alpha:
                alpha = values[-1]
                self.choice = action if left == self.depth else self.choice
            if self.cuts and alpha >= beta:
                break
        if agent:
            return sum(values) / len(values) if self.averages else min(values)
        return max(values)


class AlphaBetaAgent(MinimaxAgent):
    cuts = True


class ExpectimaxAgent(MinimaxAgent):
    averages = True
