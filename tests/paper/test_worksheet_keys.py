"""Each key against a separate, simple solver, written from the conventions on the page."""

import itertools
import json
from fractions import Fraction
from math import inf

import pytest

from branchmark.cli import main

LEAVES = "abcdefghijkmnpqrstuvwxyz"


def leaves_of(node):
    return [leaf for child in node for leaf in leaves_of(child)] if type(node) is list else [node]


def worth(node, best=max):
    if type(node) is dict:
        pairs = zip(node["chances"], node["moves"])
        return sum(Fraction(str(odds)) * worth(child, best) for odds, child in pairs)
    if type(node) is list:
        return best(worth(child, min if best is max else max) for child in node)
    return node


def expectiminimax(case):
    children = [float(worth(child, min)) for child in case["tree"]]
    assert children.count(max(children)) == 1
    move = "BCD"[children.index(max(children))]
    return {"value": max(children), "move": move, "children": children}, len(children)


def minimax(case):
    answer, leaves = expectiminimax(case)[0], leaves_of(case["tree"])
    assert leaves.count(answer["value"]) == 1
    return answer | {"leaf": LEAVES[leaves.index(answer["value"])]}, len(leaves)


def alphabeta(case):
    skipped, cutoffs, deep = [], [], []

    def search(node, first, maximizing, alpha, beta, parents_best):
        if type(node) is int:
            return node
        best = -inf if maximizing else inf
        for place, child in enumerate(node):
            value = search(child, first, not maximizing, alpha, beta, best)
            first += len(leaves_of(child))
            best = max(best, value) if maximizing else min(best, value)
            alpha, beta = (max(alpha, best), beta) if maximizing else (alpha, min(beta, best))
            if alpha >= beta and (rest := leaves_of(node[place + 1 :])):
                skipped.extend(LEAVES[first : first + len(rest)])
                cutoffs.append(node)
                deep.append(best < parents_best if maximizing else best > parents_best)
                break
        return best

    value = search(case["tree"], 0, True, -inf, inf, inf)
    assert any(deep) and value == worth(case["tree"])
    answer = {"value": value, "move": expectiminimax(case)[0]["move"], "skipped": skipped}
    return answer, (len(leaves_of(case["tree"])), len(skipped), len(cutoffs))


def successors(case, state):
    return sorted((head, cost) for tail, head, cost in case["edges"] if tail == state)


def cheapest(case, state, seen=()):
    onward = [(head, cost) for head, cost in successors(case, state) if head not in seen]
    costs = [cost + cheapest(case, head, (*seen, state)) for head, cost in onward]
    return 0 if state == "G" else min(costs, default=inf)


def dfs(case):
    order = []

    def visit(state):
        order.append(state)
        if state == "G":
            return ["G"]
        for head, _ in successors(case, state):
            if head not in order and (rest := visit(head)):
                return [state, *rest]

    path = visit("S")
    assert len(path) < len(order)
    return {"order": order, "path": path}, (len(case["edges"]), len(order))


def bfs(case):
    queue, paths = ["S"], {"S": ["S"]}
    for state in queue:
        for head, _ in successors(case, state):
            if head not in paths:
                paths[head] = [*paths[state], head]
                queue.append(head)
    order = queue[: queue.index("G") + 1]
    return {"order": order, "path": paths["G"]}, (len(case["edges"]), len(order))


def best_first(case, g_counts, h_counts):
    h, waiting, order, improved = case.get("h", {}), {"S": (0, ["S"])}, [], 0
    while "G" not in order:
        state = min(waiting, key=lambda s: (g_counts * waiting[s][0] + h_counts * h.get(s, 0), s))
        g, path = waiting.pop(state)
        order.append(state)
        for head, cost in successors(case, state):
            is_cheaper = g_counts and head in waiting and g + cost < waiting[head][0]
            improved += is_cheaper
            if is_cheaper or head not in [*order, *waiting]:
                waiting[head] = g + cost, [*path, head]
    return {"order": order, "path": path, "cost": g}, (len(case["edges"]), len(order), improved)


