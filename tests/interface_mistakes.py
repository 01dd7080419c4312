"""The usual mistakes in each interface, as edits of a right file. They are model-written."""

from pathlib import Path
from typing import NamedTuple

SAMPLES = Path(__file__).parent / "interfaces" / "samples"


class Slip(NamedTuple):
    file: str
    assignment: str
    function: str
    slug: str | None
    kind: str
    # Pairs of the old text and the new.
    edits: tuple

    @property
    def interface(self):
        return self.file.partition("/")[0]

    def write(self, folder):
        text = (SAMPLES / self.file).read_text(encoding="utf-8")
        for old, new in zip(self.edits[::2], self.edits[1::2]):
            assert old in text
            text = text.replace(old, new)
        path = folder / Path(self.file).name
        path.write_text(text, encoding="utf-8")
        return path


def slips(file, assignment, function, *rows):
    return [Slip(file, assignment, function, slug, kind, edits) for slug, kind, *edits in rows]


SEARCH, AGENTS = "berkeley/classic/search.py", "berkeley/classic/multiAgents.py"
BOOK = "aima/third_edition/homework.py"
NEXT_ROUND, NEXT_AGENT = "return 0, depth + 1", "return agent + 1, depth"
OF_ROUNDS = [
    ("out_of_turn", "wrong", "agent == state.getNumAgents() - 1", "agent == 1"),
    (
        "depth_counts_plies",
        "wrong",
        NEXT_AGENT,
        "return agent + 1, depth + 1",
        "), 1, 0",
        "), 1, 1",
    ),
    ("depth_counts_each_opponent", "wrong", NEXT_AGENT, f"{NEXT_AGENT} + (agent > 0)"),
    ("searches_past_the_last_round", "wrong", "depth == self.depth", "depth > self.depth"),
    (
        "last_round_cut_short",
        "wrong",
        *(NEXT_ROUND, "return 0, depth", NEXT_AGENT, f"{NEXT_AGENT} + (agent == 0)"),
        *("), 1, 0", "), 1, 1"),
    ),
    ("end_overlooked", "slip", "state.isWin() or ", ""),
]
SLIPS = [
    *slips(
        SEARCH,
        "uninformed",
        "depth_first_search",
        ("wrong_frontier", "absent", "util.Stack()", "util.Queue()"),
        (
            "keeps_state",
            "corner",
            "SearchProblem) ->",
            "SearchProblem, closed=[]) ->",
            "    closed = []\n",
            "",
        ),
    ),
    *slips(
        SEARCH,
        "uninformed",
        "breadth_first_search",
        (
            "expands_twice",
            "wasteful",
            " and successor not in [entry[0] for entry in fringe.list]",
            "",
        ),
    ),
    *slips(
        SEARCH,
        "uninformed",
        "uniform_cost_search",
        (
            "last_edge_priority",
            "wrong",
            "action, _ in",
            "action, step in",
            "problem.getCostOfActions(path)",
            "step",
        ),
        ("counts_actions", "absent", "problem.getCostOfActions(path)", "len(path)"),
    ),
    *slips(
        SEARCH,
        "informed",
        "astar_search",
        ("ignores_heuristic", "wrong", " + heuristic(successor, problem)", ""),
        ("orders_by_h", "absent", "problem.getCostOfActions(path) + ", ""),
        (
            "stops_at_generation",
            "slip",
            "            priority =",
            "            if problem.isGoalState(successor):\n                return path\n"
            "            priority =",
        ),
    ),
    *slips(
        AGENTS,
        "adversarial",
        "minimax",
        *OF_ROUNDS,
        (
            "assumes_turns_alternate",
            "wrong",
            "if agent == 0:\n",
            "if (depth * state.getNumAgents() + agent) % 2 == 0:\n",
        ),
        (
            "max_and_min_swapped",
            "wrong",
            "min(values)",
            "max(values)",
            "max(values, d",
            "min(values, d",
            "max(scores)",
            "min(scores)",
        ),
        (
            "nothing_is_valued",
            "guess",
            "actions[scores.index(max(scores))]",
            "actions[0]",
            "for action in actions]",
            "for action in []]",
        ),
    ),
    *slips(
        AGENTS,
        "lookahead",
        "h_alphabeta",
        *OF_ROUNDS,
        ("never_cuts", "absent", "v > beta", "False", "v < alpha", "False"),
        ("cuts_for_one_player", "wasteful", "v > beta", "False"),
        ("root_keeps_its_bound", "wasteful", "1, 0, best,", '1, 0, float("-inf"),'),
        (
            "last_tie_with_equal_cutoffs",
            "slip",
            "v > beta",
            "v >= beta",
            "v < alpha",
            "v <= alpha",
            "score > best",
            "score >= best",
        ),
        ("best_starts_at_zero", "wrong", 'float("-inf")\n', "0\n", 'float("-inf"), Dir', "0, Dir"),
        ("finite_infinity", "corner", 'float("-inf")', "-999999", 'float("inf")', "999999"),
    ),
    *slips(
        AGENTS,
        "chance",
        "expectimax",
        *OF_ROUNDS[:3],
        ("opponent_plays_well", "absent", "sum(values) / len(values)", "min(values)"),
        ("sums_without_weights", "slip", "sum(values) / len(values)", "sum(values)"),
        ("integer_division", "slip", "sum(values) / len(values)", "sum(values) // len(values)"),
    ),
    *slips(
        BOOK,
        "uninformed",
        "breadth_first_search",
        ("wrong_frontier", "absent", "queue.popleft()", "queue.pop()"),
        ("expands_twice", "wasteful", " and n not in queue", ""),
        ("crashes_without_a_path", "corner", "while queue:", "while True:"),
        (None, "slip", "return node\n        done", "return node.solution()\n        done"),
    ),
    *slips(
        BOOK,
        "uninformed",
        "uniform_cost_search",
        ("keeps_first_route", "slip", "f(child) < waiting[child]", "False"),
    ),
    *slips(
        "aima/reached_table/solution.py",
        "uninformed",
        "uniform_cost_search",
        ("keeps_first_route", "slip", " or c.path_cost < reached[c.state].path_cost", ""),
    ),
    *slips(
        BOOK,
        "informed",
        "astar_search",
        ("keeps_first_route", "slip", "f(child) < waiting[child]", "False"),
        ("orders_by_h", "absent", "node.path_cost + h(node)", "h(node)"),
    ),
    *slips(
        BOOK,
        "adversarial",
        "minimax",
        (
            "utility_for_the_mover",
            "wrong",
            "utility(state, me)",
            "utility(state, game.to_move(state))",
        ),
        ("max_assumed_at_root", "corner", "me = game.to_move(state)", 'me = "MAX"'),
        (
            "max_and_min_swapped",
            "wrong",
            "return max(game",
            "return min(game",
            "min, max))",
            "max, min))",
        ),
    ),
    *slips(
        BOOK,
        "adversarial",
        "alphabeta",
        ("never_cuts", "absent", "high >= beta", "False", "low <= alpha", "False"),
        ("root_keeps_its_bound", "wasteful", "move), top, np.inf", "move), -np.inf, np.inf"),
        ("last_tie_with_equal_cutoffs", "slip", "score > top", "score >= top"),
    ),
]
