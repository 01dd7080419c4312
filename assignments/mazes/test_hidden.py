from glimmer.digging import dig
from mine_judges import CollectorJudge, HeuristicJudge, ProblemJudge, level, surveyed
from tier_mazes import GEM_MAZES, LAMP_MAZES, LARGE_MAZES

from branchmark.suite import Corpus, leaderboard, number, tags, weight


def dug(judge, size, rooms, choices, finish=dict):
    """Seeded mazes in which the job can be done, each with one of these choices of things."""

    def make(random):
        while True:
            case = level(dig(random, *rooms, random.choice(choices.split()), random.randint(0, 3)))
            if judge.is_ordinary(case):
                return finish(case)

    return Corpus(judge.id + judge.job, size, make)


def levels(mazes):
    return [level(text) for text in mazes.split()]


def problems(*cases):
    return [surveyed(case) for case in cases]


LIFT = ProblemJudge("LiftProblem", "lift")
LIFT_CASES = dug(LIFT, 20, (4, 3), "L~ L~~~", surveyed)
LIFT_CORNERS = problems(
    *levels("R~#/.#L L/#/R"), level("~/L/.", (0, 1)), level("L~./.#./..R", earlier="..L/.##/~.R")
)

DOORS = ProblemJudge("DoorProblem", "doors")
DOOR_CASES = dug(DOORS, 20, (4, 3), "aAAL abABL aabABL abcABCL bbBBcCL", surveyed)
DOOR_CORNERS = problems(
    *levels("R.Bb/##.L c/R/B/L L~.R"),
    level("LC.c.", (3, 0)),
    level("bL.B", (1, 0)),
    level("LBR.b/##c##", earlier="LCR.c/##b##"),
)

LAMPS = ProblemJudge("LampProblem", "lamps")
LAMP_CASES = dug(LAMPS, 16, (3, 3), "L!! L!!! L!!!!", surveyed)
LAMP_CORNERS = problems(
    *levels("L/~/R !#R/#!L !R./##./L#!"),
    level("!~!/L#.", (2, 0)),
    level("!L.!", (1, 0)),
    level("R.!/!#L", earlier="R!./.!L"),
)

GEMS = ProblemJudge("GemProblem", "gems")
GEM_CASES = dug(GEMS, 16, (3, 3), "*** aAA*** abAB** aaA** bcBC***", surveyed)
GEM_CORNERS = problems(
    *levels("a/R/~ *#R/#*. *RBb/##*#"),
    level("*~*/.#.", (2, 0)),
    level("*C.c.", (3, 0)),
    level("R.*/*#.", earlier="R*./.*."),
)

LAMP_ESTIMATE = HeuristicJudge("lamp_heuristic", "lamps")
LAMP_ESTIMATES = dug(LAMP_ESTIMATE, 12, (4, 3), "L!!! L!!!!")
LAMP_ESTIMATE_CORNERS = [
    *levels("L/~/R !#R/#!L !R./##./L#!"),
    level("!~!/L#.", (2, 0)),
    level("!..L/..../R..!", earlier="!#.L/.#../R..!"),
]

GEM_ESTIMATE = HeuristicJudge("gem_heuristic", "gems")
GEM_ESTIMATES = dug(GEM_ESTIMATE, 12, (4, 3), "**** aA*** aA**** abAB***")
GEM_ESTIMATE_CORNERS = [
    *levels("a/R/~ *#R/#*. *RBb/##*#"),
    level("*~*/.#.", (2, 0)),
    level("*..*/..../R..*", earlier="*#.*/.#../R..*"),
]

COLLECTOR = CollectorJudge("collect_gems", "gems")
ROUTES = dug(COLLECTOR, 24, (5, 3), "***** aAA**** abAB**** aabAB*** abcABC*****")
ROUTE_CORNERS = [
    *levels("a/R/~ *#R/#*. *RBb/##*#"),
    level("*~*/.#.", (2, 0)),
    level("*Cc#", (2, 0)),
    level("*#.*/.#../R..*", earlier="*..*/..../R..*"),
]
LARGE = [[level(text, par=pars[tier]) for text, pars in LARGE_MAZES.items()] for tier in (0, 1)]


def tier(mazes, percent):
    return [level(text, percent=percent) for text in mazes]


@number("1.4")
@weight(2.5)
@tags("LiftProblem", "answer")
def test_lift_routes(grader):
    """LiftProblem gives cheapest, legal routes in random mazes"""
    grader.check(LIFT, LIFT_CASES)


@number("1.5")
@weight(1)
@tags("LiftProblem", "efficiency")
def test_lift_states(grader):
    """LiftProblem has no more states than it needs"""
    grader.check(LIFT, LIFT_CASES)


@number("1.6")
@weight(1)
@tags("LiftProblem", "edge")
def test_lift_corners(grader):
    """LiftProblem handles no way to the lift, a start on it, and a second maze"""
    grader.check(LIFT, LIFT_CORNERS)


@number("2.4")
@weight(5)
@tags("DoorProblem", "answer")
def test_door_routes(grader):
    """DoorProblem gives cheapest, legal routes in random mazes"""
    grader.check(DOORS, DOOR_CASES)


@number("2.5")
@weight(3)
@tags("DoorProblem", "efficiency")
def test_door_states(grader):
    """DoorProblem has no more states than it needs"""
    grader.check(DOORS, DOOR_CASES)


@number("2.6")
@weight(1.5)
@tags("DoorProblem", "edge")
def test_door_corners(grader):
    """DoorProblem handles no way through, no doors, a start on a key, and a second maze"""
    grader.check(DOORS, DOOR_CORNERS)


