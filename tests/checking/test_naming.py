from dataclasses import dataclass

from branchmark.judging.staff_runner import LocalRunner
from searchlab.checking.base import Finding
from searchlab.checking.examples import ExampleCheck
from searchlab.checking.naming import Namer, Suspect
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Limits, Run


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
