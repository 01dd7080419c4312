"""Cases that hold earlier calls, and the count of a student's own lines."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor

from topics.weighing import weigh

from branchmark.suite import ExampleJudge, example
from searchlab.checking.effort import with_own_lines
from searchlab.checking.second_calls import in_turn

ADD = ExampleJudge("add", lambda one, other: one + other)
AGAIN = in_turn(example(1, 2), example(1, 5))
CACHED = "KNOWN = {{}}\ndef add(one, other): return KNOWN.setdefault({}, one + other)"


def test_a_valid_cache_passes_and_one_that_leaves_an_argument_out_does_not():
    assert weigh(ADD, AGAIN, CACHED.format("(one, other)")).finding is None
    assert weigh(ADD, example(1, 5), CACHED.format("one")).finding is None
    finding = weigh(ADD, AGAIN, CACHED.format("one")).finding
    assert (finding.expected, finding.got) == ("6", "3")
    assert "an earlier call: add(1, 2)" in finding.why


def test_code_that_is_wrong_alone_is_not_said_to_remember():
    finding = weigh(ADD, AGAIN, "def add(one, other): return 3").finding
    assert finding.why == "" and finding.problem.endswith("This call came after add(1, 2).")


def loop(turns):
    for _ in range(turns):
        random.random()
    return turns


def test_only_own_lines_are_counted_and_the_work_always_finishes():
    assert with_own_lines(lambda: loop(10), 100) == (10, 23)
    assert with_own_lines(lambda: loop(1000), 100) == (1000, 100)
    assert with_own_lines(lambda: random.sample(range(99), 50), 100)[1] == 1
    assert sys.gettrace() is None


def test_work_on_other_threads_counts_as_enough():
    with ThreadPoolExecutor(2) as pool:
        assert with_own_lines(lambda: pool.submit(loop, 1).result(), 100) == (1, 100)
