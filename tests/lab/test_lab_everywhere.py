"""Every assignment's lab, a course's own, and the oldest Python."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from browser import chromium  # noqa: F401
from running_lab import lab_in
from support import ASSIGNMENT_IDS, unpack_kit, write_changed

pytestmark = pytest.mark.exhaustive

JUNK = ("None", "'x' * 81", "float('nan'), [object()]", "[{}, {1}]", "float('inf')")
WAITING = "[...document.querySelectorAll('.notice.waiting')].some((each) => each.offsetParent)"


def settle(page):
    page.wait_for_timeout(100)
    page.wait_for_function(f"() => !{WAITING}")


@pytest.mark.parametrize("id", ASSIGNMENT_IDS)
def test_every_function_runs_in_every_playground_and_game(labs, chromium, id):  # noqa: F811
    lab = labs(id)
    lab.solve()
    assert lab.statuses() == {"pass"}
    visit = lab.open(chromium)
    page, activities = visit.page, lab.get("assignment")["activities"]
    asked = set()
    page.on("request", lambda request: asked.add(request.post_data))
    assert any(activity["tab"] == "playground" for activity in activities)
    for activity in (each for each in activities if each["tab"] != "practice"):
        page.click(f'#tabs [href="#{activity["tab"]}"]')
        if page.locator(".picker:visible a").count():
            page.locator(".picker:visible").get_by_text(activity["title"], exact=True).click()
        settle(page)
        if activity["script"] == "duel":
            page.locator(".duel:visible").get_by_text("Code starts").click()
            page.locator(".thoughts:visible .ratings").wait_for()
        for function in activity["functions"] if activity["tab"] == "playground" else ():
            page.locator(".controls:visible select").first.select_option(function)
            settle(page)
            # Some right algorithms try too many paths for an open maze.
            for fault in page.locator(".notice.bad:visible").all_inner_texts():
                assert "too large for its algorithm" in fault and activity["title"] == "Maze"
            for python in page.locator(".side:visible:has(.done) .copyable pre").all():
                command = [sys.executable, "-c", python.text_content()]
                assert subprocess.check_output(command, cwd=lab.kit, timeout=60)
        assert activity["tab"] == "playground" or not page.locator(".notice.bad:visible").count()
        assert not visit.scrolls_sideways()
    assert (visit.errors, visit.requests) == ([], [])
    page.close()

    # Whatever the student's code returns, the same requests get an answer.
    for junk in JUNK:
        functions = lab.assignment.functions
        lab.write("".join(f"def {name}(*given):\n    return {junk}\n" for name in functions))
        for body in filter(None, asked):
            reply = lab.fetch("act", body)
            assert reply.status == 200, (junk, body, reply.text)


@pytest.mark.parametrize("id", ASSIGNMENT_IDS)
def test_it_starts_on_the_oldest_python_with_no_packages(course, tmp_path, id):
    from_pyenv = Path.home().glob(".pyenv/versions/3.10*/bin/python")
    oldest = next(from_pyenv, None) or shutil.which("python3.10")
    if not oldest or subprocess.run([oldest, "-V"], capture_output=True).returncode:
        pytest.skip("python3.10 is not on PATH")
    assignment = course.assignment(id)
    kit = unpack_kit(assignment, tmp_path)
    (kit / "requirements.txt").unlink(missing_ok=True)
    write_changed(assignment, kit)
    with lab_in(assignment, kit, oldest) as lab:
        files = re.findall(r'"(files/.*?)"', lab.fetch("").text)
        assert files and all(lab.fetch(name).status == 200 for name in files)
        if assignment.settings.requires:
            assert lab.statuses() - {"unloaded"} == {"pass"}
            assert "pip install" in lab.settled()["notes"][0]
        else:
            assert lab.statuses() == {"pass"}
        assert 'id="verdict"' in lab.fetch("view?test=1.1&case=1&seat=viewer").text
