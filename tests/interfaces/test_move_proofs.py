"""What proves a move, and what makes a tree one of rounds."""

from itertools import product
from random import Random

from branchmark.topics.trees.generators import random_trees, tree
from branchmark.topics.trees.move_judges import MoveJudge, SolvedMoves
from branchmark.topics.trees.round_trees import in_rounds, smaller_rounds
from searchlab import MAX, MIN
from searchlab.harness.runs import Run
from searchlab.topics.trees.held_tree import HeldTree


def is_best_whatever_is_unread(held, reads, move):
    unread = sorted(set(held.leaves) - set(reads))
    for values in product((-99, 99), repeat=len(unread)):
        other = HeldTree(held.case)
        other.leaves.update(zip(unread, values))
        if move not in SolvedMoves(other).best_moves():
            return False
    return True


def test_reads_prove_a_move_just_when_no_unread_leaf_can_spoil_it():
    random, seen = Random(1), set()
    for first in (MAX, MIN) * 100:
        held = HeldTree(random_trees(3, 2, first, leaves=5)(random))
        key, reads = SolvedMoves(held), sorted(n for n in held.leaves if random.random() < 0.7)
        for move in key.best_moves():
            is_proved = is_best_whatever_is_unread(held, reads, move)
            assert (key.gap(reads, move) is None) == is_proved
            seen.add(is_proved)
    assert seen == {True, False}


def test_a_move_can_be_proved_without_its_value():
    assert SolvedMoves(HeldTree(tree([1, [[5, 9]]]))).gap(["a", "baa"], "b") is None


def test_trees_in_rounds_keep_their_value_and_their_turns_as_they_shrink():
    random, agents = Random(2), set()
    for _ in range(40):
        plain = random_trees(4, 9, leaves=12)(random)
        case = in_rounds(plain)
        agents.add(case["agents"])
        assert SolvedMoves(HeldTree(case)).values()[""] == SolvedMoves(HeldTree(plain)).values()[""]
        for one in [case, *list(smaller_rounds(case))[:12]]:
            held = HeldTree(one)
            assert one["depth"] % one["agents"] == 0 and held.choices()
            for name in held.children:
                assert held.player(name) == (MIN if len(name) % one["agents"] else MAX)
    assert agents == {2, 3, 4}


def test_the_heading_of_a_tree_in_rounds_reads_back():
    judge = MoveJudge("minimax", in_rounds=True)
    for case in judge.probes():
        heading = judge.check.draw(case, Run(), judge.key(case)).partition("\n")[0]
        assert judge.read_case(heading, case) == case
