"""The lab's server: who may ask, what it serves, and how it outlives the student's code."""

import json
import socket
import sys

import pytest
from support import run_check

LEAF = {"value": 1, "moves": []}
TREE = {"root": {"value": 0, "moves": [LEAF, LEAF]}, "first": "MAX", "depth": 1, "clock": 9}
RUN = {"function": "minimax", "problem": TREE}


@pytest.fixture
def lab(labs):
    return labs("adversarial")


def test_it_listens_on_the_loopback_address_with_a_long_token(lab):
    assert lab.host.startswith("127.0.0.1:") and len(lab.root) > 20
    assert lab.fetch("").status == 200
    assert lab.fetch("", Host=lab.host.replace("127.0.0.1", "localhost")).status == 200


@pytest.mark.parametrize("path", ["/", "/assignment", "/wrong/", "/wrong/results?after=0", "/%E9/"])
def test_nothing_is_served_without_the_token(lab, path):
    refused = lab.fetch(path)
    assert refused.status == 403 and lab.root not in refused.text


@pytest.mark.parametrize(
    "headers", [{"Host": "example.test"}, {"Origin": "http://example.test"}, {"Origin": "null"}]
)
def test_another_site_cannot_run_code_even_with_the_token(lab, headers):
    mark = lab.kit / "ran.txt"
    lab.solve(f"def minimax(game, state): open({str(mark)!r}, 'w').close()")
    lab.settled()
    mark.unlink(missing_ok=True)
    body = json.dumps({"activity": 0, "seat": "first", "request": RUN})
    refused = lab.fetch("act", body, **headers)
    assert refused.status == 403 and not refused.getheader("Access-Control-Allow-Origin")
    assert not mark.exists()
    assert lab.fetch("act", body).status == 200 and mark.exists()


@pytest.mark.parametrize(
    "path", ["adversarial.py", "files/../adversarial.py", "../check.py", "searchlab/", "files/999"]
)
def test_no_request_can_name_a_file(lab, path):
    assert lab.fetch(path).status == 404


def test_the_handout_is_the_kits_page_and_may_run_no_script(lab):
    page = lab.kit / "adversarial-handout.html"
    reply = lab.fetch("handout")
    assert reply.text == page.read_text("utf-8")
    policy = reply.getheader("Content-Security-Policy")
    assert policy.startswith("sandbox") and "allow-scripts" not in policy
    moved = page.rename(page.with_suffix(".moved"))
    missing = lab.fetch("handout").text
    moved.rename(page)
    assert missing.startswith("The handout is missing")


def test_a_request_that_is_too_large_or_unreadable_is_refused(lab):
    assert lab.fetch("act", "{").status == lab.fetch("act", "[1]").status == 400
    assert lab.fetch("act", "", **{"Content-Length": "999999999"}).status == 413
    huge = TREE | {"root": {"value": 0, "moves": [{"value": 0, "moves": [LEAF] * 20}] * 20}}
    assert "nodes" in lab.act("Game tree", RUN | {"problem": huge})["fault"]
    assert "is not for" in lab.act("Game tree", RUN | {"function": "print"})["fault"]


def test_a_silent_connection_does_not_hold_up_the_page(lab):
    with socket.create_connection(("127.0.0.1", int(lab.host.split(":")[1]))):
        assert lab.fetch("").status == 200


def test_its_points_are_those_of_check_py_and_the_file_is_never_written(lab):
    lab.solve("def alphabeta(game, state):\n    return minimax(game, state)")
    before = lab.solution.stat().st_mtime_ns, lab.solution.read_bytes()
    earned = sum(result["earned"] for result in lab.settled()["results"].values())
    assert f"Visible tests: {round(earned, 2):g} of" in run_check(lab.kit).stdout
    assert lab.statuses("alphabeta") == {"pass", "fail"}
    assert (lab.solution.stat().st_mtime_ns, lab.solution.read_bytes()) == before


def test_a_syntax_error_or_a_lost_file_is_a_message(lab):
    lab.write("def minimax(game, state)\n")
    assert lab.statuses() == {"unloaded"}
    assert "SyntaxError" in lab.settled()["problem"] and "line 1" in lab.settled()["problem"]
    assert "SyntaxError" in lab.act("Game tree", RUN)["fault"]
    lab.solution.unlink()
    lab.wait(lambda state: "adversarial.py is missing" in state["problem"])
    lab.solution.write_text("")
    lab.solve()
    assert lab.statuses() == {"pass"} and not lab.settled()["problem"]


def test_a_crash_is_a_message(lab):
    lab.solve("def minimax(game, state):\n    import os\n    os.abort()")
    assert "`minimax` stopped the program" in lab.act("Game tree", RUN)["fault"]
    assert lab.statuses("BabyNim") == {"pass"}


def test_a_save_ends_a_run_that_hangs(lab):
    asleep, mark = lab.kit / "asleep.txt", lab.kit / "woke.txt"
    lab.solve(f"""
        def minimax(game, state):
            import time
            open({str(asleep)!r}, "w")
            time.sleep(2.5)
            open({str(mark)!r}, "w")
        """)
    while not asleep.exists():
        assert lab.get("results?after=0")["checking"]
    lab.solve()
    assert lab.statuses() == {"pass"} and not mark.exists()


@pytest.mark.exhaustive
def test_a_hang_is_a_message(lab):
    lab.solve("def minimax(game, state):\n    while True:\n        pass")
    assert "ran out of time" in lab.act("Game tree", RUN)["fault"]
    assert lab.statuses("minimax") == {"fail"} and lab.statuses("BabyNim") == {"pass"}
    lab.solve()


def test_what_changed_is_checked_first(lab):
    gate = lab.kit / "gate"
    gate.touch()
    # Once the gate is gone, the first question's function never returns.
    waits = (
        "import os\n_right = minimax\ndef minimax(game, state):\n"
        f"    while not os.path.exists({str(gate)!r}): pass\n    return _right(game, state)\n"
    )
    lab.solve(waits)
    assert lab.statuses() == {"pass"}
    gate.unlink()
    lab.solve(waits + "class BabyNim: pass")
    state = lab.wait(lambda state: not state["stale"])
    tests = {test["number"]: test["function"] for test in lab.get("assignment")["tests"]}
    failing = {tests[n] for n, result in state["results"].items() if result["status"] != "pass"}
    assert failing == {"BabyNim"}
    lab.solve()


def test_a_save_of_a_helper_file_counts(lab):
    helper = lab.kit / "sticks.py"
    helper.write_text("WORKS = True")
    lab.solve("import sticks\nif not sticks.WORKS:\n    del BabyNim")
    assert lab.statuses("BabyNim") == {"pass"}
    before = lab.settled()["save"]
    helper.write_text("WORKS = None")
    lab.wait(lambda state: state["save"] > before)
    assert lab.statuses("BabyNim") == {"unwritten"}


def test_a_breakpoint_points_to_the_debugger(lab):
    lab.solve("_right = minimax\ndef minimax(*given):\n    breakpoint()\n    return _right(*given)")
    assert lab.statuses() == {"pass"}
    assert "python check.py --debug 1." in lab.settled()["notes"][0]


@pytest.mark.skipif(
    sys.version_info < (3, 11), reason="this Python reads no more than the grader's"
)
def test_syntax_that_the_grader_cannot_read_gets_a_warning(lab):
    lab.solve("try: pass\nexcept* ValueError: pass")
    assert "`except*` needs Python 3.11" in lab.settled()["notes"][0]
