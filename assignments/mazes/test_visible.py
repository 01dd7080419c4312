from glimmer import EXAMPLES
from mine_judges import CollectorJudge, HeuristicJudge, ProblemJudge, level, surveyed

from branchmark.suite import number, tags, weight


def levels(mazes):
    return [level(text) for text in mazes.split()]


def problems(*cases):
    return [surveyed(case) for case in cases]


LIFT = ProblemJudge("LiftProblem", "lift")
LIFT_CASES = problems(
    *levels("R..L R~~L/.... L.~/##./R~. .#L/R~./.#."), level(str(EXAMPLES["lift"]))
)
LIFT_CORNERS = problems(
    level("R.#L"), level("R#L"), level(".L.", (1, 0)), level("R../.#./..L", earlier="R#L/.../...")
)

DOORS = ProblemJudge("DoorProblem", "doors")
DOOR_CASES = problems(
    *levels("a.R.AL aRA.AL bRAL/#.##/#a## a~RAb/##B##/L~... R.A.L/~###./a.~~. c.RCa/##.##/LA.Bb"),
    *levels("a...R...a/####.####/L.A...... a..R..b/###.###/LBA...."),
    level(str(EXAMPLES["doors"])),
)
DOOR_CORNERS = problems(
    *levels("RAaL bRAL R~L"),
    level(".aAL", (1, 0)),
    level("aL.", (1, 0)),
    level("bRAL/#.##/#a##", earlier="aRBL/#.##/#b##"),
)

LAMPS = ProblemJudge("LampProblem", "lamps")
LAMP_CASES = problems(*levels("!.R.L R.L.! !.R~!/##.##/##L## R!~!L !..R..!/.#.#.#./.!.~..L"))
LAMP_CORNERS = problems(
    *levels("R.L R.L#! R!#L"),
    level("L.!.!", (2, 0)),
    level("!.L", (0, 0)),
    level("!.L", (2, 0)),
    level("!.R/##./!.L", earlier="..R/!#!/..L"),
)

GEMS = ProblemJudge("GemProblem", "gems")
GEM_CASES = problems(
    *levels("R.* *.R~* a.RA* *aRA.A* bRA*/#.##/#a## *..R..*/.#.#.#./.*.~..."),
    *levels("a...R...a/####.####/*.A...... a..R..b/###.###/*BA...*"),
)
GEM_CORNERS = problems(
    *levels("R.. R*#* RA*a"),
    level("*.*.", (2, 0)),
    level(".aA*", (1, 0)),
    level("*.R/##./*..", earlier="..R/*#*/..."),
)

LAMP_ESTIMATE = HeuristicJudge("lamp_heuristic", "lamps")
LAMP_ESTIMATES = LAMP_ESTIMATE.showing(
    levels(
        "R.!.L R..!!L !.R~!/##.##/##L## !..!R.!...L"
        " R~~!/.##./L..! !..R..!/.#.#.#./.!.~..L !...!/.#.#./!.R.~/.#.#./!.L.!"
    )
)
LAMP_ESTIMATE_CORNERS = LAMP_ESTIMATE.showing(
    [
        *levels("R.L R!.L#! R!#L"),
        level("L.!.!", (2, 0)),
        level("R.!/.../..L", earlier="R#!/.#./..L"),
    ]
)
LAMP_TIERS = {
    n: LAMP_ESTIMATE.showing([level(str(EXAMPLES["lamps"]), percent=n)]) for n in (65, 40, 15)
}

GEM_ESTIMATE = HeuristicJudge("gem_heuristic", "gems")
GEM_ESTIMATES = GEM_ESTIMATE.showing(
    levels(
        "R.* R..** *.R~*/##.##/a.A.* *....*.R..*"
        " R~~*/.##./...* *..R..*/.#.#.#./.*.~... *...*/.#.#./*.R.~/.#A#./*.a.*"
    )
)
GEM_ESTIMATE_CORNERS = GEM_ESTIMATE.showing(
    [*levels("R.. R*.#* R.A*a"), level("*.*.", (2, 0)), level("R.*/.../..*", earlier="R#*/.#./..*")]
)
GEM_TIERS = {
    n: GEM_ESTIMATE.showing([level(str(EXAMPLES["gems"]), percent=n)]) for n in (85, 65, 15)
}

COLLECTOR = CollectorJudge("collect_gems", "gems")
ROUTES = levels(
    "R.* *.R~*/##.##/..*.. a.RA* *aRA.A*"
    " R.A*/.##./a~.. bRA*/#.##/#a## *BRAb/##.##/a.... *Cb.Bc/###.##/*A.R.a"
)
ROUTE_CORNERS = [
    *levels("R.. R*#* *RA*a"),
    level("*.*.", (2, 0)),
    level("#aA*", (1, 0)),
    level("R#*/.#./..*", earlier="R.*/.../..*"),
]
NIGHT_SHIFT = str(EXAMPLES["night shift"])


@number("1.1")
@weight(2)
@tags("LiftProblem", "answer")
def test_lift_routes(grader):
    """LiftProblem gives cheapest, legal routes in small mazes"""
    grader.check(LIFT, LIFT_CASES)


@number("1.2")
@weight(1)
@tags("LiftProblem", "efficiency")
def test_lift_states(grader):
    """LiftProblem has no more states than it needs"""
    grader.check(LIFT, LIFT_CASES)


@number("1.3")
@weight(0.5)
@tags("LiftProblem", "edge")
def test_lift_corners(grader):
    """LiftProblem handles no way to the lift, a start on it, and a second maze"""
    grader.check(LIFT, LIFT_CORNERS)


