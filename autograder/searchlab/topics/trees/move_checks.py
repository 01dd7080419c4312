"""Checks of a game search that gives back its move, and no value."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from searchlab.checking.base import (
    ANSWER,
    EFFICIENCY,
    SOUNDNESS,
    Case,
    Finding,
    Findings,
    Technique,
    close,
)
from searchlab.checking.decisions import PositionKey
from searchlab.games.tree import Tree, spell
from searchlab.harness.runs import Call, Run, Runner
from searchlab.text import count, figure, listing, show
from searchlab.topics.trees import rounds
from searchlab.topics.trees.check import TreeCheck, lucky, reads_of
from searchlab.topics.trees.driver import ESTIMATE, READ
from searchlab.topics.trees.held_tree import hold
from searchlab.topics.trees.horizon import misplaced_horizon
from searchlab.topics.trees.odd_check import OddGameCheck
from searchlab.topics.trees.odd_games import STOPPED
from searchlab.topics.trees.position_check import PositionCheck


def _move_alone(run: Run) -> Run:
    """An adapter gives (None, move), and a model of a mistake gives a value too."""
    if isinstance(run.value, (tuple, list)) and len(run.value) == 2:
        run.value = run.value[1]
    return run


def compare_move(
    function: str, move: Any, value: float, moves: Mapping[Any, float]
) -> Finding | None:
    """`moves` holds the value of each legal move."""
    best = [repr(one) for one, worth in moves.items() if close(worth, value)]
    expected = f"{listing(best[:6], 'or')} (worth {figure(value)})"
    if type(move) is bool or move not in list(moves):
        return Finding(f"`{function}` must return a legal move, and no more.", expected, show(move))
    if close(moves[move], value):
        return None
    got = f"{move!r} (worth {figure(moves[move])})"
    return Finding(f"`{function}` returned a move that is not the best.", expected, got)


@dataclass(frozen=True)
class MoveCheck(TreeCheck):
    """The key's `gap` asks only that the reads prove the move to be as good as any other.

    A case with `agents` is played in rounds. Its depth, in plies, is a whole number of them.
    """

    # Whether our own function of this name is given a depth, as its models of mistakes are.
    takes_depth: bool = field(default=False, kw_only=True)
    gives_value = False

    def run(self, student: Runner, case: Case) -> Run:
        if "agents" not in case:
            return _move_alone(super().run(student, case))
        tree, more = hold(case), {name: case[name] for name in ("agents", "before") if name in case}
        payload = tree.payload() | more | {"takes_depth": self.takes_depth}
        call = Call(self.function, payload, rounds.DRIVER, fresh="before" in case)
        return _move_alone(student.run(call, tree.answer))

    def failures(self, case: Case, run: Run, key: Any) -> Findings:
        found = super().failures(case, run, key)
        if run.fault and run.fault.message.startswith(f"{rounds.OutOfTurn.__name__}:"):
            return {name: one._replace(mistake="out_of_turn") for name, one in found.items()}
        return found

    def compare(self, case: Case, run: Run, key: Any) -> Findings:
        tree, values = hold(case), key.values()
        moves = {child: values[child] for child in tree.choices()}
        wrong = compare_move(self.function, run.value, values[""], moves)
        is_legal = not wrong or run.value in list(moves)
        gap = self._gap(tree, run, key, None if wrong else run.value) if len(moves) > 1 else None
        misplaced = misplaced_horizon(tree, run.steps) if wrong or gap is not None else None
        unproved = None if gap is None else lucky(self.function, tree, run, gap)
        if unproved and misplaced:
            unproved = unproved._replace(step=misplaced[0], why=_in_rounds(case, misplaced[1]))
        if wrong and unproved and is_legal:
            return {ANSWER: wrong._replace(why=unproved.why, step=unproved.step)}
        if wrong:
            why = (
                f"choosing {run.value!r}. The leaves that it read show that another move is better,"
                " so the fault is in how values are passed up the tree, or in the last choice."
            )
            why *= is_legal and self.proves
            return {ANSWER: wrong._replace(why=why, step=len(run.steps))}
        found = {SOUNDNESS: unproved} if unproved else {}
        if waste := next(self._wastes(tree, run, key), None):
            found[EFFICIENCY] = waste.finding
        return found

    def credit(self, case: Case, run: Run, key: Any, aspect: str) -> float:
        return super().credit(case, run, key, aspect) if aspect == EFFICIENCY else 0.0

    def technique(self, case: Case, run: Run, key: Any, found: Findings) -> Technique | None:
        tree = hold(case)
        if len(tree.choices()) < 2:
            return None
        # Past the horizon, a utility is asked for just as an estimate would be.
        steps = [
            step._replace(kind=ESTIMATE) if step.kind == READ and not tree.node_of(step) else step
            for step in run.steps
        ]
        seen = super().technique(case, Run(steps=steps), key, found)
        if not case.get("random_opponent") or seen is Technique.GUESSED:
            return seen
        if misplaced_horizon(tree, run.steps):
            return Technique.SHOWN  # Its move says nothing of how it values the opponents' turns.
        wary, values = key.wary_moves(), key.values()
        if any(close(values[move], values[""]) for move in wary):
            return None
        return Technique.ABSENT if run.value in wary else Technique.SHOWN

    def behaviour(self, case: Case, run: Run) -> Any:
        """Where no move beats its starting value, code gives the first, or none, as it may."""
        moves = hold(case).choices()
        return [run.value if run.value in moves else moves[0], reads_of(run)]

    def draw(self, case: Case, run: Run, key: Any) -> str:
        drawn = super().draw(case, run, key)
        if "agents" not in case:
            return drawn
        agents = case["agents"]
        lines = [
            f"{spell(_unmarked(case['tree']))}, {agents} agents, depth {case['depth'] // agents}",
            "Agent 0 is MAX and moves first. The others follow in turn, and depth counts rounds.",
        ]
        if "before" in case:
            lines.append("The same agent was first asked for a move in a game with other scores.")
        return "\n".join([*lines, drawn.partition("\n")[2]])


def _unmarked(node: Tree) -> Tree:
    """Without whose turn each node is, which follows from the number of agents."""
    if isinstance(node, dict):
        moves = _unmarked(node["moves"])
        return {"moves": moves, "estimate": node["estimate"]} if "estimate" in node else moves
    return list(map(_unmarked, node)) if isinstance(node, list) else node


def _in_rounds(case: Case, why: str) -> str:
    if "agents" not in case:
        return why
    plies, agents = case["depth"], case["agents"]
    limit = f"{count(plies // agents, 'round')} of {agents} agents, which is {plies} plies"
    return why.replace(f"limit is {plies}", f"limit is {limit}")


def _compare_on_position(function: str, run: Run, key: PositionKey) -> Findings:
    finding = compare_move(function, run.value, key.value(), key.moves())
    return {ANSWER: finding._replace(step=0)} if finding else {}


class PositionMoveCheck(PositionCheck):
    gives_value = False

    def run(self, student: Runner, case: Case) -> Run:
        return _move_alone(super().run(student, case))

    def compare(self, case: Case, run: Run, key: PositionKey) -> Findings:
        return _compare_on_position(self.function, run, key)

    def draw(self, case: Case, run: Run, key: PositionKey) -> str:
        return super().draw(case, replace(run, value=(None, run.value)), key)


class OddMoveCheck(OddGameCheck):
    gives_value = False

    def run(self, student: Runner, case: Case) -> Run:
        return _move_alone(super().run(student, case))

    def compare(self, case: Case, run: Run, key: PositionKey) -> Findings:
        if run.value == STOPPED:
            return super().compare(case, run, key)
        return _compare_on_position(self.function, run, key)

    def credit(self, case: Case, run: Run, key: PositionKey, aspect: str) -> float:
        return 0.0
