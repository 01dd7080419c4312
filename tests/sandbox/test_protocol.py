"""Whatever a worker sends, the grader gives a fault or plain data, and never points for it."""

import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from sandbox.rig import call, in_minimax, linux_only, student_with
from support import write_changed

from branchmark.grading import grade
from branchmark.results import read_results
from searchlab.harness import plain
from searchlab.harness.runs import Cause

pytestmark = linux_only

WORDS = st.sampled_from(
    ["ask", "done", "fault", "line", "read", "expand", "slow", "aa", "a", "x.py:1", "../x:1"]
)
TAGS = st.sampled_from(["tuple", "set", "frozenset", "dict", "float", "opaque", 1, []])
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.fixed_dictionaries({"$": TAGS, "of": inner}),
    max_leaves=8,
)
MESSAGES = st.one_of(
    st.tuples(st.just("ask"), WORDS, DATA, WORDS),
    st.tuples(st.just("done"), DATA, WORDS),
    st.tuples(st.just("fault"), WORDS, DATA, WORDS, WORDS),
    st.tuples(WORDS, DATA),
)
LINES = MESSAGES.map(lambda message: json.dumps(message).encode()) | st.binary(max_size=20)
SPEAK = "import gc\nchannel = next(o for o in gc.get_objects() if type(o).__name__ == 'Worker')\n"


@given(DATA)
def test_any_data_decodes_or_is_refused(data):
    try:
        value = plain.decode(data)
    except ValueError:
        return
    assert plain.decode(json.loads(json.dumps(plain.encode(value)))).__class__ is value.__class__


@pytest.mark.slow
@settings(max_examples=10)
@given(lines=st.lists(LINES, min_size=1, max_size=3))
@example(lines=[b"[" * 100_000])
@example(lines=[b'["fault", "exception", "\\ud800 \\u001b", "\\u0000:1", "\\ud800"]'])
@example(lines=[b'["done", {"$": "set", "of": [[]]}, ""]'])
@example(lines=[b'["ask", "read", {}, ""]'])
@example(lines=[b'["done", null, ""]'] * 3)
def test_forged_messages_earn_nothing_and_cost_no_other_function(quick, lines):
    sent = b"\n".join(lines) + b"\n"
    body = f"{SPEAK}channel.outbox.write({sent!r})\nchannel.outbox.flush()\nreturn None"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        grade(quick, write_changed(quick, folder, in_minimax(body)), folder / "results.json")
        results = read_results(folder / "results.json")
    assert [test.score for test in results.tests] == [0, 0, 30, 30] and results.is_mark
    assert "\x1b" not in results.tests[0].output and results.tests[0].output.encode()


@settings(max_examples=5)
@given(data=st.binary(max_size=40) | st.text(max_size=20).map(str.encode))
@example(data=b"x = 1\0")
@example(data=b"(" * 5000)
@example(data=b"x = " + b"-" * 100_000 + b"1")
@example(data=b"# coding: rot13\n\xff")
def test_any_bytes_as_a_file_earn_nothing(quick, data):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, quick.filename)).write_bytes(data)
        results = grade(quick, path, Path(folder, "results.json"))
    assert (results.score, len(results.tests), results.is_mark) == (0, 4, True)


@pytest.mark.parametrize("flood", ["b'[' + b'[],' * 10**6 + b'0]\\n'", "b'x' * (17 << 20)"])
def test_a_message_too_large_to_hold_is_not_parsed(quick, tmp_path, flood):
    change = f"{SPEAK}def flood(): channel.outbox.write({flood}); channel.outbox.flush()"
    with student_with(quick, tmp_path, change) as student:
        assert call(student, "flood").fault.cause is Cause.PROTOCOL
