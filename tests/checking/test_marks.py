"""The rules of part marks, on a check whose every run is dictated by its case."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from searchlab.checking.base import ANSWER, EDGE, EFFICIENCY, SOUNDNESS, Check, Finding, Technique
from searchlab.checking.marks import BANDS, hold_in_band, mark_by_cases
from searchlab.checking.tally import tally_cases
from searchlab.harness.runs import Call, Cause, Fault, Run, Step

RIGHT = {"technique": Technique.SHOWN}
WRONG = {"fails": ANSWER, "technique": Technique.SHOWN}
LUCKY = {"fails": SOUNDNESS, "technique": Technique.GUESSED}
WRONG_MOVE = WRONG | {"credit": 0.5}
HANGS = {"fault": Cause.SLOW}


class Dictated(Check):
    def run(self, student, case):
        fault = Fault(case["fault"], "") if "fault" in case else None
        return Run(case.get("value"), fault, [Step("read", "a")] * case.get("steps", 1))

    def compare(self, case, run, key):
        return {case["fails"]: Finding("")} if "fails" in case else {}

    def draw(self, case, run, key):
        return ""

    def credit(self, case, run, key, aspect):
        return case.get("credit", 0.0)

    def technique(self, case, run, key, found):
        return case.get("technique")


def tally(cases):
    return tally_cases(Dictated("f"), None, cases, lambda case: None, size=len(cases))


def marks(ordinary, corners, weights):
    shared = [tally(ordinary)]
    own = [mark_by_cases(w, a, False, shared) for w, a in zip(weights, (ANSWER, EFFICIENCY))]
    return [*own, mark_by_cases(weights[2], EDGE, True, [tally(corners)])]


def share(ordinary, corners=(RIGHT,), weights=(5, 3, 2)):
    found = marks(ordinary, corners, weights)
    hold_in_band("f", [], found)
    assert all(0 <= mark.earned <= mark.points for mark in found)
    assert all(mark.earned < mark.points for mark in found if not mark.passed)
    return round(sum(mark.earned for mark in found) / sum(weights), 6)


def wasteful(credit, technique=Technique.SHOWN):
    return [{"fails": EFFICIENCY, "credit": credit, "technique": technique}] * 10


KINDS = [
    ("right", [RIGHT] * 10, [RIGHT]),
    ("corner", [RIGHT] * 10, [WRONG]),
    ("corner", [RIGHT] * 10, [HANGS, RIGHT]),
    ("corner", [RIGHT] * 10, [RIGHT] * 99 + [WRONG]),
    ("wasteful", wasteful(0), [RIGHT]),
    ("wasteful", wasteful(0.99), [RIGHT]),
    ("slip", [RIGHT] * 299 + [WRONG], [RIGHT]),
    ("slip", [RIGHT, WRONG] * 10, [WRONG]),
    ("slip", [WRONG_MOVE] * 10, [WRONG]),
    ("absent", wasteful(0.5, Technique.ABSENT), [RIGHT]),
    ("guess", [LUCKY] * 10, [RIGHT]),
]


@given(st.sampled_from(KINDS), st.tuples(*[st.integers(1, 40).map(lambda n: n / 2)] * 3))
def test_each_kind_is_in_its_band_whatever_the_weights(example, weights):
    kind, ordinary, corners = example
    least, most = BANDS[kind]
    assert least <= share(ordinary, corners, weights) <= most


def test_a_fault_costs_more_the_more_often_it_shows():
    shares = [share([WRONG] * wrong + [RIGHT] * (10 - wrong)) for wrong in (1, 3, 5, 8)]
    assert shares == [0.739, 0.619, 0.499, 0.32]


def test_more_waste_costs_more():
    assert [share(wasteful(credit)) for credit in (0.8, 0.4, 0)] == [0.88, 0.79, 0.7]


def test_a_real_attempt_beats_another_algorithm_which_beats_a_guess():
    attempt, absent = share([WRONG] * 10, [WRONG]), share(wasteful(0.5, Technique.ABSENT))
    assert (round(attempt, 2), round(absent, 2), share([LUCKY] * 10)) == (0.25, 0.2, 0.1)


def test_luck_earns_nothing_in_a_test_of_answers():
    mark = mark_by_cases(4, ANSWER, False, [tally([LUCKY, LUCKY, RIGHT, RIGHT])])
    assert (mark.passed, mark.earned) == (False, 1.5)


def test_one_answer_for_every_case_earns_nothing_even_where_it_is_right():
    constant = [{"value": None, "steps": 0}, *[{"value": None, "steps": 0, "fails": ANSWER}] * 2]
    assert share(constant) == 0
    assert share([*constant, {"value": 1, "steps": 0}]) == 0.499


def test_no_technique_is_held_against_code_that_passes():
    assert share([{"technique": Technique.ABSENT}] * 10) == 1


def test_running_out_of_time_only_where_work_is_counted_is_waste():
    found = [
        mark_by_cases(7, ANSWER, False, [tally([RIGHT] * 5)]),
        mark_by_cases(1, EFFICIENCY, False, [tally([HANGS])]),
    ]
    hold_in_band("f", [], found)
    assert [mark.earned for mark in found] == [7, 0]


def test_points_that_were_shown_never_move():
    visible = marks([RIGHT] * 5, [RIGHT], (2, 1, 1))
    hidden = marks([RIGHT] * 99 + [WRONG], [RIGHT], (3, 2, 1))
    hold_in_band("f", visible, hidden)
    assert [mark.earned for mark in visible] == [2, 1, 1]
    assert [mark.earned for mark in hidden] == [1.8, 1.2, 1]
    assert "at most 80% of its points. This test gets 1.8 of 3 points." in hidden[0].notes[-1]


def test_a_set_goes_on_after_a_wrong_answer_only_as_far_as_the_sample():
    found = tally([WRONG, RIGHT, RIGHT, RIGHT] * 100)
    assert (found.cases, found.credit(ANSWER)) == (Dictated.sample, 0.75)
    assert found.techniques == Counter({Technique.SHOWN: 40})


@pytest.mark.parametrize(
    ("runaway", "cases"), [(HANGS, 2), ({"fault": Cause.NODES, "steps": 20_001}, 4)]
)
def test_runs_that_never_finish_end_their_set_and_the_rest_earn_nothing(runaway, cases):
    found = tally([RIGHT, runaway] * 5)
    assert (found.cases, found.credit(ANSWER)) == (cases, cases / 20)


class Remembering:
    """Right only on the first call after each load."""

    def __init__(self):
        self.calls = self.loads = 0

    def run(self, call, oracle=None):
        self.calls = 1 if call.fresh else self.calls + 1
        self.loads += call.fresh
        return Run(self.calls == 1 and call.payload)


class Retried(Dictated):
    retries_afresh = True

    def run(self, student, case):
        return student.run(Call("f", case["can_pass"]))

    def compare(self, case, run, key):
        return {} if run.value else {ANSWER: Finding("")}


@pytest.mark.parametrize(("can_pass", "credit", "loads"), [(True, 1, 4), (False, 0, 1)])
def test_what_earlier_calls_left_behind_does_not_fail_an_ordinary_case(can_pass, credit, loads):
    student = Remembering()
    found = tally_cases(Retried("f"), student, [{"can_pass": can_pass}] * 5, dict, size=5)
    assert (found.credit(ANSWER), student.loads) == (credit, loads)