@number("2.1")
@weight(3)
@tags("DoorProblem", "answer")
def test_door_routes(grader):
    """DoorProblem gives cheapest, legal routes in small mazes"""
    grader.check(DOORS, DOOR_CASES)


@number("2.2")
@weight(1.5)
@tags("DoorProblem", "efficiency")
def test_door_states(grader):
    """DoorProblem has no more states than it needs"""
    grader.check(DOORS, DOOR_CASES)


@number("2.3")
@weight(1)
@tags("DoorProblem", "edge")
def test_door_corners(grader):
    """DoorProblem handles no way through, no doors, a start on a key, and a second maze"""
    grader.check(DOORS, DOOR_CORNERS)


@number("3.1")
@weight(2.5)
@tags("LampProblem", "answer")
def test_lamp_routes(grader):
    """LampProblem gives cheapest, legal routes in small mazes"""
    grader.check(LAMPS, LAMP_CASES)


@number("3.2")
@weight(1.5)
@tags("LampProblem", "efficiency")
def test_lamp_states(grader):
    """LampProblem has no more states than it needs"""
    grader.check(LAMPS, LAMP_CASES)


@number("3.3")
@weight(0.5)
@tags("LampProblem", "edge")
def test_lamp_corners(grader):
    """LampProblem handles no lamps, one out of reach, a start on one, and a second maze"""
    grader.check(LAMPS, LAMP_CORNERS)


@number("4.1")
@weight(3)
@tags("GemProblem", "answer")
def test_gem_routes(grader):
    """GemProblem gives cheapest, legal routes in small mazes"""
    grader.check(GEMS, GEM_CASES)


@number("4.2")
@weight(1.5)
@tags("GemProblem", "efficiency")
def test_gem_states(grader):
    """GemProblem has no more states than it needs"""
    grader.check(GEMS, GEM_CASES)


@number("4.3")
@weight(1)
@tags("GemProblem", "edge")
def test_gem_corners(grader):
    """GemProblem handles no gems, one out of reach, a start on something, and a second maze"""
    grader.check(GEMS, GEM_CORNERS)


@number("5.1")
@weight(2)
@tags("lamp_heuristic", "soundness")
def test_lamp_consistent(grader):
    """lamp_heuristic is consistent in small mazes"""
    grader.check(*LAMP_ESTIMATES)


@number("5.2")
@weight(0.5)
@tags("lamp_heuristic", "edge")
def test_lamp_estimate_corners(grader):
    """lamp_heuristic handles no lamps, one out of reach, a start on one, and a second maze"""
    grader.check(*LAMP_ESTIMATE_CORNERS)


@number("5.3")
@weight(1)
@tags("lamp_heuristic", "efficiency")
def test_lamp_tier_1(grader):
    """lamp_heuristic reaches tier 1 in the example: at most 65% of the expansions"""
    grader.check(*LAMP_TIERS[65])


@number("5.4")
@weight(1)
@tags("lamp_heuristic", "efficiency")
def test_lamp_tier_2(grader):
    """lamp_heuristic reaches tier 2 in the example: at most 40% of the expansions"""
    grader.check(*LAMP_TIERS[40])


@number("5.5")
@weight(1)
@tags("lamp_heuristic", "efficiency")
def test_lamp_tier_3(grader):
    """lamp_heuristic reaches tier 3 in the example: at most 15% of the expansions"""
    grader.check(*LAMP_TIERS[15])


@number("6.1")
@weight(2)
@tags("gem_heuristic", "soundness")
def test_gem_consistent(grader):
    """gem_heuristic is consistent in small mazes"""
    grader.check(*GEM_ESTIMATES)


@number("6.2")
@weight(0.5)
@tags("gem_heuristic", "edge")
def test_gem_estimate_corners(grader):
    """gem_heuristic handles no gems, one out of reach, a start on one, and a second maze"""
    grader.check(*GEM_ESTIMATE_CORNERS)


@number("6.3")
@weight(1)
@tags("gem_heuristic", "efficiency")
def test_gem_tier_1(grader):
    """gem_heuristic reaches tier 1 in the example: at most 85% of the expansions"""
    grader.check(*GEM_TIERS[85])


@number("6.4")
@weight(1)
@tags("gem_heuristic", "efficiency")
def test_gem_tier_2(grader):
    """gem_heuristic reaches tier 2 in the example: at most 65% of the expansions"""
    grader.check(*GEM_TIERS[65])


@number("6.5")
@weight(1)
@tags("gem_heuristic", "efficiency")
def test_gem_tier_3(grader):
    """gem_heuristic reaches tier 3 in the example: at most 15% of the expansions"""
    grader.check(*GEM_TIERS[15])


@number("7.1")
@weight(2)
@tags("collect_gems", "answer")
def test_collects(grader):
    """collect_gems collects every gem in small mazes"""
    grader.check(COLLECTOR, ROUTES)


@number("7.2")
@weight(0.5)
@tags("collect_gems", "edge")
def test_collector_corners(grader):
    """collect_gems handles no gems, one out of reach, a start on something, and a second maze"""
    grader.check(COLLECTOR, ROUTE_CORNERS)


@number("7.3")
@weight(1)
@tags("collect_gems", "efficiency")
def test_collector_tier_1(grader):
    """collect_gems reaches tier 1 in the example: a cost of at most 360"""
    grader.check(COLLECTOR, [level(NIGHT_SHIFT, par=360)])


@number("7.4")
@weight(1)
@tags("collect_gems", "efficiency")
def test_collector_tier_2(grader):
    """collect_gems reaches tier 2 in the example: a cost of at most 246"""
    grader.check(COLLECTOR, [level(NIGHT_SHIFT, par=246)])
