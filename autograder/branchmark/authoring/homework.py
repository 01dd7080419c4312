"""Starts a homework, which refers to bundled questions."""

from __future__ import annotations

import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from string import Template

from branchmark.authoring.scaffolding import places_for, write_new
from branchmark.build.generated import generate
from branchmark.course import Assignment, Course, load_course
from branchmark.course.composing.loans import find_questions, name_of
from branchmark.course.composing.suites import weights_of
from branchmark.errors import UsageError
from branchmark.suite.declared_tests import apportion
from searchlab.text import count, figure

_FILES = Path(__file__).with_name("homework_files")


def add_homework(
    course: Course, id: str, uses: Sequence[str], points: float | None = None
) -> Assignment:
    """`points` are shared among the questions as their own weights are."""
    folder, reference = places_for(course, id)
    chosen = _choose(uses)
    shares = _share([weights for _, weights in chosen.values()], points)
    title = re.sub(r"(?<=[a-z])(?=\d)|_", " ", id).capitalize()
    values = {
        "id": id,
        "title": title.upper() if re.fullmatch(r"[a-z]{1,2}_?\d+", id) else title,
        "function": next(iter(chosen.values()))[0],
        "next": len(chosen) + 1,
        "questions": "".join(
            f'\n[[questions]]\nnumber = {number}\nuse = "{use}"\npoints = {figure(share)}\n'
            for number, (use, share) in enumerate(zip(chosen, shares), 1)
        ),
    }
    try:
        for path in _FILES.glob("*.template"):
            text = Template(path.read_text(encoding="utf-8")).substitute(values)
            write_new(folder / path.stem, text.encode())
        write_new(reference, b'"""README.md has the questions."""\n')
        generate(course.assignment(id))
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        reference.unlink(missing_ok=True)
        raise
    return course.assignment(id)


def _choose(uses: Sequence[str]) -> dict[str, tuple[str, list[float]]]:
    """Each question once, by its name, with its first function and its tests' weights."""
    bundled, chosen = load_course(), {}
    for use in re.findall(r"[^\s,;]+", " ".join(uses)):
        try:
            source, questions = find_questions(bundled, use)
        except ValueError as error:
            raise UsageError(str(error)) from error
        weights = weights_of(source)
        for question in questions:
            chosen[name_of(source, question)] = question.functions[0], weights[question.number]
    if not chosen:
        raise UsageError("--use needs a question; `branchmark list` shows them")
    return chosen


def _share(weights: list[list[float]], points: float | None) -> list[float]:
    """In whole points where that leaves every test half a point at least."""
    totals, least = [sum(own) for own in weights], [len(own) / 2 for own in weights]
    if points is None:
        return totals
    if not 0 < points < 10**6 or points % 0.5:
        raise UsageError(f"--points must be a multiple of 0.5 above 0, but is {figure(points)}")
    if points < sum(least):
        raise UsageError(
            f"these questions have {count(2 * sum(least), 'test')}, each worth 0.5 at least,"
            f" so --points must be {figure(sum(least))} or more"
        )
    for unit in (1, 0.5):
        shares = [unit * units for units in apportion(int(points / unit), totals)]
        if sum(shares) == points and all(share >= low for share, low in zip(shares, least)):
            return shares
    spare = apportion(round(2 * (points - sum(least))), totals)
    return [low + halves / 2 for low, halves in zip(least, spare)]
