# kind: slip


class FoxesAndChickens:
    def __init__(self, foxes, chickens, boat):
        self.animals, self.boat = (foxes, chickens), boat

    def start(self):
        return self.animals, (0, 0), "near"

    def is_goal(self, state):
        return state[2] == "far" and state[0] == self.animals

    def successors(self, state):
        here, there, side = state
        moves = []
        for foxes in range(here[0] + 1):
            for chickens in range(here[1] + 1):
                left = here[0] - foxes, here[1] - chickens
                landed = there[0] + foxes, there[1] + chickens
                safe = all(c == 0 or c >= f for f, c in [left])
                if safe and 1 <= foxes + chickens <= self.boat:
                    following = landed, left, "far" if side == "near" else "near"
                    moves.append(((foxes, chickens), following, 1))
        return moves
