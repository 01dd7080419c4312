import re

import pytest
from browser import chromium, open_page  # noqa: F401
from support import sample

from branchmark.batch.class_report import distribution
from branchmark.cli import main
from branchmark.reports.findings import Author, Findings
from branchmark.reports.similarity import find_leads
from branchmark.results import Results, TestResult
from searchlab.topics.trees.catalogue import CATALOGUE

HOSTILE = "<img src=x onerror=alert(1)>"


def failure(number, output, **details):
    return TestResult(number, "", 5, "visible", ["minimax", "answer"], output=output, **details)


def test_scores_fall_into_the_band_that_they_reach():
    bands = distribution([0, 2.9, 3, 29.99, 30], 30)
    assert [band.students for band in bands] == [2, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1]


def test_failures_are_ranked_and_grouped_by_behaviour(adversarial):
    raised = "`minimax` raised an exception.\n{}"
    findings = Findings(adversarial)
    for name, students, test in [
        ("a", 1, failure("1.1", "large", mistake="never_cuts", case={"tree": [1, 2, 3]})),
        ("b", 1, failure("1.1", "the small one", mistake="never_cuts", case={"tree": [1]})),
        ("c", 3, failure("1.1", "group", mistake="shared_window")),
        ("d", 1, failure("1.1", raised.format("KeyError: 1"), fault="exception")),
        ("e", 1, failure("1.2", raised.format("KeyError: 'x'"), fault="exception")),
        ("f", 1, failure("1.1", raised.format("TypeError: no"), fault="exception")),
        ("g", 1, failure("1.1", "It read 12 leaves.")),
        ("h", 1, failure("1.1", "It read 7 leaves.")),
        ("i", 1, failure("1.2", "It read 7 leaves.")),
    ]:
        findings.add(Author(name, name, students), Results("adversarial", [test]))
    ranked = [(group.students, group.example_text) for group in findings.mistakes()]
    assert ranked == [(3, "group"), (2, "the small one")]
    groups = {"".join(author.id for author in group.authors) for group in findings.undiagnosed()}
    assert groups == {"de", "f", "gh", "i"}


def test_a_disguised_copy_is_found_but_the_starter_and_the_textbook_are_not(adversarial):
    pytest.importorskip("copydetect")
    stub, textbook = adversarial.template.read_text(), adversarial.reference.read_text()
    sources = {f"textbook {n}": textbook for n in range(6)}
    sources |= {"stub": stub, "stub too": stub, "empty": "", "broken": "def (:\0"}
    for name in ("negamax", "two_functions", "transposition_table"):
        sources[name] = sample(adversarial, name).source()
    disguised = re.sub(r"\b(value|best|alpha|beta)\b", r"my_\1", sources["transposition_table"])
    sources["copy"] = "# My own work\n\n" + disguised.replace(":\n", ":  # a comment\n")
    leads = find_leads([Author(name, name) for name in sources], lambda a: sources[a.id], stub)
    (pair,) = leads.pairs
    assert [side.author.id for side in pair.sides] == ["transposition_table", "copy"]
    assert pair.share > 0.95
    left, right = ([line.number for line in s.lines if line.is_shared] for s in pair.sides)
    assert len(left) > 10 and [number + 2 for number in left] == right
    assert not any("stick" in line.text for line in pair.sides[0].lines if line.is_shared)


@pytest.mark.slow
def test_the_report_in_a_browser(open_page, own_course, adversarial, tmp_path):  # noqa: F811
    pytest.importorskip("copydetect")
    (own_course / "assignments/adversarial/test_hidden.py").unlink()
    export, out = tmp_path / "export", tmp_path / "out"
    export.mkdir()
    reference = adversarial.reference.read_text()
    never_cuts = sample(adversarial, "never_cuts").source()
    for name, source in {
        "javascript:alert(1) #1.py": f"{never_cuts}# </pre>{HOSTILE}\n",
        f"{HOSTILE}.py": never_cuts,
        f"{'long' * 30}.py": f"{reference}\ndef minimax(game, state): raise KeyError({HOSTILE!r})",
        "right.py": reference,
        "damaged.zip": "PK",
    }.items():
        (export / name).write_text(source)
    paths = [export, "--out", out, "--course", own_course]
    assert main(["batch", "adversarial", *map(str, paths), "--jobs", "1"]) == 0
    for width in (1280, 360):
        visit = open_page(out / "report.html", width=width)
        page = visit.page
        page.click("#undiagnosed summary")
        assert HOSTILE in page.inner_text("#undiagnosed pre")
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        assert page.locator(".figures dd").first.inner_text() == "4"
        assert page.locator(".histogram b").last.inner_text() == "1"
        rates = page.locator("[data-label='All tests']").all_inner_texts()
        assert [rate.strip() for rate in rates] == ["75%", "50%", "100%"]
        title = CATALOGUE["never_cuts"].title
        assert page.inner_text("#mistakes h3") == title
        assert HOSTILE in page.inner_text("#mistakes .authors")
        assert "GameTree" in page.inner_text("#mistakes pre")
        assert "damaged" in page.inner_text("#attention")
        assert "not verdicts" in page.inner_text("#similar")
        left, right = (page.locator(".sides pre").nth(n).bounding_box() for n in (0, 1))
        assert (left["y"] == right["y"]) == (width > 640)
        assert page.locator("img, script").count() == 0 and not visit.scrolls_sideways()
        assert visit.errors == [] and visit.requests == []
    links = "[...document.querySelectorAll('#everyone a')].map(a => decodeURIComponent(a.pathname))"
    assert set(page.evaluate(links)) == set(map(str, out.glob("*/feedback.txt")))
