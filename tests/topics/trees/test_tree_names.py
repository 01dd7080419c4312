"""Mistakes in game searches are named in any style and order of moves, and never falsely."""

import re

import pytest
from support import ROOT
from tree_slips import DICE, NEGAMAX, PAIRED, SLIPS, Slip

from branchmark.course import load_course
from branchmark.grading import grade
from branchmark.topics.trees.key import SolvedTree
from branchmark.topics.trees.naming.probes import probes_of
from branchmark.topics.trees.naming.rules import Rulebook
from branchmark.topics.trees.naming.sightings import sight
from branchmark.topics.trees.naming.slips import Kind, of_meaning, of_waste, of_windows, styles
from branchmark.topics.trees.naming.twin import outcomes
from searchlab.harness.runs import Run
from searchlab.topics.trees.catalogue import CATALOGUE
from searchlab.topics.trees.held_tree import HeldTree

KINDS = [
    Kind(frozenset(takes.split()), dice)
    for takes, dice in [
        ("", False),
        ("depth", False),
        ("depth quiescence", False),
        ("depth hints", False),
        ("depth", True),
        ("random_opponent", True),
        ("bounds", True),
    ]
]
QUICK = [
    {"negamax_sign_at_root", "last_tie_with_equal_cutoffs"},
    {"nim_last_stick_loses", "nim_accepts_illegal_move"},
]


def names_of(slip):
    assignment = load_course().assignment(slip.assignment)
    with assignment.as_submission(assignment.reference.read_text() + slip.source()) as path:
        results = grade(assignment, path, functions=[slip.function])
    assert not results.grader_fault and results.score < results.max_score
    return {slug for test in results.tests for slug in test.mistakes}


@pytest.mark.parametrize(
    "slip",
    [
        pytest.param(
            slip,
            id="-".join([slip.function, *sorted(slip.names)]),
            marks=() if slip.names in QUICK else pytest.mark.exhaustive,
        )
        for slip in SLIPS
    ],
)
def test_each_fault_gets_its_own_name_and_no_other(slip):
    assert names_of(slip) == slip.names


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("function", "code", "edit", "lie"),
    [
        # On a board whose values are -1, 0 and 1, these give the answers of a start at 0.
        (
            "alphabeta",
            NEGAMAX,
            "-b, -a, extra => -a - 1 if m != moves[0] else -b, -a, extra",
            "best_starts_at_zero",
        ),
        ("alphabeta", PAIRED, "game.utility(s) => abs(game.utility(s))", "best_starts_at_zero"),
        # A long game goes wrong, but not for its length.
        ("h_alphabeta", NEGAMAX, "d == 0 => d <= 1", "depth_capped"),
        # Only the likeliest outcome counts, but its weight is kept.
        ("expectiminimax", DICE, "for m in moves: => for m in moves[:1]:", "samples_one_outcome"),
    ],
)
def test_a_near_miss_does_not_get_the_name(function, code, edit, lie):
    assert lie not in names_of(Slip(function, code, frozenset(), (edit,)))


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: "-".join(sorted(kind.takes)))
def test_a_twin_with_no_slip_is_right_in_every_style(kind):
    for case in probes_of(kind):
        seen, value = sight(case, Run(), True), SolvedTree(HeldTree(case)).values()[""]
        for style in styles(kind):
            (outcome,) = outcomes(Rulebook([style]), seen)
            assert outcome.value == pytest.approx(value), (case, style)


def test_every_slip_has_words():
    slips = [slip for k in KINDS for slip in of_meaning(k) + of_waste(k) + of_windows(k)]
    assert {slip.slug for slip in slips} <= CATALOGUE.keys()


def test_every_name_in_the_catalogue_can_be_given():
    sources = [
        path
        for folder in ROOT.glob("autograder/*/topics/trees")
        for path in folder.rglob("*.py")
        if path.name != "catalogue.py"
    ]
    words = set(re.findall(r"\w+", " ".join(path.read_text() for path in sources)))
    samples = {path.stem for path in ROOT.glob("assignments/*/samples/mistakes/*.py")}
    endings = ("node_misvalued", "cuts_unsoundly", "misses_cutoffs")
    by_player = {f"{kind}_{ending}" for kind in ("max", "min", "chance") for ending in endings}
    assert CATALOGUE.keys() - words - samples - by_player == set()
    assert by_player <= CATALOGUE.keys()
