import subprocess

import pytest
from browser import chromium, open_page  # noqa: F401

from branchmark.batch import repairing
from branchmark.pool.workers import Failed, Workers

TRIPLES = "def double(n):\n    return 3 * n  # <b>mine</b>\n"
HOPELESS = "def double(n):\n    return 'no'\n"
DIFF = "+    return 2 * n  # <b>mine</b>"


def handed_back(room):
    return "".join(path.read_text() for path in room.out.glob("*/feedback*.txt"))


@pytest.fixture
def searches(monkeypatch):
    """The seconds of each search that is begun."""
    begun, run = [], Workers.run

    def counting(workers, function, jobs, seconds):
        for job, outcome in run(workers, function, jobs, seconds):
            begun.extend([job.seconds] if function is repairing.repair_job else [])
            yield job, outcome

    monkeypatch.setattr(Workers, "run", counting)
    return begun


@pytest.mark.slow
def test_a_repair_goes_to_staff_changes_no_mark_and_is_found_once(room, searches):
    for name in ("one/doubling.py", "twin/doubling.py"):
        room.submit(name, TRIPLES)
    assert "Repairs" not in room.run() and not (room.out / "repairs").exists()
    marks, feedback = (room.out / "grades.csv").read_bytes(), handed_back(room)

    assert "Repairs: 2 of 2 failing functions. The diffs" in room.run("--repair")
    assert DIFF in (room.out / "repairs/twin/double.diff").read_text()
    assert (room.out / "grades.csv").read_bytes() == marks and handed_back(room) == feedback
    assert "mine" not in (room.out / "one/results.json").read_text()

    assert "(2 from the cache)" in room.run("--repair", "--share-repairs")
    assert handed_back(room).count(DIFF) == 2
    # A later run keeps the repairs in the report, and shares them only if it is told to.
    room.run()
    assert 'id="repairs"' in (room.out / "report.html").read_text()
    assert handed_back(room) == feedback and searches == [20]


@pytest.mark.parametrize("option", ["--share-repairs", "--repair-seconds=5"])
def test_an_option_that_needs_repair_is_refused_without_it(room, option):
    room.submit("one.py", TRIPLES)
    assert "--repair\n" in room.run(option, status=2) and not room.out.exists()


@pytest.mark.exhaustive
def test_a_new_submission_loses_the_old_diff_and_a_diff_applies(room, tmp_path):
    room.submit("repairs.py", TRIPLES)
    room.run("--repair")
    (diff,) = room.out.glob("repairs/*/double.diff")
    assert not (room.out / "repairs/feedback.txt").exists()
    (mine := tmp_path / "mine.py").write_text(TRIPLES)
    subprocess.run(["patch", mine, diff], check=True)
    room.submit("repairs.py", mine.read_text())
    assert "No failing function" in room.run("--repair")
    assert not (room.out / "repairs").exists() and room.rows()[0]["score"] == "10"


@pytest.mark.exhaustive
def test_a_search_that_was_cut_short_is_repeated_only_with_more_time(room, searches):
    room.submit("one.py", "def double(n):\n" + "    n = n + 1 - 1\n" * 30 + "    return 'no'\n")
    for options in (["1"], ["1"], ["2"], ["1"], ["1", "--fresh"]):
        assert "Repairs: 0 of 1" in room.run("--repair", "--repair-seconds", *options)
    assert searches == [1, 2, 1]


@pytest.mark.exhaustive
def test_a_search_that_fails_costs_no_mark_and_is_not_cached(room, monkeypatch):
    room.submit("one.py", TRIPLES)
    room.run()
    with monkeypatch.context() as patch:
        patch.setattr(Workers, "run", lambda _, __, jobs, ___: ((j, Failed("lost")) for j in jobs))
        assert "`double` in one failed: lost" in room.run("--repair")
    assert room.scores() == {"one": ("0", "graded")}
    assert "Repairs: 1 of 1 failing function. " in room.run("--repair")


@pytest.mark.exhaustive
def test_the_report_groups_students_by_the_edit(room, open_page):  # noqa: F811
    sent = [TRIPLES, TRIPLES.replace("n", "m").replace("returm", "return"), TRIPLES + "\n"]
    sent += ["def double(n):\n    return n - n\n", HOPELESS, room.RIGHT, "def double(n:\n"]
    for number, text in enumerate(sent):
        room.submit(f"s{number}.py", text)
    room.run("--repair", "--repair-seconds=120")
    visit = open_page(room.out / "report.html", width=390)
    section = visit.page.locator("#repairs")
    assert section.locator(".size b").all_inner_texts() == ["3", "1"]
    assert section.locator("h3").all_inner_texts() == ["A constant to 2", "- to +"]
    assert section.locator(".authors").all_text_contents()[0] == "s0 (diff); s2 (diff)"
    assert section.locator(".added").first.inner_text() == DIFF
    assert "4 of 5 failing" in section.inner_text()
    assert "s4, double. No repair" in section.locator(".flags").text_content()
    for link in section.locator("a").all():
        assert (room.out / link.get_attribute("href")).is_file()
    assert visit.errors == [] and not visit.scrolls_sideways()
