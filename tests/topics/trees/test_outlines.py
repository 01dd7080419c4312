"""Only what cannot be pruned goes ahead to the worker."""

import json

from hypothesis import given
from support import by_number, grade_changed
from tree_strategies import trees

from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.trees import TreeJudge, tree
from branchmark.topics.trees.mistakes import Search
from searchlab.harness.runs import Limits


class Eavesdropper(LocalRunner):
    def run(self, call, oracle=None):
        self.outline = json.loads(call.payload["outline"])
        return super().run(call, oracle)


def sent_ahead(node, name=""):
    if isinstance(node, list):
        return {
            leaf for at, child in zip("abcdefgh", node) for leaf in sent_ahead(child, name + at)
        }
    return set() if node is None else {name}


@given(trees)
def test_every_leaf_that_goes_ahead_is_read_by_the_keenest_pruning(nodes):
    student = Eavesdropper(lambda: {"f": Search()}, Limits())
    run = TreeJudge("f", prunes=True).check.run(student, tree([nodes]))
    read = {step.subject for step in run.steps if step.kind == "read"}
    assert set() < sent_ahead(student.outline) <= read


def test_hiding_every_look_that_can_be_hidden_passes_no_hidden_test_of_pruning(
    adversarial, tmp_path
):
    change = """
        def alphabeta(game, state):
            ask = getattr(game, "_ask", None)
            game._ask = lambda kind, name, waits=True: ask(kind, name) if waits else None
            return minimax(game, state)
    """
    tests = by_number(grade_changed(adversarial, tmp_path, change, functions=["alphabeta"]))
    assert "by luck" in tests["2.8"].output
    assert not any(tests[number].passed for number in ("2.8", "2.9", "2.11"))
