"""Names a wrong elimination, by the test that keeps just the codes that the student's did."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from searchlab.checking.naming import Evidence
from searchlab.checking.slips import Options, runs_on, slip, slips_behind
from searchlab.harness.runs import Run
from searchlab.mastermind import Code, all_codes
from searchlab.topics.mastermind.cases import CodesCase
from searchlab.topics.mastermind.check import EliminationCheck
from searchlab.topics.mastermind.naming.fitting import FITTING_SLIPS, kept

_SLIPS = [
    *FITTING_SLIPS,
    slip("keeps_every_code", fits=lambda own, heard: True),
    slip("keeps_no_code", fits=lambda own, heard: False),
    slip("guess_always_dropped", guess=False),
    slip("guess_always_kept", guess=True),
    slip("stops_at_first_fit", most=1),
    slip("end_candidate_left_out", seen=slice(-1)),
    slip("end_candidate_left_out", seen=slice(1, None)),
]
_PROBES: list[CodesCase] = [
    {"colours": 4, "pegs": 3, "candidates": all_codes(4, 3), "guess": guess, "reply": reply}
    for guess in ((1, 2, 3), (1, 1, 4))
    for reply in ((0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 0), (3, 0))
]


def name_elimination(evidence: Evidence, check: EliminationCheck) -> Iterator[str | None]:
    def modelled(options: Options, case: CodesCase) -> list[Code]:
        guess, seen = case["guess"], case["candidates"][options.get("seen", slice(None))]
        left = kept(seen, partial(check.table(case).reply, guess), case["reply"], options)
        if "guess" in options:
            left = [code for code in left if code != guess]
            left += [guess] * (options["guess"] and guess in seen)
        return sorted(left[: options.get("most")])

    def agrees(options: Options, seen: tuple[CodesCase, Run]) -> bool:
        case, run = seen
        return (check.left(case, run)[1] or []) == modelled(options, case)

    def errs_on_repeats(case: CodesCase, run: Run) -> bool:
        wrong = set(check.left(case, run)[1] or []) ^ set(modelled({}, case))
        return all(min(len(set(c)), len(set(case["guess"]))) < case["pegs"] for c in wrong)

    case, run = evidence.case, evidence.run
    returned, left = check.left(case, run)
    probed = runs_on(evidence.run_on, _PROBES)
    is_usually_right = bool(probed) and all(agrees({}, seen) for seen in probed)
    is_changed = isinstance(run.value, dict) and run.value.get("changed")
    if left is None:
        if is_usually_right and not evidence.key.left():
            yield "fails_with_none_left"
        elif not run.fault:
            yield "returns_nothing" if returned is None else "returns_no_list"
    elif left == sorted(evidence.key.left()):
        if not is_changed:
            yield "returns_its_own_list"
        elif probed and all(agrees({"skips": True}, seen) for seen in probed):
            yield "removes_while_looping"
        else:
            yield "changes_its_lists"
    elif probed and not any(own.fault for _, own in probed):
        slugs = slips_behind(_SLIPS, agrees, (case, run), probed)
        yield from slugs
        if is_changed and "removes_while_looping" not in slugs:
            yield "changes_its_lists"
        if not slugs and is_usually_right:
            yield None if evidence.key.left() else "fails_with_none_left"
        elif not slugs and all(errs_on_repeats(*seen) for seen in (*probed, (case, run))):
            yield "repeats_misjudged"