@number("3.4")
@weight(4)
@tags("LampProblem", "answer")
def test_lamp_routes(grader):
    """LampProblem gives cheapest, legal routes in random mazes"""
    grader.check(LAMPS, LAMP_CASES)


@number("3.5")
@weight(2.5)
@tags("LampProblem", "efficiency")
def test_lamp_states(grader):
    """LampProblem has no more states than it needs"""
    grader.check(LAMPS, LAMP_CASES)


@number("3.6")
@weight(1)
@tags("LampProblem", "edge")
def test_lamp_corners(grader):
    """LampProblem handles no lamps, one out of reach, a start on one, and a second maze"""
    grader.check(LAMPS, LAMP_CORNERS)


@number("4.4")
@weight(5)
@tags("GemProblem", "answer")
def test_gem_routes(grader):
    """GemProblem gives cheapest, legal routes in random mazes"""
    grader.check(GEMS, GEM_CASES)


@number("4.5")
@weight(3)
@tags("GemProblem", "efficiency")
def test_gem_states(grader):
    """GemProblem has no more states than it needs"""
    grader.check(GEMS, GEM_CASES)


@number("4.6")
@weight(1.5)
@tags("GemProblem", "edge")
def test_gem_corners(grader):
    """GemProblem handles no gems, one out of reach, a start on something, and a second maze"""
    grader.check(GEMS, GEM_CORNERS)


@number("5.6")
@weight(3)
@tags("lamp_heuristic", "soundness")
def test_lamp_consistent(grader):
    """lamp_heuristic is consistent on every move of random mazes"""
    grader.check(LAMP_ESTIMATE, LAMP_ESTIMATES)


@number("5.7")
@weight(1)
@tags("lamp_heuristic", "edge")
def test_lamp_estimate_corners(grader):
    """lamp_heuristic handles no lamps, one out of reach, a start on one, and a second maze"""
    grader.check(LAMP_ESTIMATE, LAMP_ESTIMATE_CORNERS)


@number("5.8")
@weight(2.5)
@tags("lamp_heuristic", "efficiency")
def test_lamp_tier_1(grader):
    """lamp_heuristic reaches tier 1: at most 65% of the expansions"""
    grader.check(LAMP_ESTIMATE, tier(LAMP_MAZES, 65))


@number("5.9")
@weight(2.5)
@tags("lamp_heuristic", "efficiency")
def test_lamp_tier_2(grader):
    """lamp_heuristic reaches tier 2: at most 40% of the expansions"""
    grader.check(LAMP_ESTIMATE, tier(LAMP_MAZES, 40))


@number("5.10")
@weight(3.5)
@tags("lamp_heuristic", "efficiency")
def test_lamp_tier_3(grader):
    """lamp_heuristic reaches tier 3: at most 15% of the expansions"""
    grader.check(LAMP_ESTIMATE, tier(LAMP_MAZES, 15))


@number("6.6")
@weight(3)
@tags("gem_heuristic", "soundness")
def test_gem_consistent(grader):
    """gem_heuristic is consistent on every move of random mazes"""
    grader.check(GEM_ESTIMATE, GEM_ESTIMATES)


@number("6.7")
@weight(1)
@tags("gem_heuristic", "edge")
def test_gem_estimate_corners(grader):
    """gem_heuristic handles no gems, one out of reach, a start on one, and a second maze"""
    grader.check(GEM_ESTIMATE, GEM_ESTIMATE_CORNERS)


@number("6.8")
@weight(2.5)
@tags("gem_heuristic", "efficiency")
def test_gem_tier_1(grader):
    """gem_heuristic reaches tier 1: at most 85% of the expansions"""
    grader.check(GEM_ESTIMATE, tier(GEM_MAZES, 85))


@number("6.9")
@weight(2.5)
@tags("gem_heuristic", "efficiency")
def test_gem_tier_2(grader):
    """gem_heuristic reaches tier 2: at most 65% of the expansions"""
    grader.check(GEM_ESTIMATE, tier(GEM_MAZES, 65))


@number("6.10")
@weight(3.5)
@tags("gem_heuristic", "efficiency")
def test_gem_tier_3(grader):
    """gem_heuristic reaches tier 3: at most 15% of the expansions"""
    grader.check(GEM_ESTIMATE, tier(GEM_MAZES, 15))


@number("7.5")
@weight(3)
@tags("collect_gems", "answer")
def test_collects(grader):
    """collect_gems collects every gem in random mazes"""
    grader.check(COLLECTOR, ROUTES)


@number("7.6")
@weight(1)
@tags("collect_gems", "edge")
def test_collector_corners(grader):
    """collect_gems handles no gems, one out of reach, a start on something, and a second maze"""
    grader.check(COLLECTOR, ROUTE_CORNERS)


@number("7.7")
@weight(2.5)
@tags("collect_gems", "efficiency")
def test_collector_tier_1(grader):
    """collect_gems reaches tier 1 in three large mazes"""
    grader.check(COLLECTOR, LARGE[0])


@number("7.8")
@weight(3)
@tags("collect_gems", "efficiency")
def test_collector_tier_2(grader):
    """collect_gems reaches tier 2 in three large mazes"""
    grader.check(COLLECTOR, LARGE[1])


@leaderboard("Night shift", "asc")
@tags("collect_gems", "efficiency")
def test_leaderboard(grader, set_leaderboard_value=None):
    """The cost of the three large mazes together."""
    totals = grader.measure(COLLECTOR, LARGE[0]).totals
    if totals.get("routes") == len(LARGE_MAZES):
        set_leaderboard_value(int(totals["cost"]))