def ucs(case, h_counts=0):
    answer, effort = best_first(case, 1, h_counts)
    assert answer["cost"] == cheapest(case, "S") and effort[-1] > 0
    return answer, effort


def greedy(case):
    answer, effort = best_first(case, 0, 1)
    assert answer["cost"] > cheapest(case, "S")
    return answer, effort


def astar(case):
    assert all(case["h"][tail] <= cost + case["h"][head] for tail, head, cost in case["edges"])
    greedy(case)
    return ucs(case, h_counts=1)


def heuristic(case):
    answer = {}
    for number, h in enumerate(case["heuristics"], 1):
        assert h["G"] == 0 == min(h.values())
        answer[f"overestimated_{number}"] = [s for s in h if h[s] > cheapest(case, s)]
        answer[f"inconsistent_{number}"] = [
            f"{tail}→{head}" for tail, head, cost in case["edges"] if h[tail] - h[head] > cost
        ]
    assert any(answer[f"inconsistent_{n}"] and not answer[f"overestimated_{n}"] for n in (1, 2))
    return answer, len(case["edges"])


def sudoku(case):
    side = round(len(case["puzzle"]) ** 0.5)
    board = dict(zip(itertools.product(range(side), repeat=2), case["puzzle"]))

    def box(square):
        return square[0] // (side // 3), square[1] // 3

    def values(own):
        near = [s for s in board if s[0] == own[0] or s[1] == own[1] or box(s) == box(own)]
        return sorted(set("123456789"[:side]) - {board[square] for square in near})

    moves, untried = [], None
    while True:
        square = min((s for s in board if board[s] == "."), key=lambda s: len(values(s)))
        name, digits = f"{'ABCDEFGHJ'[square[0]]}{square[1] + 1}", values(square)
        if not digits:
            assert untried
            return {"moves": moves, "dead_end": name, "next": untried}, (side, len(moves))
        board[square] = digits[0]
        moves.append(f"{name}={digits[0]}")
        untried = f"{name}={digits[1]}" if digits[1:] else untried


def mastermind(case):
    def reply(guess, code):
        unmatched = [(a, b) for a, b in zip(guess, code) if a != b]
        spare = [b for _, b in unmatched]
        for colour, _ in unmatched:
            if colour in spare:
                spare.remove(colour)
        return [len(code) - len(unmatched), len(unmatched) - len(spare)]

    codes = case["candidates"]
    replies = [[reply(guess, code) for code in codes] for guess in case["guesses"]]
    worst = [max(map(row.count, row)) for row in replies]
    (guess,) = (guess for guess, size in zip(case["guesses"], worst) if size == min(worst))
    left = [code for code in codes if reply(case["played"], code) == case["reply"]]
    return {"worst_cases": worst, "guess": guess, "left": left}, (len(codes), len(worst), len(left))


SOLVERS = [minimax, alphabeta, expectiminimax, dfs, bfs, ucs, greedy, astar]
SOLVERS += [heuristic, sudoku, mastermind]


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize(
    ("size", "versions"),
    [
        ("medium", 5),
        pytest.param("medium", 200, marks=pytest.mark.exhaustive),
        pytest.param("small", 200, marks=pytest.mark.exhaustive),
        pytest.param("large", 200, marks=pytest.mark.exhaustive),
    ],
)
def test_a_separate_solver_agrees_with_the_key(solver, size, versions, tmp_path):
    options = [f"--versions={versions}", f"--size={size}", f"--out={tmp_path}"]
    assert main(["worksheet", solver.__name__, *options]) == 0
    key = json.loads((tmp_path / "key.json").read_text())
    assert [(row["version"], row["kind"]) for row in key] == [
        (version + 1, solver.__name__) for version in range(versions)
    ]
    answers, efforts = zip(*(solver(row["case"]) for row in key))
    assert list(answers) == [row["answer"] for row in key]
    assert len(set(efforts)) == 1
    assert len({json.dumps(row["case"]) for row in key}) == versions
    assert all(one != other for one, other in itertools.pairwise(answers))
