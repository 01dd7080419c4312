"""Making game trees smaller, and their numbers plainer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from branchmark.judging.base import without
from searchlab import MAX, MIN
from searchlab.games.tree import OPPONENT, Tree, fields_of, is_noisy, noisy, rated
from searchlab.topics.trees.cases import TreeCase


def smaller_trees(case: TreeCase) -> Iterator[TreeCase]:
    nodes = case["tree"]
    if "numbered" in case:
        yield without(case, "numbered")
    yield from _subtrees(case)
    if case.get("hints") == "perfect":
        # Any other change would make the hints wrong. They hold at every depth, though.
        if case["depth"] > 1:
            yield {**case, "tree": _cut(nodes, case["depth"] - 1), "depth": case["depth"] - 1}
        yield from (case | {"tree": relabel(nodes, plain)} for plain in plainer(numbers(nodes)))
        return
    if case.get("depth"):
        yield {**case, "depth": case["depth"] - 1}
    # Where any node may be estimated, its estimate must be there to see.
    for candidate in _fewer_nodes(nodes, "clock" in case or "quiescence" in case):
        yield {**case, "tree": candidate}
    if case.get("first") == MIN and not case.get("random_opponent"):
        yield _renumbered(case, lambda value: 0 - value, mirror=True)
    for plain in plainer([*numbers(nodes), *case.get("bounds", ())]):
        yield _renumbered(case, plain)
    if "chances" in repr(nodes):
        # An average depends on more than the order of its values, so ranks may not do.
        values = numbers(nodes)
        if any(value % 1 for value in values):
            yield _renumbered(case, round)
        if any(abs(value) > 9 for value in values):
            yield _renumbered(case, lambda value: int(value / 2))


def _renumbered(case: TreeCase, change: Callable[[float], float], mirror: bool = False) -> TreeCase:
    changed: TreeCase = {**case, "tree": relabel(case["tree"], change, mirror)}
    if "bounds" in case:
        changed["bounds"] = sorted(map(change, case["bounds"]))
    return {**changed, "first": MAX} if mirror else changed


def _bare(node: Tree) -> Tree:
    return node["noisy"] if is_noisy(node) else node


def _moves(node: Tree) -> list[Tree]:
    return list(fields_of(node)["moves"]) if isinstance(node, (list, dict)) else []


def _with_moves(node: Tree, moves: list[Tree], **changes: Any) -> Tree:
    return moves if isinstance(node, list) else {**node, "moves": moves, **changes}


def _subtrees(case: TreeCase) -> Iterator[TreeCase]:
    fields, due = fields_of(case["tree"]), case.get("first", MAX)
    first = due if "chances" in fields else OPPONENT[fields.get("player") or due]
    less: TreeCase = {"depth": max(0, case["depth"] - 1)} if "depth" in case else {}
    for child in _moves(case["tree"]):
        yield {**case, **less, "tree": _bare(child), "first": first}


def _cut(node: Tree, depth: int) -> Tree:
    below = [_cut(child, depth - 1) for child in _moves(node)] if depth else None
    return rated(fields_of(node).get("estimate", 0), below and _with_moves(node, below))


def _fewer_nodes(node: Tree, keeps_estimates: bool) -> Iterator[Tree]:
    if is_noisy(node):
        yield node["noisy"]
        yield from map(noisy, _fewer_nodes(node["noisy"], keeps_estimates))
        return
    moves, fields = _moves(node), fields_of(node)
    for child in map(_bare, moves):
        # A grandchild has the same player, so it can take this node's place.
        yield from map(_bare, _moves(child) or [child])
        if _moves(child) and ("chances" in fields or "player" in fields):
            yield child
    if "estimate" in fields:
        if moves != [0]:
            yield rated(fields["estimate"])
        if not keeps_estimates:
            rest = {key: value for key, value in fields.items() if key != "estimate"}
            yield rest if len(rest) > 1 else moves
    for index in range(len(moves) if len(moves) > 1 else 0):
        yield _with_moves(node, moves[:index] + moves[index + 1 :], **_shared_out(fields, index))
    for index, child in enumerate(moves):
        for smaller in _fewer_nodes(child, keeps_estimates):
            yield _with_moves(node, [*moves[:index], smaller, *moves[index + 1 :]])


def _shared_out(fields: dict[str, Any], index: int) -> dict[str, Any]:
    """A lost outcome's probability goes to the outcome nearest in size, so halves stay halves."""
    if "chances" not in fields:
        return {}
    chances = list(fields["chances"])
    lost = chances.pop(index)
    heir = min(range(len(chances)), key=lambda other: abs(chances[other] - lost))
    chances[heir] = round(chances[heir] + lost, 15) if len(chances) > 1 else 1.0
    return {"chances": chances}


def plainer(found: Iterable[float]) -> Iterator[Callable[[float], float]]:
    """Changes to small whole numbers in the same order, without and then with the same signs."""
    values = sorted(set(found))
    signed = sorted({*values, 0})
    for ranks, zero in ((values, 0), (values, -1), (signed, signed.index(0))):
        plain = {value: ranks.index(value) - zero for value in values}
        if _ugliness(list(plain.values())) < _ugliness(values):
            yield plain.__getitem__


def _ugliness(values: list[float]) -> tuple[int, int, float]:
    return sum(v % 1 != 0 for v in values), sum(v < 0 for v in values), sum(map(abs, values))


def numbers(node: Tree) -> list[float]:
    """Every utility and estimate."""
    found: list[float] = []

    def note(value: float) -> float:
        found.append(value)
        return value

    relabel(node, note)
    return found


def relabel(node: Tree, change: Callable[[float], float], mirror: bool = False) -> Tree:
    """Changes every utility and estimate. `mirror` also swaps the players that are named."""
    if is_noisy(node):
        return noisy(relabel(node["noisy"], change, mirror))
    if not isinstance(node, (list, dict)):
        return node if isinstance(node, str) else change(node)
    fields, changes = fields_of(node), {}
    if "estimate" in fields:
        changes["estimate"] = change(fields["estimate"])
        if fields["moves"] == [0] and len(fields) == 2:
            return rated(changes["estimate"])
    moves = [relabel(child, change, mirror) for child in fields["moves"]]
    swapped = {"player": OPPONENT[fields["player"]]} if mirror and "player" in fields else {}
    return _with_moves(node, moves, **changes, **swapped)
