"""Names a wrong reply, by the kind of codes that it takes to get one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from searchlab.checking.examples import same
from searchlab.checking.naming import Evidence
from searchlab.checking.slips import runs_on
from searchlab.harness.runs import Run
from searchlab.mastermind import Code, Reply

# Guess, code and reply. In the first no colour repeats within a code.
_PLAIN: list[tuple[Code, Code, Reply]] = [
    ((1, 2, 3, 4), (1, 2, 3, 4), (4, 0)),
    ((1, 2, 3, 4), (4, 3, 2, 1), (0, 4)),
    ((1, 2, 3, 4), (1, 3, 5, 6), (1, 1)),
    ((5, 6, 1, 2), (3, 6, 2, 1), (1, 2)),
    ((6, 2, 5, 4), (1, 2, 3, 4), (2, 0)),
]
_REPEATING: list[tuple[Code, Code, Reply]] = [
    ((1, 1, 2, 2), (2, 2, 1, 1), (0, 4)),
    ((1, 1, 2, 3), (4, 1, 5, 5), (1, 0)),
    ((1, 2, 3, 4), (5, 5, 1, 1), (0, 1)),
    ((5, 5, 1, 1), (1, 2, 3, 4), (0, 1)),
    ((1, 1, 2, 1), (1, 2, 1, 1), (2, 2)),
]


def name_reply(evidence: Evidence) -> Iterator[str | None]:
    def run_on(pair: Sequence[Code]) -> Run:
        return evidence.run_on({"arguments": list(pair)})

    def scores(planted: list[tuple[Code, Code, Reply]]) -> bool:
        runs = runs_on(run_on, [each[:2] for each in planted])
        return bool(runs) and all(same(r.value, each[2]) for (_, r), each in zip(runs, planted))

    (guess, code), run, right = evidence.case["arguments"], evidence.run, evidence.key.expected()
    is_pair = isinstance(run.value, (tuple, list)) and list(map(type, run.value)) == [int, int]
    colours = list(dict.fromkeys((*guess, *code)))
    renamed = [tuple(colours.index(peg) + 1 for peg in pegs) for pegs in (guess, code)]
    if run.fault and "'tuple' object" in run.fault.message and not scores(_PLAIN):
        is_changed = any(word in run.fault.message for word in ("item", "'remove'", "'pop'"))
        yield "code_is_assigned_to" if is_changed else None
    elif not run.fault and not is_pair:
        yield "returns_nothing" if run.value is None else "reply_not_a_pair"
    elif slugs := evidence.modelled():
        yield from slugs
    elif same(run_on(renamed).value, right) and scores(_REPEATING[:3]):
        yield "only_some_colours"
    elif (
        len(guess) != 4
        and scores(_PLAIN + _REPEATING)
        and not scores([(guess, guess, (len(guess), 0))])
    ):
        yield "only_four_pegs"
    elif scores([(one, other, (reply[1], reply[0])) for one, other, reply in _PLAIN]):
        yield "counts_swapped"
    elif slug := evidence.lookalike():
        yield slug
    elif is_pair and scores(_PLAIN) and min(len(set(guess)), len(set(code))) < len(guess):
        yield _name_repeats(run.value, right)


def _name_repeats(got: Reply, right: Reply) -> str | None:
    if got[0] != right[0]:
        return "inexact_taken_first" if got[0] < right[0] and got[1] > right[1] else None
    return "duplicates_counted_twice" if got[1] > right[1] else "repeats_undercounted"
