"""The suites of `uninformed` and `informed` are fair to every style, in the grader and the kit."""

import random

import pytest

from branchmark.course.staff_code import load_source
from branchmark.judging.base import Corpus
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.dry_run import survey
from branchmark.suite.graphs import GraphJudge
from searchlab.harness import plain
from searchlab.harness.runs import Limits, Run, Step
from searchlab.kit.frozen import FrozenKey, question_text
from searchlab.topics.paths.held_graph import HeldGraph

both = pytest.mark.parametrize("id", ["uninformed", "informed"])


def graph_cases(assignment, wanted, seed="test"):
    """Each graph of the wanted tests, once, with its judge."""
    plans = [plan for plan in survey(assignment) if wanted(plan.spec)]
    sets = {(judge, id(cases)): cases for plan in plans for judge, cases in plan.checks}
    for (judge, _), cases in sets.items():
        if isinstance(judge, GraphJudge):
            for case in cases.cases(seed) if isinstance(cases, Corpus) else cases:
                yield judge, case


@both
@pytest.mark.parametrize("rounds", [1, pytest.param(12, marks=pytest.mark.exhaustive)])
def test_no_mix_of_correct_styles_fails_a_test(course, id, rounds):
    path = course.assignment(id).folder / "samples" / "styles.py"
    styles = load_source(path.read_text(encoding="utf-8"), path.name)
    student = LocalRunner(lambda: vars(styles), Limits())
    random.seed(0)
    for seed in range(rounds):
        for judge, case in graph_cases(course.assignment(id), lambda spec: True, seed):
            styles.STYLE.update(
                {name: random.choice(ways) for name, ways in styles.CHOICES.items()}
            )
            run = judge.check.run(student, case)
            found = judge.check.failures(case, run, judge.key(case))
            assert not found, (judge, styles.STYLE, case, found)


@both
def test_no_ordinary_test_holds_a_corner(course, id):
    for judge, case in graph_cases(course.assignment(id), lambda spec: not spec.is_corner):
        right = judge.key(case).solution()
        assert right["path"] and not right["may_fail"], case
        assert all(0.5 <= cost < 250 for _, _, cost in case["edges"]), case
        assert case.keys().isdisjoint(["states", "unorderable", "mixed", "before", "twice"])


@pytest.mark.exhaustive
@both
def test_a_frozen_key_judges_any_run_as_the_grader_does(course, id):
    generator, assignment = random.Random(0), course.assignment(id)
    reference = load_source(assignment.reference.read_text(encoding="utf-8"), id)
    student = LocalRunner(lambda: vars(reference), Limits())
    for judge, case in graph_cases(assignment, lambda spec: spec.suite == "visible"):
        check, key, states = judge.check, judge.key(case), HeldGraph(case).states()
        answers = {
            question_text(method, arguments): plain.encode(getattr(key, method)(*arguments))
            for method, arguments in judge.questions(case)
        }
        right = check.run(student, case)
        for _ in range(3):
            steps = right.steps[: generator.randint(0, len(right.steps))]
            steps += [Step("expand", name) for name in generator.choices(states, k=4)]
            run = Run(generator.choice([right.value, None, []]), steps=steps)
            told = [
                (
                    found := check.failures(case, run, either),
                    [check.credit(case, run, either, aspect) for aspect in list(found)[:1]],
                    check.technique(case, run, either, found),
                    check.draw(case, run, either),
                )
                for either in (FrozenKey(answers), key)
            ]
            assert told[0] == told[1]
