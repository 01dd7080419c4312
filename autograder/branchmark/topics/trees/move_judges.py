"""Judges a game search that gives back its move, and no value."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import inf
from typing import Any

from branchmark.judging.base import Question, without
from branchmark.topics.trees.generators import random_trees, rated_trees
from branchmark.topics.trees.judge import TreeJudge, probes_from
from branchmark.topics.trees.key import SolvedTree
from branchmark.topics.trees.move_mistakes import mistaken_moves
from branchmark.topics.trees.notation import read_tree
from branchmark.topics.trees.odd_judge import OddGameJudge
from branchmark.topics.trees.position_judge import PositionJudge
from branchmark.topics.trees.round_trees import in_rounds, seated, smaller_rounds
from branchmark.topics.trees.shrinking import smaller_trees
from searchlab import CHANCE, MAX, MIN
from searchlab.checking.base import Case, close
from searchlab.games.tree import GameTree
from searchlab.topics.trees.held_tree import HeldTree, hold
from searchlab.topics.trees.move_checks import MoveCheck, OddMoveCheck, PositionMoveCheck

_PROBES = 20


def takes_turns(game: GameTree) -> bool:
    """Whether there is a move to choose, and MAX and MIN then alternate."""
    spots = game.spots
    return bool(spots[game.start()].moves) and all(
        spot.player != CHANCE and (spots[child].player != spot.player or not spots[child].moves)
        for spot in spots.values()
        for child in spot.moves
    )


class SolvedMoves(SolvedTree):
    def best_moves(self) -> list[str]:
        values = self.values()
        return [move for move in self.tree.choices() if close(values[move], values[""])]

    def wary_moves(self) -> list[str]:
        """For a case with a random opponent: the best moves if MIN played well."""
        return SolvedMoves(HeldTree(without(self.tree.case, "random_opponent"))).best_moves()

    def gap(self, reads: list[str], move: str | None) -> str | None:
        """None if the reads prove that no move beats this best one, or without it, some one."""
        if len(reads) == len(self.tree.leaves):
            return None
        sign, best = 1 if self.tree.player("") == MAX else -1, self.best_moves()
        known = {name: self.tree.leaves[name] for name in reads}
        feared, hoped = (
            self._back_up(dict.fromkeys(self.tree.leaves, side * inf) | known)
            for side in (-sign, sign)
        )

        def beats(one: float, other: float) -> bool:
            return sign * one > sign * other and not close(one, other)

        def doubt(move: str) -> str | None:
            rivals = [m for m in self.tree.choices() if m != move and beats(hoped[m], feared[move])]
            for rival in rivals:
                if beats(hoped[rival], self.values()[move]):
                    return self._first_unread(rival, hoped, sign, reads)
            return self._first_unread(move, feared, -sign, reads) if rivals else None

        doubts = [doubt(one) for one in ([move] if move and move in best else best)]
        return None if None in doubts else doubts[0]


@dataclass(frozen=True)
class MoveJudge(TreeJudge):
    id = "MoveJudge"
    checked_by = MoveCheck

    takes_depth: bool = field(default=False, kw_only=True)
    # Whether its cases are played in rounds, and whether the opponents then play at random.
    in_rounds: bool = field(default=False, kw_only=True)
    averages: bool = field(default=False, kw_only=True)

    def key(self, case: Case) -> SolvedMoves:
        return SolvedMoves(hold(case))

    def questions(self, case: Case) -> Iterator[Question]:
        yield from super().questions(case)
        if "random_opponent" in case:
            yield "wary_moves", ()

    def read_case(self, text: str, model: Case) -> Case:
        """In rounds it is `[[3, 12], [2, 4]], 2 agents, depth 1`."""
        found = re.search(r"[,;]\s*(\d+) agents", text) if self.in_rounds else None
        case: Case = read_tree(text.replace(found[0], "") if found else text, model)
        if not hold(case).choices():
            raise ValueError("this function needs a move to choose")
        if not self.in_rounds:
            if not takes_turns(hold(case).game):
                raise ValueError("this interface needs MAX and MIN to take turns")
            return case
        agents = int(found[1]) if found else 2
        if agents < 2 or case["first"] == MIN or "chances" in repr(case):
            raise ValueError("this interface needs MAX first, 2 agents or more, and no chance node")
        return seated(case | {"agents": agents, "depth": case["depth"] * agents})

    def smaller(self, case: Case) -> Iterable[Case]:
        if self.in_rounds:
            return smaller_rounds(case)
        return (
            small
            for small in smaller_trees(case)
            if small.get("depth") != 0 and takes_turns(hold(small).game)
        )

    def probes(self) -> Sequence[Case]:
        return _probes(self.takes_depth, self.in_rounds, self.averages)

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return mistaken_moves(self.prunes, self.in_rounds, self.averages)


@cache
def _probes(takes_depth: bool, rounds: bool, averages: bool) -> list[Case]:
    makers = [random_trees(5, 9 if averages else 3, first, leaves=20) for first in (MAX, MAX, MIN)]
    if takes_depth and not rounds:
        makers = [rated_trees(4, 3, leaves=16)]
    makers = makers[:2] if rounds else makers
    cases: list[Case] = [
        case | ({"random_opponent": True} if averages else {})
        for place, make in enumerate(makers)
        for case in probes_from(make, _PROBES // len(makers) + 2, f"moves {place}")
        if len(hold(case).choices()) > 1
    ]
    return list(map(in_rounds, cases)) if rounds else cases


@dataclass(frozen=True)
class PositionMoveJudge(PositionJudge):
    id = "PositionMoveJudge"
    checked_by = PositionMoveCheck

    def smaller(self, case: Case) -> Iterable[Case]:
        return (small for small in super().smaller(case) if self.key(small).moves())

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return mistaken_moves(self.prunes, False, False)


@dataclass(frozen=True)
class OddMoveJudge(OddGameJudge):
    id = "OddMoveJudge"
    checked_by = OddMoveCheck
