from functools import cache

from mazes import EVERY_KEY, to_visit, ways_to


@cache
def vital_keys(maze):
    """Each key that is the only one of its letter, and without which some gem is out of reach."""
    return {
        square: letter
        for square, letter in maze.keys.items()
        if list(maze.keys.values()).count(letter) == 1
        and not maze.gems.issubset(ways_to(maze, maze.start, EVERY_KEY - {letter}))
    }


def gem_heuristic(state, problem):
    maze, (square, keys, gems) = problem.maze, state
    places = gems | {place for place, letter in vital_keys(maze).items() if letter not in keys}
    return to_visit(maze, square, places) if gems else 0
