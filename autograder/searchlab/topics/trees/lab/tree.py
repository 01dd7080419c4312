"""A game tree to edit. It shows what the leaves read so far prove, and judges nothing else."""

from __future__ import annotations

from typing import Any

from searchlab.checking.base import Findings, is_number
from searchlab.games.tree import LETTERS, Tree, spell
from searchlab.harness.runs import Run, Runner, Step
from searchlab.kit.frozen import Kit
from searchlab.lab.activities import Activity, Playground, Trial, within
from searchlab.text import count, show
from searchlab.topics.trees.check import ProxyCheck
from searchlab.topics.trees.driver import EXPAND
from searchlab.topics.trees.held_tree import hold
from searchlab.topics.trees.scene import TreeScene
from searchlab.topics.trees.timed_check import at_depth
from searchlab.viewer.scene import short
from searchlab.viewer.timeline import Timeline
from searchlab.viewer.watching import Trace

MOST_NODES, MOST_STEPS = 120, 1500
_OPTIONS = ("depth", "quiescence", "hints", "clock", "bounds", "random_opponent")


class _Unjudged(ProxyCheck):
    def compare(self, case: Any, run: Run, key: Any) -> Findings:
        return {}

    def draw(self, case: Any, run: Run, key: Any) -> str:
        return ""


def options_of(activity: Activity) -> dict[str, list[str]]:
    """For each search, what its tests give it beside the game."""
    searches = activity.checked_by(ProxyCheck).items()
    return {name: [key for key in _OPTIONS if key in case] for name, (_, case) in searches}


def _tree_of(node: dict[str, Any], estimates: bool, values: list[float]) -> Tree:
    """Reads the page's node: a `value`, `moves`, and whether it is `chance` or `noisy`."""
    values.append(within(node["value"], -999, 999, "A value"))
    within(len(values), 1, MOST_NODES, "The number of nodes")
    if not node["moves"]:
        return node["value"]
    moves = [_tree_of(child, estimates, values) for child in node["moves"]]
    moves = [{"noisy": m} if c.get("noisy") else m for m, c in zip(moves, node["moves"])]
    fields: dict[str, Any] = {"estimate": node["value"]} if estimates else {}
    if node.get("chance"):
        weights = [within(child.get("weight", 1), 1, 99, "A weight") for child in node["moves"]]
        fields["chances"] = [weight / sum(weights) for weight in weights]
    return {"moves": moves, **fields} if fields else moves


class TreePlayground(Playground):
    title, script, files = "Game tree", "tree", ("tree.js", "tree.css")
    about = "Choose a node to change it, with a click or the arrow keys."

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._options = options_of(self)
        self.functions = list(self._options)

    def settings(self) -> Any:
        cases = [case for test in self.kit.tests for _, case in test.cases()]
        has_chance = any("'chances'" in repr(case.get("tree")) for case in cases)
        return {"options": self._options, "chance": has_chance, "most_nodes": MOST_NODES}

    def run(self, student: Runner, function: str, problem: Any) -> Trial:
        options, values = self._options[function], list[float]()
        tree = _tree_of(problem["root"], "depth" in options or "clock" in options, values)
        given = {
            "depth": within(problem["depth"], 0, 9, "The depth"),
            "clock": within(problem["clock"], 0, 999, "The clock"),
            "hints": "rough",
            "bounds": [min(values), max(values)],
        }
        case: Any = {"tree": tree, "first": problem["first"]}
        case |= {key: given.get(key, True) for key in options}
        check = _Unjudged(function)
        run = check.run(student, case)

        prunes = getattr(self.checked_by(ProxyCheck)[function][0], "prunes", False)
        rounds, steps = [], list[str]()
        for seen, own in _rounds(case, run.steps[:MOST_STEPS]):
            timeline = Timeline(check, seen, None, Run(steps=own), Trace())
            scene, moments = TreeScene(timeline), timeline.moments[:-1]
            scene.has_windows = prunes and not hold(seen).probabilities
            rounds.append([len(steps), scene.opening(), *map(scene.follow, moments)])
            steps += [moment.text for moment in moments]
        summary, flawed, move = _read_answer(run.value, case)
        reads = [step.kind != EXPAND for step in run.steps[:MOST_STEPS]]
        drawing = {"rounds": rounds, "reads": reads, "move": move}
        return Trial(run, summary, flawed, {}, steps, drawing, self._python(function, case))

    def _python(self, function: str, case: Any) -> str:
        given = {
            "depth": f"{case.get('depth')}, game.evaluate",
            "quiescence": "game.is_noisy",
            "hints": "game.hint",
            "clock": "game.evaluate, Clock(0.1)",
            "bounds": ", ".join(map(str, case.get("bounds", ()))),
        }
        arguments = ["game", "game.start()", *(given[key] for key in given if key in case)]
        tree = spell(case["tree"])
        makers = ["GameTree", *(name for name in ("chance", "noisy", "rated") if name in tree)]
        return "\n".join(
            [
                f"from {self.kit.assignment} import {function}",
                f"from searchlab.games.tree import {', '.join(makers)}",
                *["from searchlab.match import Clock"] * ("clock" in case),
                f"\ngame = GameTree({tree}, {case['first']!r})",
                f"print({function}({', '.join(arguments)}))",
            ]
        )


def _rounds(case: Any, steps: list[Step]) -> list[tuple[Any, list[Step]]]:
    """The tree that each round saw, and its steps. Only a search on a clock has several."""
    if "clock" not in case:
        return [(case, steps)]
    rounds: list[list[Step]] = [[]]
    for step in steps:
        if step[:2] == (EXPAND, "") and any(earlier.kind != EXPAND for earlier in rounds[-1]):
            rounds.append([])
        rounds[-1].append(step)
    plies = ([len(step.subject) + (step.kind == EXPAND) for step in own] for own in rounds)
    return [(at_depth(case, max(ply, default=1)), own) for ply, own in zip(plies, rounds)]


def _read_answer(answer: Any, case: Any) -> tuple[str, bool, str | None]:
    """What to say of an answer, whether it has the wrong form, and its move."""
    if not isinstance(answer, (tuple, list)) or len(answer) != 2 or not is_number(answer[0]):
        return f"It must return a pair (value, action), but returned {show(answer)}.", True, None
    value, move = answer
    moves = LETTERS[: len(hold(case).game.actions(""))]
    if move is not None and move not in list(moves):
        return f"It chose {show(move)}, but the root has {count(len(moves), 'move')}.", True, None
    chosen = "no move" if move is None else f"the move {move}"
    return f"It returns the value {short(value)}, and {chosen}.", False, move
