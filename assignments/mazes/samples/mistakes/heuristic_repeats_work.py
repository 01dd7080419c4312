# kind: wasteful
# also: estimate_too_low
from mazes import EVERY_KEY, ways_to


def lamp_heuristic(state, problem):
    maze, (square, unlit), far = problem.maze, state, float("inf")
    home = ways_to.__wrapped__(maze, maze.lift, EVERY_KEY)
    trips = [
        ways_to.__wrapped__(maze, lamp, EVERY_KEY).get(square, far) + home.get(lamp, far)
        for lamp in unlit
    ]
    return max(trips, default=home.get(square, far))
