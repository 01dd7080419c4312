"""What a wrong heuristic still earns."""

from math import dist

import pytest
from topics.weighing import weigh

import heuristics
from branchmark.suite import example
from branchmark.suite import heuristics as suite
from branchmark.topics.heuristics import spaces
from branchmark.topics.retired import tile_sums
from searchlab.checking.base import Technique
from searchlab.harness.runs import Run

MANHATTAN = suite.TilesJudge("f", heuristics.manhattan_distance)
OCTILE = suite.PointsJudge("f", heuristics.octile_distance)


@pytest.mark.parametrize(
    ("value", "credit", "technique"),
    [
        (6, 1, Technique.SHOWN),
        (7, 0.83, Technique.SHOWN),
        (5, 0, Technique.ABSENT),
        (10, 0, Technique.ABSENT),
    ],
    ids=["right", "near", "the misplaced tiles", "far"],
)
def test_a_near_value_earns_a_part_unless_it_is_another_heuristics(value, credit, technique):
    case = suite.tiles("283/164/_75", "123/8_4/765")
    assert weigh(MANHATTAN, case, lambda *_: value)[1:] == (credit, technique)


def test_a_value_on_which_two_heuristics_agree_says_nothing():
    assert weigh(OCTILE, example((0, 0), (3, 3)), dist) == (None, 1, None)
    assert weigh(OCTILE, example((0, 0), (3, 4)), dist)[1:] == (0, Technique.ABSENT)


def test_a_fault_at_the_goal_alone_is_left_to_its_own_test():
    def one_at_the_goal(state, seats):
        return max(1, heuristics.relaxed_crossings(state, seats))

    judge, river = suite.SpaceJudge("f", kind="river"), suite.river(3, 3, 2)
    assert weigh(judge, suite.skipping_goal(river), one_at_the_goal).finding is None
    assert "overestimates" in weigh(judge, river, one_at_the_goal).finding.problem


def test_manhattan_distance_reaches_the_first_tier_and_lacks_the_technique():
    values = tile_sums(heuristics.manhattan_distance, spaces.eight_puzzle().states)
    check, run = suite.StrongHeuristicJudge("f").check, Run([[0, 5, 100], values.hex()])
    found = check.compare(suite.averaging(17), run, None)
    assert found["efficiency"].got == "14.00" and check.compare(suite.tier(), run, None) == {}
    assert check.technique(suite.tier(), run, None, found) is Technique.ABSENT
    tiers = suite.StrongHeuristicJudge("f", tiers=True).check
    assert tiers.compare(suite.tier(800), run, None) == {}
