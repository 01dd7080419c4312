from dataclasses import dataclass
from types import SimpleNamespace

from branchmark.judging.staff_runner import LocalRunner
from searchlab.checking.base import Finding, Mistake, catalogue_of
from searchlab.checking.examples import ExampleCheck
from searchlab.checking.naming import Lineup, Namer, Suspect
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Cause, Fault, Limits, Run


@dataclass(frozen=True)
class Scaled(ExampleCheck):
    factor: int

    def behaviour(self, case, run):
        return run.value * self.factor


def name_with(namer, check, **on_probes):
    suspects = [Suspect(slug, bool, signatures.__eq__) for slug, signatures in on_probes.items()]
    return namer.name(check, Failure({}, Run(1), Finding("")), [{"arguments": [-3]}], suspects)


def test_checks_that_differ_in_a_field_have_fingerprints_of_their_own():
    namer = Namer(LocalRunner(lambda: {"f": abs}, Limits()))
    assert name_with(namer, Scaled("f", 1), once=["3"], twice=["6"]) == "once"
    assert name_with(namer, Scaled("f", 2), once=["3"], twice=["6"]) == "twice"
    assert name_with(namer, Scaled("f", 2), one=["6"], other=["6"]) is None


@dataclass(frozen=True)
class Absolute(ExampleCheck):
    catalogue = catalogue_of(
        negative=("It can be negative", "Try -1."),
        doubled=("It is doubled", "Try 1."),
        constant=("It is constant", "Try 2."),
    )

    def name(self, evidence):
        yield evidence.lookalike()
        if evidence.run_on({"arguments": [-1]}).value < 0:
            yield "negative"
        yield from evidence.modelled()

    def confirms(self, evidence, slug):
        return slug != "constant" or evidence.run_on({"arguments": [5]}).value == evidence.run.value


def slugs_for(function, suspects=(), own=(), **more):
    student, check, case = (
        LocalRunner(lambda: {"f": function}, Limits()),
        Absolute("f"),
        {"arguments": [-2]},
    )
    failure = Failure(case, check.run(student, case), Finding(""))
    words = {slug: Mistake(slug, "Title", "Step") for slug in own}
    lineup = Lineup([case], [Suspect(slug, bool, bool) for slug in suspects], words, **more)
    return [each.slug for each in Namer(student).mistakes(check, failure, None, lineup)]


def test_two_faults_get_two_names_and_only_catalogued_ones():
    modelled = lambda evidence: ["doubled", "negative", "unheard_of"]  # noqa: E731
    assert slugs_for(lambda x: 2 * x, modelled=modelled) == ["negative", "doubled"]


def test_a_lookalike_that_the_check_disproves_is_not_named():
    assert slugs_for(lambda x: 7, ["constant"]) == ["constant"]
    assert slugs_for(lambda x: x * x, ["constant"]) == []


def test_an_assignments_own_mistake_comes_before_the_catalogues():
    assert slugs_for(lambda x: x, ["identity"], own=["identity"]) == ["identity"]


def test_what_an_interface_allows_is_not_named():
    assert slugs_for(lambda x: x, barred=["negative"]) == []


class Probing(Absolute):
    def name(self, evidence):
        yield "doubled"
        for number in range(5):
            evidence.run_on({"arguments": [number]})
        yield "negative"


def test_naming_runs_no_probe_after_one_that_hangs_and_keeps_what_it_had():
    calls = []
    student = SimpleNamespace(
        run=lambda call: calls.append(call) or Run(fault=Fault(Cause.SLOW, ""))
    )
    namer, failure = Namer(student), Failure({}, Run(1), Finding(""))
    for _ in range(2):
        named = namer.mistakes(Probing("f"), failure, None, Lineup([], [], {}))
        assert [each.slug for each in named] == ["doubled"]
    assert len(calls) == 1
