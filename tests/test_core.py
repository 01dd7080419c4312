"""The core knows no graded function and no mistake. import-linter sees to its imports."""

import re

from support import ROOT

from branchmark.course import load_course, samples_of

ASSIGNMENTS = load_course().assignments()
FUNCTIONS = {name for assignment in ASSIGNMENTS for name in assignment.functions}
SLUGS = {sample.slug for each in ASSIGNMENTS for sample in samples_of(each) if sample.slug}
# A name of one plain word, such as `place`, is also English, so it counts only as a string.
PLAIN = {name for name in FUNCTIONS | SLUGS if re.fullmatch("[A-Z]?[a-z]+", name)}


# These are also a column of the grades, and a field of `ExampleJudge`.
HOMONYMS = {"score", "solve"}


def names_in(path):
    text = path.read_text(encoding="utf-8", errors="replace")
    found = set(re.findall(r"\w+", text)) & (FUNCTIONS | SLUGS) - PLAIN
    return found | set(re.findall(r"[\"'`](\w+)[\"'`]", text)) & PLAIN - HOMONYMS


def test_no_file_outside_a_topic_names_a_function_or_a_mistake():
    files = [p for p in (ROOT / "autograder").rglob("*.*") if "__pycache__" not in p.parts]
    naming = {path: names for path in files if (names := names_in(path))}
    assert any("topics" in path.parts for path in naming)
    assert {str(path): names for path, names in naming.items() if "topics" not in path.parts} == {}
