"""Freezes the visible tests to data, so that the kit needs no judge."""

from __future__ import annotations

import dataclasses
import json
from typing import Any

from branchmark.course import Assignment
from branchmark.errors import CourseError
from branchmark.judging.base import Cases, Corpus, Judge
from branchmark.judging.diagnosis import Catalogue, probes_for
from branchmark.suite.dry_run import Plan
from searchlab.checking.base import Case
from searchlab.checking.naming import digest
from searchlab.harness import plain
from searchlab.harness.runs import Limits
from searchlab.kit.frozen import FORMAT, Rule, question_text


def freeze(assignment: Assignment, plans: list[Plan]) -> str:
    """The text of the kit's visible_tests.json."""
    catalogue = Catalogue(assignment)
    public = [p for p in plans if p.spec.suite == "visible" and p.spec.visibility == "visible"]
    groups: dict[tuple[Judge, int], dict[str, Any]] = {}
    tests, rules = [], {}
    for plan in public:
        spec = plan.spec
        checks = plan.checks if plan.complete else []
        for judge, cases in checks:
            if (judge, id(cases)) not in groups:
                groups[judge, id(cases)] = _freeze_group(judge, cases, catalogue)
        test = {name: getattr(spec, name) for name in ("number", "title", "points")}
        places = [list(groups).index((judge, id(cases))) for judge, cases in checks]
        tests.append(test | {"function": spec.function, "aspect": spec.aspect, "groups": places})
        if spec.in_proportion:
            rules[spec.number] = Rule(spec.is_corner, not spec.sets_own_score, plan.calls)
    limits = assignment.settings.limits
    frozen = {
        "format": FORMAT,
        "assignment": assignment.id,
        "title": assignment.settings.title,
        "python": assignment.course.settings.hosted_python,
        "requires": assignment.settings.requires,
        "limits": {field.name: getattr(limits, field.name) for field in dataclasses.fields(Limits)},
        "unrevealed_points": round(sum(p.spec.points for p in plans if p not in public), 2),
        "renamed": {old: new for q in assignment.questions for old, new in q.rename.items()},
        "tests": tests,
        "part_marks": rules,
        "groups": list(groups.values()),
        "mistakes": catalogue.mistakes(),
        "not_mistakes": catalogue.barred,
    }
    return json.dumps(frozen, separators=(",", ":")) + "\n"


def _freeze_group(judge: Judge, cases: Cases, catalogue: Catalogue) -> dict[str, Any]:
    check, kind = judge.check, type(judge.check)
    if isinstance(cases, Corpus):
        raise CourseError(
            f"the corpus {cases.name!r} belongs in the hidden suite: the kit is public"
        )
    if kind.__module__.partition(".")[0] not in catalogue.assignment.given_modules():
        raise CourseError(
            f"a visible test uses {kind.__name__}, which students lack; define it in public/"
        )
    probes = probes_for(judge, cases)
    models = {
        (
            slug,
            digest(on_probes),
            tuple(digest(check.signature(case, check.run(model, case))) for case in cases),
        )
        for slug, model, on_probes in catalogue.fingerprints(judge, probes)
    }
    return {
        "check": f"{kind.__module__}:{kind.__name__}",
        "fields": plain.encode(dataclasses.asdict(check)),
        "cases": plain.encode(list(cases)),
        "keys": [_freeze_key(judge, case) for case in cases],
        "probes": plain.encode(list(probes) if models else []),
        "models": sorted(models),
    }


def _freeze_key(judge: Judge, case: Case) -> dict[str, Any]:
    key = judge.key(case)
    answers = {
        question_text(method, arguments): plain.encode(getattr(key, method)(*arguments))
        for method, arguments in judge.questions(case)
    }
    return dict(sorted(answers.items()))
